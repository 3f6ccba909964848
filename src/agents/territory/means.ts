import type { RegionId } from "../../games/territory/map/board.ts";
import { regionAt } from "../../games/territory/position.ts";
import { CAPACITY_A_FOOD, type Goods, MIN_CAPACITY } from "../../games/territory/rules.ts";
import { capacityFor, outputOf } from "../../games/territory/turn/economy.ts";
import type { SeatView } from "../../games/territory/views/view.ts";

/** What a seat has to plan with. A player uses it up as it gives orders. */
export interface Means {
  /** Own regions, in map order. */
  land: RegionId[];
  /** By region; 0 in those of others. */
  troops: number[];
  /** Whole gold, iron, and the food that may be traded away. */
  purse: Goods;
  army: number;
  capacity: number;
}

/** What may be traded away, of so much output. */
export const spareFood = (food: number): number => (capacityFor(food) - MIN_CAPACITY) / CAPACITY_A_FOOD;

export function meansOf(view: SeatView): Means {
  const land: RegionId[] = [];
  const troops: number[] = [];
  let army = 0;
  let food = 0;
  for (const sight of view.regions) {
    const region = troops.length;
    const own = sight.owner === view.seat && typeof sight.troops === "number" ? sight.troops : undefined;
    troops.push(own ?? 0);
    if (own === undefined) continue;
    land.push(region);
    army += own;
    food += outputOf(regionAt(view.board, region), sight.developed === true).food;
  }
  const capacity = capacityFor(food);
  const purse = {
    gold: Math.floor(view.halfGold / 2),
    iron: view.iron,
    food: spareFood(food),
  };
  return { land, troops, purse, army, capacity };
}

export const covers = (purse: Goods, price: Goods): boolean =>
  purse.gold >= price.gold && purse.iron >= price.iron && purse.food >= price.food;

export function pay(purse: Goods, price: Goods): void {
  purse.gold -= price.gold;
  purse.iron -= price.iron;
  purse.food -= price.food;
}
