import type { MessagePort } from "node:worker_threads";
import { numberedMatch } from "./arena.ts";
import { type Batch, contestFor } from "./batch.ts";
import type { Note } from "./entrants/entrant.ts";
import { Entrants } from "./entrants/entrants.ts";
import type { Models } from "./entrants/model.ts";
import { saveMatch } from "./save.ts";
import type { MatchResult } from "./tally.ts";

/** One thread's part in a batch. */
export interface Lane {
  batch: Batch;
  /** How many of its matches any thread has begun, in memory that they share. */
  begun: Int32Array;
  models?: Models;
}

export const laneFor = (batch: Batch, models?: Models): Lane => ({
  batch,
  begun: new Int32Array(new SharedArrayBuffer(4)),
  models,
});

export type Report = Note | { number: number; result: MatchResult };

/** Takes the batch's next match until none is left, or until `enough`. Its programs are gone once it settles. */
export async function playLane(
  { batch: { entry, first, count }, begun, models }: Lane,
  report: (report: Report) => void,
  enough: () => boolean = () => false,
): Promise<void> {
  const contest = contestFor(entry);
  const { save } = entry;
  const entrants = new Entrants(entry, models, report);
  try {
    while (!enough()) {
      const number = first + Atomics.add(begun, 0, 1);
      if (number >= first + count) break;
      const match = numberedMatch(
        contest,
        number,
        save === undefined ? undefined : (played) => saveMatch(save, contest, number, played),
      );
      await entrants.play(match);
      report({ number, result: match.result() });
    }
  } catch (error) {
    // The other threads finish the matches that they have begun, and take no more.
    Atomics.store(begun, 0, count);
    throw error;
  } finally {
    await entrants.close();
  }
}

export const playLaneOnThread = ({ port, ...lane }: Lane & { port: MessagePort }): Promise<void> =>
  playLane(lane, (report) => port.postMessage(report));
