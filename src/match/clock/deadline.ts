import { HOUR } from "../../time/units.ts";
import type { Change } from "../change.ts";
import type { Match } from "../match.ts";
import { deadlinePlus, endsAt, extendedDeadline, latestEnd, owedTo } from "./ends-at.ts";
import { deadlineAfter } from "./own-hours.ts";
import { leadOf } from "./reminders.ts";

function moveTo(match: Match, deadline: number): void {
  // A few minutes given back are no reason to remind anyone twice.
  for (const seat of match.seats) if (deadline - match.deadline >= leadOf(match, seat)) delete seat.reminded;
  match.deadline = deadline;
}

/** Writes the time that is owed into the turn's times, which `endsAt` had counted already. */
export function repay({ match, now }: Change): void {
  // A gap counts from the last beat, which may have come just before the turn began.
  match.turnStartedAt = Math.min(match.turnStartedAt + owedTo(match), Math.max(now, match.turnStartedAt));
  moveTo(match, latestEnd(match));
  delete match.downtimeOwed;
  delete match.timedFrom;
}

/** For a newcomer, whose own quiet hours count from now on. Never brings the deadline forward. */
export function postpone(change: Change, earliest: number): void {
  const { match } = change;
  const latest = latestEnd(match);
  // A fixed time of day takes no account of anyone's hours, and one that a pause has shifted must not cost a day.
  if (earliest <= latest && match.terms.schedule?.time !== undefined) return;
  const deadline = deadlineAfter(match, Math.max(earliest, latest));
  if (deadline === latest) return;
  repay(change);
  moveTo(match, deadline);
}

export function extend(change: Change): void {
  const { match, game, now } = change;
  // Otherwise a turn in which all are ready would end when it was going to.
  if (endsAt(match, game) < latestEnd(match)) match.rulings.fixed = true;
  repay(change);
  moveTo(match, extendedDeadline(match, now));
}

/** A halt is not worth moving a fixed time of day for, if the turn has this many times as long left. */
const NEGLIGIBLE = 10;

/** The turn goes on with as much time as it had left. */
export function liftHalt({ match, now }: Change): void {
  const { halt, terms } = match;
  if (!halt) return;
  const ms = now - halt.since;
  const negligible = terms.schedule?.time !== undefined && ms <= HOUR && NEGLIGIBLE * ms <= match.deadline - now;
  match.turnStartedAt += ms;
  if (match.timedFrom !== undefined) match.timedFrom += ms;
  match.freeSince = now;
  if (!negligible) moveTo(match, deadlinePlus(match, ms));
  delete match.halt;
}
