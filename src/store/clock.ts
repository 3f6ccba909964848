import type { Redis } from "ioredis";
import { repeat } from "../repeat.ts";
import { SECOND } from "../time/units.ts";
import { timeOn } from "./script.ts";

/** Redis's clock, which every process shares, so that no deadline passes because one machine's was set forward. */
export async function followClock(redis: Redis, stopping: AbortSignal): Promise<() => number> {
  let offset = 0;
  async function compare(): Promise<void> {
    const asked = performance.now();
    const time = await timeOn(redis);
    // Redis answered at some moment of the trip, so an offset that agrees with any such moment stands.
    offset = Math.min(Math.max(offset, time - performance.now()), time + 1 - asked);
  }
  await compare();
  void repeat(SECOND, stopping, () => compare().catch(() => undefined));
  return () => Math.round(performance.now() + offset);
}
