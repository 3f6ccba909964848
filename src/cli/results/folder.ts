import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type Journal, openJournal } from "../../arena/resume/journal.ts";
import type { RunTerms } from "../../arena/resume/terms.ts";
import { matchName } from "../../arena/save.ts";
import type { MatchResult } from "../../arena/tally.ts";
import { Complaint } from "../../complaint.ts";
import { withProgress } from "../progress.ts";
import { inert, readReplay } from "../replay-file.ts";
import { JOURNAL, PAGES, REPLAYS, REPORT, RESULT } from "./layout.ts";
import type { Listed } from "./report/matches.ts";
import { makeReport } from "./report/report.ts";
import type { KeptResult } from "./result.ts";

/** Of a longer run, the report lists only so many matches, and only they get a page. */
const MOST_LISTED = 500;

const cannotKeep =
  (folder: string) =>
  (error: NodeJS.ErrnoException): never => {
    if (!error.syscall) throw error;
    throw new Complaint(inert(`Cannot keep the run in ${JSON.stringify(folder)}: ${error.message}.`));
  };

export async function openFolder(folder: string, terms: RunTerms): Promise<Journal> {
  if (folder.trim() === "") throw new Complaint("--out needs the name of a folder.");
  if (/\.(html?|json)$/i.test(folder))
    throw new Complaint(`--out takes a folder, which gets ${REPORT} and ${RESULT}, not ${JSON.stringify(folder)}.`);
  const has = (name: string): boolean => existsSync(join(folder, name));
  const foreign = !has(JOURNAL) && [REPLAYS, PAGES, RESULT, REPORT].find(has);
  if (foreign)
    throw new Complaint(
      `${inert(join(folder, foreign))} is no part of a run that can resume: give --out another folder.`,
    );
  await mkdir(folder, { recursive: true }).catch(cannotKeep(folder));
  return openJournal(join(folder, JOURNAL), terms).catch(cannotKeep(folder));
}

/** Writes a page for each match whose game has one. They share one script and one style sheet. */
async function writePages(folder: string, game: string, outcomes: readonly MatchResult[]): Promise<Listed[]> {
  const { replayPage, sharedFiles } = await import("../../pool/replay-page.ts");
  const shared = await sharedFiles(game);
  if (shared) await mkdir(join(folder, PAGES), { recursive: true });
  for (const [name, text] of Object.entries(shared ?? {})) await writeFile(join(folder, PAGES, name), text);
  const listed: Listed[] = [];
  const first = outcomes.slice(0, MOST_LISTED);
  await withProgress(first.length, "matches in the report", async (advance) => {
    for (const [number, outcome] of first.entries()) {
      const [file, page] = [`${REPLAYS}/${matchName(number)}.json`, `${PAGES}/${matchName(number)}.html`];
      // A replay that its owner has deleted since gets no link.
      const replay = await readReplay(join(folder, file)).catch(() => undefined);
      const made = shared && replay && (await replayPage(replay, "shared"));
      if (made?.ok) await writeFile(join(folder, page), made.value);
      listed.push({ outcome, file: replay && file, page: made?.ok ? page : undefined });
      advance(1);
    }
  });
  return listed;
}

/** Gives the report's path. */
export async function writeResults(
  folder: string,
  result: KeptResult,
  outcomes: readonly MatchResult[],
): Promise<string> {
  const write = async (): Promise<void> => {
    await writeFile(join(folder, RESULT), `${JSON.stringify(result, null, 2)}\n`);
    await writeFile(
      join(folder, REPORT),
      await makeReport(result, await writePages(folder, result.terms.game, outcomes)),
    );
  };
  await write().catch(cannotKeep(folder));
  return resolve(folder, REPORT);
}
