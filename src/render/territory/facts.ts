import type { RegionId } from "../../games/territory/map/board.ts";
import { ESTIMATE_RANGES, type Goods, RESOURCES } from "../../games/territory/rules.ts";
import type { PublicView, Sight } from "../../games/territory/views/view.ts";
import type { Arrow } from "./scene.ts";

/** "7", "5–7" or "25+"; undefined under fog. */
export function troopsText({ troops }: Sight): string | undefined {
  if (typeof troops !== "string") return troops?.toString();
  const [low, high] = ESTIMATE_RANGES[troops];
  return Number.isFinite(high) ? `${low}–${high}` : `${low}+`;
}

/** What a region is seen to yield, leaving out what it has none of. */
export const yields = (output: Goods, { developed }: Sight): [keyof Goods, number][] =>
  RESOURCES.filter((resource) => output[resource] > 0).map((resource) => [
    resource,
    output[resource] + (developed ? 1 : 0),
  ]);

export type BattleMark = "taken" | "held";

export function lastBattles({ events }: PublicView): Map<RegionId, BattleMark> {
  const outcomes = new Map<RegionId, BattleMark>();
  for (const event of events) {
    if (event.type === "contested") outcomes.set(event.region, event.from === event.to ? "held" : "taken");
    if (event.type === "battle") outcomes.set(event.region, event.sides[0]?.owner === event.winner ? "held" : "taken");
  }
  return outcomes;
}

/** Orders along the same road march as one. */
export function marches(arrows: readonly Arrow[]): Arrow[] {
  const joined = new Map<string, Arrow>();
  for (const arrow of arrows) {
    const key = `${arrow.colour} ${arrow.from} ${arrow.to}`;
    joined.set(key, { ...arrow, troops: arrow.troops + (joined.get(key)?.troops ?? 0) });
  }
  return [...joined.values()];
}
