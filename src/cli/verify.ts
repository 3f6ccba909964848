import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { Complaint } from "../complaint.ts";
import { verify } from "../replay/verify.ts";
import { withProgress } from "./progress.ts";
import { inert, readReplay } from "./replay-file.ts";
import { JOURNAL, replaysIn } from "./results/layout.ts";

const bullets = (lines: readonly string[]): string => lines.map((line) => `- ${inert(line)}`).join("\n");

/** Undefined if it is no folder. */
async function filesIn(path: string): Promise<string[] | undefined> {
  const folder = existsSync(join(path, JOURNAL)) ? replaysIn(path) : path;
  const names = await readdir(folder).catch(() => (folder === path ? undefined : []));
  // A hidden file is the system's own, as macOS leaves beside each file on a stick.
  const files = names?.filter((name) => /^[^.].*\.json$/i.test(name)).sort();
  if (files?.length === 0) throw new Complaint(`Nothing was verified: ${inert(folder)} has no .json files.`);
  return files?.map((name) => join(folder, name));
}

async function verifyOne(file: string, hash: string | undefined): Promise<void> {
  const proof = verify(await readReplay(file), hash);
  if (!proof.ok) throw new Complaint(`Not verified. ${inert(proof.reason)}`);
  const { outcome, proved, unproved } = proof.value;
  console.log(`Verified: ${inert(outcome)}\n\nProved:\n${bullets(proved)}\n\nNot proved:\n${bullets(unproved)}`);
}

async function flawIn(file: string): Promise<string | undefined> {
  try {
    const proof = verify(await readReplay(file));
    return proof.ok ? undefined : inert(`${file}: ${proof.reason}`);
  } catch (error) {
    if (error instanceof Complaint) return error.message;
    throw error;
  }
}

async function verifyAll(files: readonly string[]): Promise<void> {
  const flaws: string[] = [];
  await withProgress(files.length, "replays", async (advance) => {
    for (const file of files) {
      const flaw = await flawIn(file);
      if (flaw) flaws.push(`- ${flaw}`);
      advance(1);
    }
  });
  const all = `${files.length} ${files.length === 1 ? "replay" : "replays"}`;
  if (flaws.length > 0) throw new Complaint(`Not verified: ${flaws.length} of ${all}.\n${flaws.join("\n")}`);
  console.log(
    `Verified: ${all}. In each, every turn and the ending follow from its orders and its seed.\n` +
      "Give one file to see what that leaves unproved.",
  );
}

export function verifyCommand(): Command {
  return new Command("verify")
    .description("play finished matches again from their seeds and orders, and name the first difference in each")
    .argument("<paths...>", "a replay's JSON, from /replay or the arena, or a folder of them")
    .option("--hash <text>", "the seed's SHA-256, from the match's first post")
    .action(async (paths: [string, ...string[]], { hash }: { hash?: string }) => {
      const found = await Promise.all(paths.map(filesIn));
      if (paths.length === 1 && !found[0]) return verifyOne(paths[0], hash);
      if (hash !== undefined) throw new Complaint("--hash is of one match's seed, so give one file with it.");
      await verifyAll(paths.flatMap((path, place) => found[place] ?? path));
    });
}
