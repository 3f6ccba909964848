import { allowedForAll, allowedFrom, type OwnHours, type Schedule } from "../../time/schedule.ts";
import { type Match, peopleOf } from "../match.ts";

const MINUTES_A_DAY = 24 * 60;

/** Longer ones would let one player turn any pace into a daily one. */
const isModest = ({ hours: { from, to } }: OwnHours): boolean =>
  (to - from + MINUTES_A_DAY) % MINUTES_A_DAY <= MINUTES_A_DAY / 2;

const ownHoursIn = (match: Match): OwnHours[] =>
  match.terms.ownHours ? peopleOf(match).flatMap(({ program, reminders }) => (!program && reminders?.quiet) || []) : [];

/** The first time, from `earliest` on, at which a deadline may fall: outside its players' own quiet hours, if any time is. */
export const deadlineAfter = (
  match: Match,
  earliest: number,
  schedule: Schedule | undefined = match.terms.schedule,
): number => allowedForAll(earliest, schedule, ownHoursIn(match).filter(isModest)) ?? allowedFrom(earliest, schedule);

/** Whether deadlines keep out of every player's own quiet hours. Undefined where there are none to keep. */
export function keepsOwnHours(match: Match): boolean | undefined {
  const all = ownHoursIn(match);
  if (all.length === 0) return undefined;
  return all.every(isModest) && allowedForAll(match.turnStartedAt, match.terms.schedule, all) !== undefined;
}
