import { allowedFrom, deadlineFrom } from "../../time/schedule.ts";
import { HOUR } from "../../time/units.ts";
import type { Change } from "../change.ts";
import { extensionLength } from "../limits.ts";
import type { Match } from "../match.ts";
import { leadOf } from "./reminders.ts";

/** Never brings the deadline forward. */
export function postpone(match: Match, earliest: number, schedule = match.terms.schedule): void {
  if (earliest <= match.deadline) return;
  const was = match.deadline;
  match.deadline = allowedFrom(earliest, schedule);
  // A few minutes given back are no reason to remind anyone twice.
  for (const seat of match.seats) if (match.deadline - was >= leadOf(match, seat)) delete seat.reminded;
}

/** Reckoned as a turn is, so that one more day is one more day when the clocks go forward too. */
export function extend(match: Match, now: number): void {
  const terms = { ...match.terms, turnMs: extensionLength(match.terms.turnMs) };
  postpone(match, deadlineFrom(Math.max(match.deadline, now), terms));
}

/** Gives the turn back time in which nobody could play it. */
export function giveBack(match: Match, ms: number): void {
  match.turnStartedAt += ms;
  const { schedule } = match.terms;
  // A few minutes must not cost a match with a fixed time of day a whole day. The next turn is back on that time.
  postpone(match, match.deadline + ms, schedule && ms <= HOUR ? { ...schedule, time: undefined } : schedule);
}

/** The turn goes on with as much time as it had left. */
export function liftHalt({ match, now }: Change): void {
  if (match.halt) giveBack(match, now - match.halt.since);
  delete match.halt;
}
