import { withDowntime } from "../match/clock/downtime.ts";
import { withDeliveries } from "../match/clock/unshown.ts";
import type { Match } from "../match/match.ts";
import type { Uptime } from "../store/heartbeat.ts";
import type { Loaded } from "../store/matches.ts";
import type { Store } from "../store/store.ts";

type Source = Pick<Store, "matches" | "heartbeat">;

/** All that an event is decided on, from one trip to Redis. */
export type Reading = Loaded & Uptime;

export async function readMatch({ matches, heartbeat }: Source, matchId: string): Promise<Reading | undefined> {
  const [loaded, uptime] = await Promise.all([matches.load(matchId), heartbeat.read()]);
  return loaded && { ...loaded, ...uptime };
}

/** As its next event will find it, so that no view shows a deadline which downtime or a late delivery has since moved. */
export const asItStands = ({ match, downtime, deliveries }: Reading, now: number): Match =>
  withDeliveries(withDowntime(match, downtime), deliveries, now);

export async function currentMatch(
  store: Source,
  matchId: string,
  now: () => number,
  onRead?: (reading: Reading) => void,
): Promise<Match | undefined> {
  const reading = await readMatch(store, matchId);
  if (reading) onRead?.(reading);
  return reading && asItStands(reading, now());
}
