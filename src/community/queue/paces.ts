import { DAY, HOUR, MINUTE } from "../../time/units.ts";

/** Quickest first. */
export const QUEUE_PACES = ["live", "daily", "relaxed"] as const;
export type Pace = (typeof QUEUE_PACES)[number];

export interface Timing {
  /** To confirm a seat. A table that has lost someone waits as long for another. */
  confirmMs: number;
  /** The wait after which computers are offered. Matching loosens on the way there. */
  patienceMs: number;
  /** How long a wish for this pace lasts. */
  lifeMs: number;
}

export const TIMINGS: Record<Pace, Timing> = {
  live: { confirmMs: 5 * MINUTE, patienceMs: 10 * MINUTE, lifeMs: HOUR },
  daily: { confirmMs: 12 * HOUR, patienceMs: DAY, lifeMs: 7 * DAY },
  relaxed: { confirmMs: DAY, patienceMs: 2 * DAY, lifeMs: 7 * DAY },
};
