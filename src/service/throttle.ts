import { MINUTE } from "../time/units.ts";

/** A rate limit in this process's memory, for work that costs this process. Each key's minute opens with its first use. */
export class Throttle {
  readonly #aMinute: number;
  readonly #now: () => number;
  /** Oldest first. */
  readonly #minutes = new Map<string, { since: number; spent: number }>();

  constructor(aMinute: number, now: () => number) {
    this.#aMinute = aMinute;
    this.#now = now;
  }

  /** 0 when it may go ahead, and otherwise the milliseconds until it may. The last one allowed may overdraw. */
  spend(key: string, cost = 1): number {
    const now = this.#now();
    for (const [old, { since }] of this.#minutes) {
      if (now >= since && now < since + MINUTE) break;
      this.#minutes.delete(old);
    }
    const minute = this.#minutes.get(key) ?? { since: now, spent: 0 };
    this.#minutes.set(key, minute);
    if (minute.spent >= this.#aMinute) return Math.max(1, minute.since + MINUTE - now);
    minute.spent += cost;
    return 0;
  }
}
