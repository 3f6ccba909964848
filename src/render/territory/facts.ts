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

export interface Backing {
  region: RegionId;
  ally: Colour;
  backers: Colour[];
}

/** Who stood by whom last turn, from the battles that the viewer heard of and from the flags. */
export function lastBackings({ events }: PublicView): Backing[] {
  const backings = new Map<string, Backing>();
  const add = (region: RegionId, ally: Colour, backer: Colour): void => {
    const { backers = [] } = backings.get(`${region} ${ally}`) ?? {};
    backings.set(`${region} ${ally}`, { region, ally, backers: [...new Set([...backers, backer])] });
  };
  for (const event of events) {
    if (event.type === "contested") for (const { colour, ally } of event.backers ?? []) add(event.region, ally, colour);
    if (event.type !== "battle") continue;
    for (const { owner, backers = [] } of event.sides) {
      if (owner) for (const { colour } of backers) add(event.region, owner, colour);
    }
  }
  return [...backings.values()];
}

/** Last turn's marches and supports, as far as the view tells of them. */
export const lastArrows = ({ events }: Pick<PublicView, "events">): Arrow[] =>
  events.filter((event) => event.type === "marched" || event.type === "supported");

/** Orders along the same road march as one, and so do supports for the same ally. */
export function marches(arrows: readonly Arrow[]): Arrow[] {
  const joined = new Map<string, Arrow>();
  for (const arrow of arrows) {
    const key = `${arrow.colour} ${arrow.from} ${arrow.to} ${arrow.ally}`;
    joined.set(key, { ...arrow, troops: arrow.troops + (joined.get(key)?.troops ?? 0) });
  }
  return [...joined.values()];
}
