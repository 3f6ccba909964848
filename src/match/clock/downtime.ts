import { announceToAll, type Change, postCard } from "../change.ts";
import { type Downtime, isLive, type Match } from "../match.ts";
import { repay } from "./deadline.ts";
import { latestEnd, owedTo } from "./ends-at.ts";

export const NO_DOWNTIME: Downtime = { ms: 0, long: 0 };

/** For every event and every view. The total only grows, so what is new of it is counted once, in the turn that it fell in. */
export function withDowntime(match: Match, total: Downtime): Match {
  const { downtimeSeen: seen = NO_DOWNTIME, downtimeOwed: owed = NO_DOWNTIME, halt } = match;
  if (!isLive(match) || total.ms === seen.ms) return match;
  const noted = { ...match, downtimeSeen: total };
  const ms = total.ms - seen.ms;
  if (ms < 0) return noted;
  if (!halt) return { ...noted, downtimeOwed: { ms: owed.ms + ms, long: owed.long + total.long - seen.long } };
  // A halt gives back its whole length when it is lifted, but nobody could lift it meanwhile.
  return halt.kind === "paused" ? noted : { ...noted, halt: { ...halt, until: halt.until + ms } };
}

/** When to say that time was given back: a long gap at once, and any other before the deadline that was last told. */
export function repayAt({ downtimeOwed: owed, turnStartedAt, deadline }: Match): number | undefined {
  return owed && (owed.long > 0 ? turnStartedAt : deadline);
}

/**
 * Only a wake-up says so. If a player's action did, the notice would show the channel that they had acted.
 * Gives the function that says so, for a caller who finds that the turn goes on.
 */
export function repayDowntime(change: Change): () => void {
  const { match } = change;
  const ms = owedTo(match);
  // Even a short gap can push a deadline to the far side of quiet hours.
  const noticeable = ms > 0 && (match.downtimeOwed?.long !== 0 || latestEnd(match) - match.deadline > ms);
  repay(change);
  return () => {
    if (!noticeable) return;
    if (match.phase === "lobby") postCard(change);
    else announceToAll(change, { type: "outage", ms });
  };
}
