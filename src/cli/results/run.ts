import type { Command } from "commander";
import { rosterOf } from "../../agents/registry.ts";
import { tallyOf } from "../../arena/arena.ts";
import type { Entry } from "../../arena/batch.ts";
import type { Models } from "../../arena/entrants/model.ts";
import { measuresOf } from "../../arena/measures.ts";
import { gapsIn, type Journal } from "../../arena/resume/journal.ts";
import { modelTermsOf, termsOf } from "../../arena/resume/terms.ts";
import { type MatchResult, timingOf } from "../../arena/tally.ts";
import { type Outside, playAll } from "../../arena/threads.ts";
import { Complaint } from "../../complaint.ts";
import { gameNamed } from "../../games/registry.ts";
import { withProgress } from "../progress.ts";
import { inert } from "../replay-file.ts";
import { openFolder, writeResults } from "./folder.ts";
import { replaysIn } from "./layout.ts";
import { commandLine, type RunResult } from "./result.ts";
import { describe, makeResumed, makeWarnings } from "./text.ts";

export interface ResultFlags {
  newMaps?: boolean;
  anchor?: string;
  out?: string;
  json?: boolean;
}

export const withResultFlags = (command: Command): Command =>
  command
    .option("--new-maps", "give each match its own map (default: a map is kept until the seats have gone round)")
    .option("--anchor <name>", "the entrant whose rating is fixed at 1000 (default: a built-in player)")
    .option("--out <folder>", "keep the run there, with replays and an HTML report; the same command resumes it")
    .option("--json", "print the result as JSON");

function readAnchor(typed: string | undefined, agents: readonly string[]): string | undefined {
  if (typed === undefined) return undefined;
  const wanted = typed.trim();
  const anchor = agents.includes(wanted) ? wanted : agents.find((name) => name.toLowerCase() === wanted.toLowerCase());
  if (anchor) return anchor;
  const names = [...new Set(agents)].join(", ");
  throw new Complaint(`--anchor must be a name in --agents (${names}), not ${JSON.stringify(typed)}.`);
}

/** The first `games` outcomes, in order. Only those that the journal lacks are played. A `stop` has cut them short. */
async function playRest(
  entry: Entry,
  games: number,
  threads: number,
  outside: Outside,
  journal?: Journal,
): Promise<{ outcomes: MatchResult[]; stop?: Complaint }> {
  const played = new Map(journal?.played);
  const gaps = gapsIn(played, games);
  const left = gaps.reduce((sum, { count }) => sum + count, 0);
  if (journal && left < games) console.error(makeResumed(games - left, games, journal.path));
  const stop = await withProgress(left, "matches", async (advance) => {
    for (const gap of gaps) {
      await playAll(
        { entry, ...gap },
        threads,
        (outcomes, first) => {
          for (const [offset, outcome] of outcomes.entries()) {
            journal?.add(first + offset, outcome);
            played.set(first + offset, outcome);
          }
          advance(outcomes.length);
        },
        outside,
      );
    }
    return undefined;
  }).catch((error: unknown) => {
    // Such as the models' cap: the matches before it have been paid for.
    if (!(error instanceof Complaint) || !played.has(0)) throw error;
    return error;
  });
  const length = gapsIn(played, games)[0]?.first ?? games;
  return { outcomes: Array.from({ length }, (_, number) => played.get(number) ?? []).flat(), stop };
}

const tell = (text: string): void => console.error(text.replaceAll("\t", " ").split(/\r?\n/).map(inert).join("\n"));

/** Plays a run, or what is left of it, and gives its result in each form that the flags ask for. */
export async function runAndReport(
  given: Entry,
  games: number,
  threads: number,
  command: Command,
  models?: Models,
): Promise<void> {
  const { newMaps, anchor: typed, out, json } = command.opts<ResultFlags>();
  const anchor = readAnchor(typed, given.agents);
  if (out !== undefined && given.save !== undefined)
    throw new Complaint("--out saves the replays too, in its own folder: leave out --save.");
  const { save, ...played } = { ...given, sharedMaps: !newMaps };
  const asked = { ...played, models: models && modelTermsOf(models.settings) };
  const terms = termsOf(asked, Object.values(played.programs ?? {}));
  const journal = out === undefined ? undefined : await openFolder(out, terms);
  try {
    const entry = { ...played, save: out === undefined ? save : replaysIn(out) };
    const { outcomes, stop } = await playRest(entry, games, threads, { models, tell }, journal);
    const { agents, options, seed } = entry;
    const contest = { game: gameNamed(entry.game), options, seed, anchor, measures: measuresOf(entry.game, options) };
    const tally = tallyOf({ ...contest, agents: agents.map((name) => ({ name })) }, outcomes);
    const result: RunResult = { ...tally, terms };
    const timing = timingOf(outcomes, agents);
    // A run of built-in players prints the same bytes every time.
    const isTimed = agents.some((agent) => !rosterOf(entry.game).agents.some(({ name }) => name === agent));
    const printed = isTimed ? { ...result, timing } : result;
    console.log(json ? JSON.stringify(printed) : describe(printed));
    if (out !== undefined) {
      const report = await writeResults(out, { ...result, timing, command: commandLine(command) }, outcomes);
      console.error(`\nReport: ${inert(report)}`);
    }
    // Otherwise a result that goes to a file or a program would take its warning with it.
    if (tally.warnings.length > 0 && (json || !process.stdout.isTTY)) console.error(makeWarnings(tally));
    if (stop) throw new Complaint(`${stop.message} The result covers ${outcomes.length} of the ${games} matches.`);
  } finally {
    await journal?.close();
  }
}
