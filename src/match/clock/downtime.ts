import { announceToAll, type Change } from "../change.ts";
import { type Downtime, isLive } from "../match.ts";
import { giveBack } from "./deadline.ts";

export const NO_DOWNTIME: Downtime = { ms: 0, long: 0 };

/** Before every event. The total only grows, so what is new of it is counted once, in the turn that it fell in. */
export function noteDowntime({ match }: Change, total: Downtime): void {
  const { downtimeSeen: seen = NO_DOWNTIME, downtimeOwed: owed = NO_DOWNTIME, halt } = match;
  if (!isLive(match) || total.ms === seen.ms) return;
  match.downtimeSeen = total;
  const ms = total.ms - seen.ms;
  if (ms < 0) return;
  if (match.phase === "lobby") match.deadline += ms;
  else if (!halt) match.downtimeOwed = { ms: owed.ms + ms, long: owed.long + total.long - seen.long };
  // A halt gives back its whole length when it is lifted, but nobody could lift it meanwhile.
  else if (halt.kind !== "paused") halt.until += ms;
}

/**
 * Only a wake-up gives time back. If a player's action did, the notice would show the channel that they had acted.
 * Gives the function that says so, for a caller who finds that the turn goes on.
 */
export function repayDowntime(change: Change): () => void {
  const { match, now } = change;
  const { downtimeOwed: owed, deadline: was } = match;
  delete match.downtimeOwed;
  if (!owed || match.rulings.rushed) return () => {};
  giveBack(match, owed.ms);
  // A gap counts from the last beat, which may have come just before the turn began.
  match.turnStartedAt = Math.min(match.turnStartedAt, now);
  // Even a short gap can push a deadline to the far side of quiet hours.
  const noticeable = owed.long > 0 || match.deadline - was > owed.ms;
  return () => noticeable && announceToAll(change, { type: "outage", ms: owed.ms });
}
