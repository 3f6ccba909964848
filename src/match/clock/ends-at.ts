import type { Game } from "../../games/game.ts";
import { lengthFrom } from "../../time/schedule.ts";
import { HOUR } from "../../time/units.ts";
import { extensionLength } from "../limits.ts";
import type { Match } from "../match.ts";
import { isAbandoned, isAway, isReady, livingSeats } from "../seats/living.ts";
import { deadlineAfter } from "./own-hours.ts";

/** The deadline once some lost time is given back. */
export function deadlinePlus(match: Match, ms: number): number {
  if (ms <= 0 || match.phase === "lobby") return match.deadline + ms;
  const { schedule } = match.terms;
  // A few minutes must not cost a match with a fixed time of day a whole day. The next turn is back on that time.
  return deadlineAfter(
    match,
    match.deadline + ms,
    schedule && ms <= HOUR ? { ...schedule, time: undefined } : schedule,
  );
}

/** Downtime that the record has yet to give back. */
export const owedTo = ({ downtimeOwed, rulings }: Match): number => (rulings.rushed ? 0 : (downtimeOwed?.ms ?? 0));

/** When the turn ends if somebody is still not ready. */
export function latestEnd(match: Match): number {
  const { timedFrom, rulings, terms } = match;
  const end = deadlinePlus(match, owedTo(match));
  if (timedFrom === undefined || rulings.rushed) return end;
  return Math.max(end, deadlineAfter(match, lengthFrom(timedFrom, terms)));
}

const runsInFull = (match: Match, game: Game): boolean =>
  Boolean(match.terms.fixed || match.rulings.fixed) && !isAbandoned(match, game);

/** Someone who is away has half the turn in which to return. Undefined if nobody is, or if it cannot end early. */
export function halfwayIfAway(match: Match, game: Game): number | undefined {
  if (runsInFull(match, game) || !livingSeats(match, game).some(isAway)) return undefined;
  return match.turnStartedAt + owedTo(match) + Math.ceil(match.terms.turnMs / 2);
}

/** When the turn ends, as things stand. The clock goes by this, and so does every time that is shown. */
export function endsAt(match: Match, game: Game): number {
  const latest = latestEnd(match);
  if (match.phase !== "playing" || runsInFull(match, game) || !livingSeats(match, game).every(isReady)) return latest;
  return Math.min(latest, Math.max(match.freeSince ?? match.turnStartedAt, halfwayIfAway(match, game) ?? 0));
}

/** Reckoned as a turn is, so that one more day is one more day when the clocks go forward too. */
export function extendedDeadline(match: Match, now = match.turnStartedAt): number {
  const terms = { ...match.terms, turnMs: extensionLength(match.terms.turnMs) };
  return deadlineAfter(match, lengthFrom(Math.max(latestEnd(match), now), terms));
}
