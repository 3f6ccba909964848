import type { RegionId } from "../map/board.ts";
import { at } from "../position.ts";
import { type Colour, DEPLOY_IRON, ESTIMATE_RANGES, type Estimate, START_TROOPS_A_REGION } from "../rules.ts";
import { areAllied } from "../teams.ts";
import { outputOf } from "../turn/economy.ts";
import { lastSeen } from "./sightings.ts";
import type { SeatView } from "./view.ts";

/** What a garrison in the fog is taken for, if it was not seen lately. */
const UNSEEN = START_TROOPS_A_REGION;
const FRESH_TURNS = 3;
/** By this turn a player has usually developed all that it holds. */
const DEVELOPED_BY_TURN = 14;

/** The fewest and the most that a count can stand for. The largest estimate has no top, so it is given one. */
export function spanOf(troops: number | Estimate): readonly [number, number] {
  if (typeof troops === "number") return [troops, troops];
  const [low, high] = ESTIMATE_RANGES[troops];
  return [low, Number.isFinite(high) ? high : Math.round(1.5 * low)];
}

/** The most that a count stands for, or the least where there is no most. */
export const topOf = (troops: number | Estimate): number => spanOf(troops)[troops === "massive" ? 0 : 1];

/** The count that is still good: from last turn's battle there, or of neutrals, who never move or grow. */
export function countOf(view: SeatView, region: RegionId): number | undefined {
  const last = lastSeen(view, region);
  if (typeof last?.troops !== "number") return undefined;
  return last.owner === null || (last.afterBattle && last.turn === view.turn - 1) ? last.troops : undefined;
}

/** One number for a garrison, from the map or else from memory. */
export function likelyGarrison(view: SeatView, region: RegionId): number {
  const last = lastSeen(view, region);
  const remembered = last && view.turn - last.turn <= FRESH_TURNS ? last.troops : UNSEEN;
  const [low, high] = spanOf(countOf(view, region) ?? at(view.regions, region).troops ?? remembered);
  return (low + high) / 2;
}

/** As the map shows it or, in deep fog, as it was last seen. Undefined if it never was. */
export function likelyOwner(view: SeatView, region: RegionId): Colour | null | undefined {
  const { owner } = at(view.regions, region);
  return owner === undefined ? lastSeen(view, region)?.owner : owner;
}

/** How many a player's side likely has next to a region, free to march there. */
export const spareBeside = (view: SeatView, region: RegionId, player: Colour): number =>
  at(view.board, region).neighbours.reduce(
    (sum, id) => sum + (areAllied(view.rules, player, likelyOwner(view, id)) ? likelyGarrison(view, id) - 1 : 0),
    0,
  );

/** The purse that a spy reported for this turn. */
export function purseOf({ events }: SeatView, rival: Colour): { halfGold: number; iron: number } | undefined {
  for (const event of events) if (event.type === "overheard" && event.owner === rival) return event;
  return undefined;
}

/** How many a rival can deploy: by a spy's report, or else one turn's iron from their land. They may have saved more. */
export function recruitsOf(view: SeatView, rival: Colour): number {
  const reported = purseOf(view, rival);
  if (reported) return Math.floor(reported.iron / DEPLOY_IRON);
  const built = Math.min(1, (view.turn - 1) / DEVELOPED_BY_TURN);
  let unplaced = view.standings.find(({ colour }) => colour === rival)?.regions ?? 0;
  let [iron, hidden, hiddenIron] = [0, 0, 0];
  for (const [id, region] of view.board.entries()) {
    const { owner, developed } = at(view.regions, id);
    const share = developed === undefined ? built : Number(developed);
    const output = share * outputOf(region, true).iron + (1 - share) * region.output.iron;
    if (owner === rival) {
      iron += output;
      unplaced--;
    } else if (owner === undefined) {
      hiddenIron += output;
      hidden++;
    }
  }
  // Deep fog shows how many regions a player has, so those unseen count as average ones.
  return Math.round((iron + (hidden > 0 ? (unplaced * hiddenIron) / hidden : 0)) / DEPLOY_IRON);
}
