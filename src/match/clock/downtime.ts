import { announceToAll, type Change, postCard } from "../change.ts";
import type { News } from "../effects.ts";
import { type Downtime, isLive, type Match } from "../match.ts";
import { repay } from "./deadline.ts";
import { deadlinePlus, owedTo } from "./ends-at.ts";
import { awaitsView } from "./unshown.ts";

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

/**
 * When to say that time was given back: at once after a long gap, or once the last late view is out, and otherwise
 * before the deadline that was last told.
 */
export function repayAt(match: Match): number | undefined {
  const { downtimeOwed: owed, timedFrom, rulings, turnStartedAt, deadline } = match;
  const viewsWereLate = timedFrom !== undefined || rulings.waited;
  if (owed?.long || (viewsWereLate && !match.seats.some(awaitsView))) return turnStartedAt;
  return owed || viewsWereLate ? deadline : undefined;
}

function newsOfRepaying(match: Match): News | undefined {
  const { downtimeOwed, timedFrom, rulings } = match;
  const ms = owedTo(match);
  // Even a short gap can push a deadline to the far side of quiet hours.
  const noticeable = downtimeOwed?.long !== 0 || deadlinePlus(match, ms) - match.deadline > ms;
  if (ms > 0 && noticeable) return { type: "outage", ms };
  if (rulings.rushed || (timedFrom === undefined && !rulings.waited)) return undefined;
  const waiting = match.seats.some(awaitsView);
  return waiting && rulings.waited ? undefined : { type: "late-views", waiting };
}

/**
 * Only a wake-up says so. If a player's action did, the notice would show the channel that they had acted.
 * Gives the function that says so, for a caller who finds that the turn goes on.
 */
export function repayTime(change: Change): () => void {
  const { match } = change;
  const news = newsOfRepaying(match);
  repay(change);
  if (!match.seats.some(awaitsView)) delete match.rulings.waited;
  else if (news?.type === "late-views") match.rulings.waited = true;
  return () => {
    if (news && match.phase === "lobby") postCard(change);
    else if (news) announceToAll(change, news);
  };
}
