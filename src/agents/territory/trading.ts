import { z } from "zod";
import type { Random } from "../../games/random.ts";
import type { Action, Offer } from "../../games/territory/orders/action.ts";
import { statusOf } from "../../games/territory/orders/offers.ts";
import type { Trade } from "../../games/territory/orders/order.ts";
import { isNothing } from "../../games/territory/orders/trade.ts";
import { type Colour, colourSchema, type Goods, RESOURCES } from "../../games/territory/rules.ts";
import { areAllied } from "../../games/territory/teams.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import { covers, type Means, pay } from "./means.ts";
import { settleOffers } from "./offers.ts";
import { type Market, MOST_TRADED, marketOf, type Terms } from "./prices.ts";

/** By partner, the last turn in which it made an offer, unless they have traded since. */
export const spurnedSchema = z.partialRecord(colourSchema, z.int());
export type Spurned = z.infer<typeof spurnedSchema>;

/** Turns before it tries such a partner again: an offer is a message, and may take back a person's Ready. */
const PATIENCE = 2;

export interface Trader {
  view: SeatView;
  means: Means;
  random: Random;
  spurned: Spurned;
  /** In VP, what a trade with them must gain beyond its price. */
  premium?(partner: Colour): number;
}

export interface Trading {
  market(): Market;
  /** Its earlier trades that still stand, and its answers to the open offers. */
  kept: Trade[];
  answers: Action[];
}

/** Answers the offers made to it. All that it has promised is taken out of `means`. */
export function openTrading({ view, means, random, premium }: Trader, mayTrade = true): Trading {
  let prices: Market | undefined;
  const market = (): Market => (prices ??= marketOf(view, means, random));
  const wants = ({ from, give, get }: Offer): boolean => {
    if (areAllied(view.rules, view.seat, from)) return true;
    const isGift = get.gold + get.iron + get.food === 0;
    return isGift || market().appraise(from, { give: get, get: give }).net > (premium?.(from) ?? 0);
  };
  return { market, ...settleOffers(view, means.purse, (offer) => mayTrade && wants(offer)) };
}

/** At most one offer, to someone with whom it has no dealings yet this turn. */
export function makeOffer(
  { view, means, spurned, premium }: Trader,
  { market }: Trading,
  taken: readonly Trade[],
): Trade[] {
  for (const event of view.events) if (event.type === "traded") delete spurned[event.trade.partner];
  if (view.turn === view.rules.lastTurn) return [];
  const isFree = (colour: Colour): boolean =>
    !taken.some(({ partner }) => partner === colour) &&
    !view.offers.some(({ from, to }) => from === colour || to === colour);
  const partners = view.standings.flatMap(({ colour, regions }) =>
    colour !== view.seat &&
    regions > 0 &&
    isFree(colour) &&
    !premium?.(colour) &&
    view.turn > (spurned[colour] ?? -PATIENCE) + PATIENCE
      ? colour
      : [],
  );
  const offer = market().bestOffer(partners);
  if (!offer) return [];
  pay(means.purse, offer.give);
  spurned[offer.partner] = view.turn;
  return [offer];
}

/** Iron from agreed trades can be deployed at once. If a partner backs out, the deployment is merely cut. */
export function countOnTrades({ view, means }: Trader, { kept, answers }: Trading): void {
  for (const trade of kept)
    if (statusOf(view.offers, view.seat, trade) === "accepted") means.purse.iron += trade.get.iron;
  for (const { from, to, number, give } of view.offers) {
    const isAccepting = answers.some(
      (it) => it.type === "answer" && it.accept && it.from === from && it.number === number,
    );
    if (to === view.seat && isAccepting) means.purse.iron += give.iron;
  }
}

/** How many units it will move each side of the terms that it was asked for. */
const HAGGLING = 3;

const largestIn = (goods: Goods): keyof Goods => RESOURCES.reduce((best, it) => (goods[it] > goods[best] ? it : best));

/** The goods as they are, and then with their largest part moved by one step more each time. */
function nudged(goods: Goods, step: number): Goods[] {
  const resource = largestIn(goods);
  const amounts = Array.from({ length: HAGGLING + 1 }, (_, steps) => goods[resource] + step * steps);
  return amounts.filter((amount) => amount > 0).map((amount) => ({ ...goods, [resource]: amount }));
}

/** What it might ask for such goods, the least first. */
const pricesFor = (goods: Goods): Goods[] =>
  Array.from({ length: MOST_TRADED }, (_, place) =>
    RESOURCES.flatMap((resource) => (goods[resource] ? [] : { gold: 0, iron: 0, food: 0, [resource]: place + 1 })),
  ).flat();

/**
 * The terms that it would offer to someone who wishes for these, in which `give` is its own. They are the nearest that
 * pay it. With nothing to get it names a price, and with nothing either way, its best trade.
 */
export function nearestTerms(trader: Trader, { market }: Trading, partner: Colour, wished: Terms): Terms | undefined {
  const { view, means, premium } = trader;
  if (isNothing(wished.give)) return isNothing(wished.get) ? market().bestOffer([partner]) : wished;
  if (areAllied(view.rules, view.seat, partner)) return covers(means.purse, wished.give) ? wished : undefined;
  const gets = isNothing(wished.get) ? pricesFor(wished.give) : nudged(wished.get, 1);
  return nudged(wished.give, -1)
    .flatMap((give, less) => gets.map((get, more) => ({ give, get, distance: (less * gets.length) / 2 + more })))
    .sort((a, b) => a.distance - b.distance)
    .map(({ give, get }) => ({ give, get }))
    .find(
      (terms) => covers(means.purse, terms.give) && market().appraise(partner, terms).net > (premium?.(partner) ?? 0),
    );
}
