import { quietAround } from "../../time/schedule.ts";
import { HOUR, MINUTE } from "../../time/units.ts";
import { type Change, tellPerson } from "../change.ts";
import type { Match, Reminders, Seat } from "../match.ts";
import { livingSeats } from "../seats/living.ts";
import { headerOf } from "../views.ts";

/** 0 for none: a turn under an hour is played by people who are watching it. */
const usualLead = (turnMs: number): number => (turnMs < HOUR ? 0 : Math.min(turnMs / 4, 6 * HOUR));

export const leadOf = ({ terms }: Match, { person }: Seat): number =>
  person?.reminders?.leadMs ?? usualLead(terms.turnMs);

/** The least notice worth giving, and the room that a slow delivery is left before quiet hours. */
const MARGIN = 15 * MINUTE;

const quietAt = (time: number, { quiet }: Reminders = {}): ReturnType<typeof quietAround> =>
  quiet && quietAround(time, quiet.zone, quiet.hours);

/** One that would fall in quiet hours comes after them, or before them if the deadline does not leave time. */
export function remindAt(match: Match, seat: Seat): number | undefined {
  const { deadline, turnStartedAt } = match;
  const { person } = seat;
  if (!person || person.program || seat.computer || seat.played || seat.reminded) return undefined;
  const lead = leadOf(match, seat);
  if (lead === 0) return undefined;
  const wanted = Math.ceil(deadline - (lead < deadline - turnStartedAt ? lead : (deadline - turnStartedAt) / 2));
  const quiet = quietAt(wanted, person.reminders);
  if (!quiet) return wanted;
  if (quiet.end <= deadline - MARGIN) return quiet.end;
  return quiet.start - MARGIN > turnStartedAt ? quiet.start - MARGIN : undefined;
}

export function remind(change: Change): void {
  const { match, game, now } = change;
  for (const seat of livingSeats(match, game)) {
    if (!seat.person || (remindAt(match, seat) ?? Number.POSITIVE_INFINITY) > now) continue;
    seat.reminded = true;
    if (now >= match.deadline || quietAt(now, seat.person.reminders)) continue;
    tellPerson(change, seat.person, { type: "reminder", match: headerOf(match, game) });
  }
}
