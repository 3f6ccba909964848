import type { Change } from "./change.ts";
import type { Match } from "./match.ts";
import { allowedFrom } from "./schedule.ts";

/** Never brings the deadline forward. */
export function postpone(match: Match, earliest: number): void {
  if (earliest <= match.deadline) return;
  match.deadline = allowedFrom(earliest, match.terms.schedule);
  for (const seat of match.seats) delete seat.reminded;
}

/** Gives the turn back time in which nobody could play it. */
export function giveBack(match: Match, ms: number): void {
  match.turnStartedAt += ms;
  postpone(match, match.deadline + ms);
}

/** The turn goes on with as much time as it had left. */
export function liftHalt({ match, now }: Change): void {
  if (match.halt) giveBack(match, now - match.halt.since);
  delete match.halt;
}
