import { appendFileSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { tryLock } from "fs-native-extensions";
import { z } from "zod";
import { Complaint } from "../../complaint.ts";
import type { MatchResult } from "../match-result.ts";
import { differences, type RunTerms } from "./terms.ts";

/** A run's terms on the first line, then a line for each match as it ends, in any order. */
export interface Journal {
  path: string;
  /** By number. */
  played: ReadonlyMap<number, MatchResult>;
  /** Once this returns, killing the process cannot lose the match. */
  add(number: number, result: MatchResult): void;
  close(): Promise<void>;
}

const count = z.int().nonnegative();
const conductSchema = z.looseObject({
  decisions: count,
  timeouts: z.record(z.string(), count),
  refused: count,
  standIns: count,
  calls: count,
  tokens: z.number(),
  milliseconds: z.number(),
});
const resultSchema: z.ZodType<MatchResult> = z.looseObject({
  turns: count,
  seats: z.array(count),
  agents: z.array(count),
  counts: z.array(z.number()),
  entrants: z.array(count),
  group: count,
  places: z.array(count),
  pacts: z.array(z.object({ kept: count, broken: count })).optional(),
  conduct: z.array(conductSchema).optional(),
});
const lineSchema = z.union([z.object({ number: count, result: resultSchema }), z.object({ terms: z.looseObject({}) })]);

/** Undefined for a line that was cut short or damaged, whose match is simply played again. */
function parseLine(line: string): z.infer<typeof lineSchema> | undefined {
  try {
    return lineSchema.parse(JSON.parse(line.trim()));
  } catch {
    return undefined;
  }
}

async function resume(file: FileHandle, path: string, terms: RunTerms): Promise<Journal> {
  if (!tryLock(file.fd)) throw new Complaint(`Another run is writing ${path}: stop it, or give --out another folder.`);
  const played = new Map<number, MatchResult>();
  const headers: unknown[] = [];
  for await (const text of file.readLines({ start: 0, autoClose: false })) {
    const line = parseLine(text);
    if (line && "terms" in line) headers.push(line.terms);
    else if (line) played.set(line.number, line.result);
  }
  if (played.size === 0) {
    await file.truncate();
    await file.appendFile(`${JSON.stringify({ terms })}\n`);
  } else {
    const remedy = "give --out another folder, or delete this one to start again";
    if (headers.length === 0) throw new Complaint(`${path} has lost the line with its run's terms: ${remedy}.`);
    const changed = headers.flatMap((then) => differences(then, terms));
    if (changed.length > 0) {
      const list = changed.map((line) => `- ${line}`).join("\n");
      throw new Complaint(
        `${path} holds a run under other terms:\n${list}\nRepeat its terms to carry on, or ${remedy}.`,
      );
    }
    const { buffer } = await file.read(Buffer.alloc(1), 0, 1, (await file.stat()).size - 1);
    // Otherwise the next line would be joined to a torn one.
    if (buffer.toString() !== "\n") await file.appendFile("\n");
  }
  return {
    path,
    played,
    add: (number, result) => appendFileSync(file.fd, `${JSON.stringify({ number, result })}\n`),
    close: () => file.close(),
  };
}

/** Begins a run, or takes up one with the same terms. The system frees the file's lock however the process ends. */
export async function openJournal(path: string, terms: RunTerms): Promise<Journal> {
  const file = await open(path, "a+");
  return resume(file, path, terms).catch(async (error: unknown) => {
    await file.close();
    throw error;
  });
}

/** The matches below `games` that are still to play, as unbroken stretches. */
export function gapsIn(played: { has(number: number): boolean }, games: number): { first: number; count: number }[] {
  const gaps: { first: number; count: number }[] = [];
  for (let number = 0; number < games; number++) {
    if (played.has(number)) continue;
    const last = gaps.at(-1);
    if (last && last.first + last.count === number) last.count++;
    else gaps.push({ first: number, count: 1 });
  }
  return gaps;
}
