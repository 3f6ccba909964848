import { withDowntime } from "../match/clock/downtime.ts";
import { withDeliveries } from "../match/clock/unshown.ts";
import type { Match } from "../match/match.ts";
import type { Store } from "../store/store.ts";

/** As its next event will find it, so that no view shows a deadline which downtime or a late delivery has since moved. */
export async function currentMatch(
  { matches, heartbeat }: Pick<Store, "matches" | "heartbeat">,
  matchId: string,
  now: () => number,
): Promise<Match | undefined> {
  const [loaded, { downtime }] = await Promise.all([matches.load(matchId), heartbeat.read()]);
  return loaded && withDeliveries(withDowntime(loaded.match, downtime), loaded.deliveries, now());
}
