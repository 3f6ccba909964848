import type { RegionId } from "../../games/territory/map/board.ts";
import { type Colour, ESTIMATE_RANGES, type Goods, RESOURCES, type Rules } from "../../games/territory/rules.ts";
import { campsOf, teamOf } from "../../games/territory/teams.ts";
import type { PublicView, Sight } from "../../games/territory/views/view.ts";
import { rowOf } from "./extent.ts";
import type { Arrow, MapScene } from "./scene.ts";

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** None where everyone plays alone. */
export const teamsOf = (rules: Rules): { name: string; members: Colour[] }[] =>
  campsOf(rules).flatMap((members) => {
    const team = members[0] && teamOf(rules, members[0]);
    return team ? [{ name: team.replace(/^./, (initial) => initial.toUpperCase()), members }] : [];
  });

/** How many those players hold between them. */
export const regionsOf = ({ standings }: Pick<PublicView, "standings">, colours: readonly Colour[]): number =>
  standings.reduce((sum, { colour, regions }) => sum + (colours.includes(colour) ? regions : 0), 0);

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

export function isShown({ view, rows }: MapScene, region: RegionId): boolean {
  const site = view.board[region]?.site;
  return !rows || (!!site && rowOf(site) >= rows[0] && rowOf(site) <= rows[1]);
}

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
