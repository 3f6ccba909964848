import type { Board, Region, RegionId } from "../map/board.ts";
import { addTo, type Chronicle, NEUTRAL, type Position, regionAt, type Side, sideOf } from "../position.ts";
import { ATTRITION_PERCENT, CAPACITY_A_FOOD, type Goods, MIN_CAPACITY, SCORE_A_VP } from "../rules.ts";
import { coloursOf } from "../teams.ts";
import type { SeatView } from "../views/view.ts";

export const capacityFor = (food: number): number => Math.max(MIN_CAPACITY, CAPACITY_A_FOOD * food);

export const attritionFor = (army: number, capacity: number): number =>
  army > capacity ? Math.ceil(((army - capacity) * ATTRITION_PERCENT) / 100) : 0;

const raised = (base: number, developed: boolean): number => (developed && base > 0 ? base + 1 : base);

export const outputOf = ({ output }: Region, developed: boolean): Goods => ({
  gold: raised(output.gold, developed),
  iron: raised(output.iron, developed),
  food: raised(output.food, developed),
});

/** One player's land added up: its output, and what stands on it. */
export interface Estate extends Goods {
  army: number;
  regions: number;
  fortresses: number;
  developed: number;
}

export function estateOf(board: Board, position: Position, side: Side): Estate {
  const estate = { gold: 0, iron: 0, food: 0, army: 0, regions: 0, fortresses: 0, developed: 0 };
  for (let id = 0; id < board.length; id++) {
    if (position.owners[id] !== side) continue;
    const { output, terrain } = regionAt(board, id);
    const developed = position.developed[id] === true;
    estate.gold += raised(output.gold, developed);
    estate.iron += raised(output.iron, developed);
    estate.food += raised(output.food, developed);
    estate.army += position.troops[id] ?? 0;
    estate.regions++;
    if (terrain === "fortress") estate.fortresses++;
    if (developed) estate.developed++;
  }
  return estate;
}

/** In twentieths of a VP. */
export const scoreOf = (estate: Estate, halfGold: number): number =>
  SCORE_A_VP * (estate.regions + estate.fortresses + estate.developed) + halfGold;

/** The seat's own land and purse, and nothing else: every other region is an empty neutral one. */
export function ownPosition(view: SeatView): Position {
  const { seat, regions } = view;
  const side = sideOf(seat);
  return {
    turn: view.turn,
    owners: regions.map(({ owner }) => (owner === seat ? side : NEUTRAL)),
    troops: regions.map(({ owner, troops }) => (owner === seat && typeof troops === "number" ? troops : 0)),
    developed: regions.map(({ owner, developed }) => owner === seat && developed === true),
    ...(view.rules.set === "campaign" && {
      walls: regions.map(({ owner, walls = 0 }) => (owner === seat ? walls : 0)),
    }),
    halfGold: coloursOf(view.rules).map((colour) => (colour === seat ? view.halfGold : 0)),
    iron: coloursOf(view.rules).map((colour) => (colour === seat ? view.iron : 0)),
  };
}

export interface Ledger {
  output: Goods;
  capacity: number;
  army: number;
  score: number;
}

export function ledger(view: SeatView): Ledger {
  const estate = estateOf(view.board, ownPosition(view), sideOf(view.seat));
  const { gold, iron, food, army } = estate;
  return { output: { gold, iron, food }, capacity: capacityFor(food), army, score: scoreOf(estate, view.halfGold) };
}

/** Takes troops from the weakest garrison first and leaves 1 in each. What cannot be taken is forgiven. */
function drain(position: Position, side: Side, owed: number): { region: RegionId; troops: number }[] {
  const losses = [];
  for (let left = owed; left > 0; ) {
    let weakest = -1;
    let fewest = Number.POSITIVE_INFINITY;
    for (let id = 0; id < position.owners.length; id++) {
      const garrison = position.troops[id] ?? 0;
      if (position.owners[id] === side && garrison > 1 && garrison < fewest) {
        weakest = id;
        fewest = garrison;
      }
    }
    if (weakest < 0) break;
    const troops = Math.min(left, fewest - 1);
    addTo(position.troops, weakest, -troops);
    losses.push({ region: weakest, troops });
    left -= troops;
  }
  return losses;
}

export function sufferAttrition(board: Board, position: Position, tradedFood: number[], log?: Chronicle): void {
  for (let side = 0; side < position.iron.length; side++) {
    const { army, food } = estateOf(board, position, side);
    const losses = drain(position, side, attritionFor(army, capacityFor(food + (tradedFood[side] ?? 0))));
    if (losses.length > 0) log?.tell(side, { type: "attrition", losses });
  }
}

/** Income, then upkeep at half a gold a troop above capacity. */
export function collectAndPay(board: Board, position: Position, tradedFood: number[], log?: Chronicle): void {
  for (let side = 0; side < position.iron.length; side++) {
    const { gold, iron, food, army, regions } = estateOf(board, position, side);
    if (regions === 0) continue;
    addTo(position.halfGold, side, 2 * gold);
    addTo(position.iron, side, iron);
    log?.tell(side, { type: "income", gold, iron });

    const excess = army - capacityFor(food + (tradedFood[side] ?? 0));
    if (excess <= 0) continue;
    const paid = Math.min(excess, position.halfGold[side] ?? 0);
    addTo(position.halfGold, side, -paid);
    if (paid > 0) log?.tell(side, { type: "upkeep", halfGold: paid });
    const losses = drain(position, side, excess - paid);
    if (losses.length > 0) log?.tell(side, { type: "desertion", losses });
  }
}
