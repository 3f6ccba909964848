import type { Random } from "../../games/random.ts";
import type { Trade } from "../../games/territory/orders/order.ts";
import { at, type Position, sideOf } from "../../games/territory/position.ts";
import { type Colour, DEVELOP_GOLD, type Goods, RESOURCES, SCORE_A_VP } from "../../games/territory/rules.ts";
import { areAllied } from "../../games/territory/teams.ts";
import { capacityFor, estateOf } from "../../games/territory/turn/economy.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import { covers, type Means, spareFood } from "./means.ts";
import { futureAfter, isLastRival, leaderOf } from "./race.ts";
import { usefulIron } from "./search/evaluate.ts";
import { samplePosition } from "./search/sample.ts";

export type Terms = Pick<Trade, "give" | "get">;

/** What decides how much goods are worth to one player. */
interface Stock extends Goods {
  army: number;
  /** The gold for which it has good use soon. */
  needs: number;
}

/** In VP. */
const WORTH = { hoarded: 2 / SCORE_A_VP, invested: 0.3, troop: 0.5 };
/** What a campaign's walls and spies can take in a turn. */
const WAR_CHEST = 6;
/** The recruits that it expects to feed this turn. */
const MOST_RAISED = 5;
export const MOST_TRADED = 8;
/** In VP. Less is not worth a letter. */
const LEAST_GAIN = 0.08;
/** How much of a partner's gain is its own loss: little, unless they lead. */
const ENVY = { leader: 1, rival: 0.15 };

function stockOf({ board, rules }: SeatView, position: Position, colour: Colour): Stock {
  const side = sideOf(colour);
  const { food, army, regions, developed } = estateOf(board, position, side);
  const needs = DEVELOP_GOLD * Math.min(2, regions - developed) + (rules.set === "campaign" ? WAR_CHEST : 0);
  return { gold: Math.floor(at(position.halfGold, side) / 2), iron: at(position.iron, side), food, army, needs };
}

/** In VP, for the player who gives and gets so. */
function gainFrom(stock: Stock, { give, get }: Terms, future: number): number {
  const invested = WORTH.hoarded + (WORTH.invested - WORTH.hoarded) * Math.min(1, 0.5 + future);
  const worth = (gold: number, iron: number, food: number): number => {
    // Food lapses, so it saves only this turn's hunger: a quarter of the unfed, and half a gold for each of the rest.
    const unfed = Math.max(0, stock.army + Math.min(iron, stock.iron, MOST_RAISED) - capacityFor(food));
    const hunger = unfed * (0.25 * WORTH.troop + 0.375 * invested);
    const purse = Math.min(gold, stock.needs) * (invested - WORTH.hoarded) + gold * WORTH.hoarded;
    return purse + WORTH.troop * usefulIron(iron, stock.army, capacityFor(stock.food)) - hunger;
  };
  const { gold, iron, food } = stock;
  return (
    worth(gold + get.gold - give.gold, iron + get.iron - give.iron, food + get.food - give.food) -
    worth(gold, iron, food)
  );
}

/** What a trade does for each side, as far as a seat can tell. `net` is its own gain, less what it grudges them. */
export interface Appraisal {
  theirs: number;
  net: number;
}

export interface Market {
  appraise(partner: Colour, terms: Terms): Appraisal;
  /** The trade with one of them that pays both the most, if any pays both. */
  bestOffer(partners: readonly Colour[]): Trade | undefined;
}

const goods = (resource: keyof Goods, amount: number): Goods => ({ gold: 0, iron: 0, food: 0, [resource]: amount });
const AMOUNTS = Array.from({ length: MOST_TRADED }, (_, place) => place + 1);

const ALL_TERMS: readonly Terms[] = RESOURCES.flatMap((given) =>
  RESOURCES.filter((asked) => asked !== given).flatMap((asked) =>
    AMOUNTS.flatMap((some) => AMOUNTS.map((other) => ({ give: goods(given, some), get: goods(asked, other) }))),
  ),
);

/** Prices by one guess at what the others have. Its own purse is read from `means` each time, as that is used up. */
export function marketOf(view: SeatView, means: Means, random: Random): Market {
  const position = samplePosition(view, random);
  const future = futureAfter(view.turn, view.rules);
  const stocks = view.standings.map(({ colour }) => stockOf(view, position, colour));
  const own = (): Stock => ({ ...at(stocks, sideOf(view.seat)), gold: means.purse.gold, iron: means.purse.iron });
  const leader = leaderOf(view);
  const envyOf = (partner: Colour): number =>
    areAllied(view.rules, view.seat, partner)
      ? -1
      : areAllied(view.rules, partner, leader) || isLastRival(view, partner)
        ? ENVY.leader
        : ENVY.rival;
  const appraise = (partner: Colour, terms: Terms, stock = own()): Appraisal => {
    const theirs = gainFrom(at(stocks, sideOf(partner)), { give: terms.get, get: terms.give }, future);
    return { theirs, net: gainFrom(stock, terms, future) - envyOf(partner) * Math.max(0, theirs) };
  };
  return {
    appraise,
    bestOffer(partners) {
      let best: Trade | undefined;
      let most = LEAST_GAIN;
      const stock = own();
      for (const partner of partners) {
        const { food } = at(stocks, sideOf(partner));
        // Their income is the least that they hold.
        const purse = { ...estateOf(view.board, position, sideOf(partner)), food: spareFood(food) };
        for (const terms of ALL_TERMS) {
          if (!covers(means.purse, terms.give) || !covers(purse, terms.get)) continue;
          const { theirs, net } = appraise(partner, terms, stock);
          // They grudge it its gain too.
          const least = Math.min(net, theirs - ENVY.rival * net);
          if (least > most) [best, most] = [{ type: "trade", partner, ...terms }, least];
        }
      }
      return best;
    },
  };
}
