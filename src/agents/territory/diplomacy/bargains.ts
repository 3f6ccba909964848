import { pick } from "../../../games/random.ts";
import type { Offer } from "../../../games/territory/orders/action.ts";
import type { Trade } from "../../../games/territory/orders/order.ts";
import { CAPACITY_A_FOOD, type Goods } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { covers, type Means } from "../means.ts";
import type { Court } from "./counsel.ts";
import { DISTRUST, trustIn } from "./memory.ts";
import { TEMPERS } from "./temper.ts";

type Terms = Pick<Trade, "give" | "get">;

const goods = (some: Partial<Goods>): Goods => ({ gold: 0, iron: 0, food: 0, ...some });

const USUAL_TERMS: readonly Terms[] = [
  { give: goods({ gold: 3 }), get: goods({ iron: 2 }) },
  { give: goods({ iron: 2 }), get: goods({ gold: 3 }) },
  { give: goods({ gold: 1 }), get: goods({ food: 2 }) },
  { give: goods({ food: 2 }), get: goods({ gold: 1 }) },
];

/** In gold. Iron is dear while its troops could be fed, and food counts only as far as someone would go hungry. */
function gainFrom({ army, capacity }: Means, iron: number, { give, get }: Terms): number {
  const room = capacity - army - iron;
  const hungry = (food: number): number => Math.max(0, -room - CAPACITY_A_FOOD * food);
  const fed = hungry(0) - hungry(get.food - give.food);
  return get.gold - give.gold + (room >= 0 ? 2 : 1.2) * (get.iron - give.iron) + 0.6 * fed - 0.1 * give.food;
}

/** The leader and the faithless must pay well over the odds, though a gift is taken from anyone. A teammate has whatever they ask. */
export function isWelcome({ view, leader, memory }: Court, means: Means, { from, give, get }: Offer): boolean {
  if (areAllied(view.rules, view.seat, from)) return true;
  const isSuspect = areAllied(view.rules, from, leader?.colour) || trustIn(memory, from) <= DISTRUST;
  const premium = isSuspect ? (get.gold + 2 * get.iron + get.food) / 2 : 0;
  return gainFrom(means, view.iron, { give: get, get: give }) > premium;
}

/** At most one offer, of what it has too much of for what it lacks, to someone whom it does not mind helping. */
export function offerOf(
  { view, memory, random, rivals, leader }: Court,
  means: Means,
  taken: readonly Trade[],
): Trade[] {
  if (view.turn === 1 || view.turn === view.rules.lastTurn || random() >= TEMPERS[memory.temper].trading) return [];
  const partners = rivals.filter(
    ({ colour, border, peaceUntil }) =>
      !areAllied(view.rules, colour, leader?.colour) &&
      (!border || peaceUntil !== undefined) &&
      trustIn(memory, colour) >= 0 &&
      !taken.some(({ partner }) => partner === colour) &&
      !view.offers.some(({ from, to }) => from === colour || to === colour),
  );
  const useful = USUAL_TERMS.filter(
    (terms) => covers(means.purse, terms.give) && gainFrom(means, view.iron, terms) > 0.5,
  );
  if (partners.length === 0 || useful.length === 0) return [];
  return [{ type: "trade", partner: pick(random, partners).colour, ...pick(random, useful) }];
}
