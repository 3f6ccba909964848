import { createRequire } from "node:module";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import { Piscina } from "piscina";
import { Complaint } from "../complaint.ts";
import { type Batch, hasOutsiders } from "./batch.ts";
import type { Models } from "./entrants/model.ts";
import { type Lane, laneFor, playLane, playLaneOnThread, type Report } from "./lane.ts";
import type { MatchResult } from "./tally.ts";

/** Matches are timed here for this long, to learn whether threads would repay their start. */
const TRIAL_MS = 250;
const WORTH_THREADS_MS = 2000;

/** Told of matches that are over and saved, which are numbered on from `first`. */
type Advance = (outcomes: readonly MatchResult[], first: number) => void;

export interface Outside {
  models?: Models;
  /** Hears what programs log, and of the first of each kind of trouble that each entrant has. */
  tell?(text: string): void;
}

/** The outcomes in match order, whichever thread played each. `advance` hears of each as soon as it is known. */
export async function playAll(
  batch: Batch,
  threads: number,
  advance: Advance,
  { models, tell }: Outside = {},
): Promise<MatchResult[]> {
  const outcomes: MatchResult[] = [];
  const told = new Set<string>();
  function report(heard: Report): void {
    if ("result" in heard) {
      outcomes[heard.number - batch.first] = heard.result;
      advance([heard.result], heard.number);
    } else if (heard.kind === undefined || !told.has(heard.kind)) {
      if (heard.kind !== undefined) told.add(heard.kind);
      tell?.(heard.text);
    }
  }
  const lane = laneFor(batch, models);
  const left = (): number => batch.count - outcomes.length;
  const start = performance.now();
  function isWorthThreads(): boolean {
    if (threads < 2 || left() < 2) return false;
    // A trial would start each program once more, and play a model's first match with no other beside it.
    if (hasOutsiders(batch.entry)) return true;
    const spent = performance.now() - start;
    return outcomes.length > 0 && spent > TRIAL_MS && (left() * spent) / outcomes.length > WORTH_THREADS_MS;
  }
  await playLane(lane, report, isWorthThreads);
  if (left() > 0) await playOnThreads(lane, Math.min(threads, left()), report);
  return outcomes;
}

export async function playOnThreads(lane: Lane, threads: number, report: (report: Report) => void): Promise<void> {
  const pool = new Piscina({
    filename: createRequire(import.meta.url).resolve("#dist/src/arena/lane.js"),
    name: playLaneOnThread.name,
    minThreads: threads,
    maxThreads: threads,
  });
  const failures: unknown[] = [];
  function fail(error: unknown): void {
    Atomics.store(lane.begun, 0, lane.batch.count);
    failures.push(error);
  }
  function hear(heard: Report): void {
    try {
      report(heard);
    } catch (error) {
      fail(error);
    }
  }
  async function playOne(): Promise<void> {
    const { port1: ear, port2: port } = new MessageChannel();
    ear.on("message", hear);
    await pool.run({ ...lane, port }, { transferList: [port] }).catch(fail);
    for (let last = receiveMessageOnPort(ear); last; last = receiveMessageOnPort(ear)) hear(last.message);
    ear.close();
  }
  await Promise.all(Array.from({ length: threads }, playOne));
  await pool.destroy();
  if (failures.length === 0) return;
  // An error loses its class on the way from a thread, but not its stack.
  const [error] = failures;
  throw error instanceof Error && error.stack?.startsWith(Complaint.name) ? new Complaint(error.message) : error;
}
