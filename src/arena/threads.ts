import { createRequire } from "node:module";
import { Piscina } from "piscina";
import { Complaint } from "../complaint.ts";
import { type Batch, playBatch } from "./batch.ts";
import type { MatchResult } from "./tally.ts";

/** Matches are timed here for this long, to learn whether threads would repay their start. */
const TRIAL_MS = 250;
const WORTH_THREADS_MS = 2000;
const BATCH_MS = 200;

/** Told of matches that are over and saved, which are numbered on from `first`. */
type Advance = (outcomes: readonly MatchResult[], first: number) => void;

/** The outcomes in match order, whichever thread played each. `advance` must hear of each as soon as it is known. */
export async function playAll(all: Batch, threads: number, advance: Advance): Promise<MatchResult[]> {
  const { entry } = all;
  const outcomes: MatchResult[] = [];
  const start = performance.now();
  while (outcomes.length < all.count) {
    const first = all.first + outcomes.length;
    outcomes.push(...playBatch({ entry, first, count: 1 }));
    advance(outcomes.slice(-1), first);
    const spent = performance.now() - start;
    const pace = spent / outcomes.length;
    const count = all.count - outcomes.length;
    if (threads > 1 && count > 1 && spent > TRIAL_MS && count * pace > WORTH_THREADS_MS) {
      const rest = { entry, first: first + 1, count };
      return outcomes.concat(await playOnThreads(rest, Math.ceil(BATCH_MS / pace), threads, advance));
    }
  }
  return outcomes;
}

export async function playOnThreads(
  all: Batch,
  size: number,
  threads: number,
  advance: Advance,
): Promise<MatchResult[]> {
  const batches = Array.from({ length: Math.ceil(all.count / size) }, (_, index) => ({
    entry: all.entry,
    first: all.first + index * size,
    count: Math.min(size, all.count - index * size),
  }));
  const used = Math.min(threads, batches.length);
  const pool = new Piscina<Batch, MatchResult[]>({
    filename: createRequire(import.meta.url).resolve("#dist/src/arena/batch.js"),
    name: playBatch.name,
    minThreads: used,
    maxThreads: used,
  });
  try {
    const played = batches.map(async (batch) => {
      const outcomes = await pool.run(batch);
      advance(outcomes, batch.first);
      return outcomes;
    });
    return (await Promise.all(played)).flat();
  } catch (error) {
    // An error loses its class on the way from a thread, but not its stack.
    throw error instanceof Error && error.stack?.startsWith(Complaint.name) ? new Complaint(error.message) : error;
  } finally {
    await pool.destroy();
  }
}
