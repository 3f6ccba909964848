import { setTimeout as sleep } from "node:timers/promises";

/** Runs `work` at once, and again after each rest, until `stopping`. */
export async function repeat(restMs: number, stopping: AbortSignal, work: () => Promise<void>): Promise<void> {
  while (!stopping.aborted) {
    await work();
    await sleep(restMs, undefined, { signal: stopping }).catch(() => undefined);
  }
}
