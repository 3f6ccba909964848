import type { Random } from "../../games/random.ts";
import type { Action, Offer } from "../../games/territory/orders/action.ts";
import type { Order } from "../../games/territory/orders/order.ts";
import {
  CAPACITY_A_FOOD,
  DEVELOP_GOLD,
  type Goods,
  MOST_WALLS,
  SPY_GOLD,
  WALL_GOLD,
} from "../../games/territory/rules.ts";
import { areAllied } from "../../games/territory/teams.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import type { Agent } from "../agent.ts";
import { type Means, meansOf } from "./means.ts";
import { settleOffers } from "./offers.ts";
import { leaderOf } from "./race.ts";
import { STANDARD_STYLE, type Style } from "./style.ts";
import { outputWorth, type Place, survey, threatTo } from "./survey.ts";
import { wageWar } from "./war.ts";

/** The standard player, and the yardstick for stronger ones. */
export const scriptedPlayer: Agent<TerritoryTypes> = {
  name: "scripted",
  decide: ({ view, random }) => ({ actions: scriptedActions(view, STANDARD_STYLE, random) }),
};

export function scriptedActions(view: SeatView, style: Style, random: Random): Action[] {
  const means = meansOf(view);
  const { kept, answers } = settleOffers(view, means.purse, (offer) => isGoodTrade(view, means, offer, style));
  return [{ type: "set", orders: [...kept, ...scriptedOrders(view, style, random, means)] }, ...answers];
}

/** A turn's orders but for trades: one candidate for a player that searches. */
export function scriptedOrders(view: SeatView, style: Style, random: Random, means: Means = meansOf(view)): Order[] {
  const places = survey(view, style, random);
  const forces = {
    iron: means.purse.iron,
    room: means.capacity - means.army,
    isLastTurn: view.turn >= view.rules.lastTurn,
    musters: view.rules.set === "campaign",
  };
  const war = wageWar(places, forces, style);
  const works = develop(view, places, means.purse.gold, style);
  const left = means.purse.gold - DEVELOP_GOLD * works.length;
  return [...works, ...(forces.musters ? besiege(view, places, left, style) : []), ...war];
}

/** Developing turns half a VP of gold into a whole one, so it pays to the end, wherever the region is likely to be kept. */
function develop(view: SeatView, places: Place[], gold: number, style: Style): Order[] {
  if (gold < DEVELOP_GOLD) return [];
  const isSafe = (place: Place): boolean => threatTo(place, style) <= (place.troops + place.arriving) * place.defence;
  const gain = ({ id }: Place): number => {
    const { gold = 0, iron = 0, food = 0 } = view.board[id]?.output ?? {};
    return outputWorth({ gold: Math.sign(gold), iron: Math.sign(iron), food: Math.sign(food) }, style);
  };
  return places
    .filter((place) => place.isOwn && !view.regions[place.id]?.developed && isSafe(place))
    .sort((a, b) => gain(b) - gain(a))
    .slice(0, Math.floor(gold / DEVELOP_GOLD))
    .map(({ id }) => ({ type: "develop", region: id }));
}

/** A garrison with no walls must be larger. */
const WORTH_A_SPY = 3;

/** A campaign's spare gold opens the gates that it attacks, and then walls what is in danger. */
function besiege(view: SeatView, places: Place[], gold: number, style: Style): Order[] {
  const wallsOf = ({ id }: Place): number => view.regions[id]?.walls ?? 0;
  const gates = places
    .filter(
      (place) =>
        place.rival && place.arriving > 0 && (wallsOf(place) > 0 || (place.defence > 1 && place.troops > WORTH_A_SPY)),
    )
    .slice(0, Math.floor(gold / SPY_GOLD));
  const walls = places
    .filter(
      (place) =>
        place.isOwn &&
        wallsOf(place) < MOST_WALLS &&
        threatTo(place, style) > (place.troops + place.arriving) * place.defence,
    )
    .sort((a, b) => b.worth - a.worth)
    .slice(0, Math.floor((gold - SPY_GOLD * gates.length) / WALL_GOLD));
  return [
    ...gates.map(({ id }): Order => ({ type: "spy", region: id })),
    ...walls.map(({ id }): Order => ({ type: "fortify", region: id })),
  ];
}

/** Prices are in gold. The leader pays half as much again, and a teammate has whatever they ask. */
export function isGoodTrade(
  view: SeatView,
  { army, capacity }: Means,
  { from, give, get }: Offer,
  style: Style,
): boolean {
  if (areAllied(view.rules, view.seat, from)) return true;
  const room = capacity - army;
  const ironPrice = room > 0 ? 2 : 1.5;
  // Food lapses after a turn: it is worth something only as far as it feeds troops that would otherwise go hungry.
  const hungry = (food: number): number => Math.max(0, -room - CAPACITY_A_FOOD * food);
  const worth = ({ gold, iron }: Goods): number => gold + ironPrice * iron;
  const relief = hungry(0) - hungry(give.food - get.food);
  const gained = worth(give) + Math.max(0, relief);
  const lost = worth(get) + Math.max(0, -relief) + get.food / 2;
  return gained >= lost * style.bargain * (areAllied(view.rules, from, leaderOf(view)) ? 1.5 : 1);
}
