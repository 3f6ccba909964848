import { between, pick, type Random, shuffled } from "../../games/random.ts";
import type { Order, Trade } from "../../games/territory/orders/order.ts";
import { DEVELOP_GOLD, type Goods, MOST_WALLS, RESOURCES, SPY_GOLD, WALL_GOLD } from "../../games/territory/rules.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import type { Agent } from "../agent.ts";
import { type Means, meansOf, pay } from "./means.ts";
import { settleOffers } from "./offers.ts";

// Rarer than the other orders: an offer is a message to someone, and a spy at even odds would leave no gold to develop.
const OFFER_CHANCE = 0.1;
const SPY_CHANCE = 0.1;
const MOST_ASKED = 3;

const coin = (random: Random): boolean => random() < 0.5;

/** The baseline: legal orders of every kind, with no aim. */
export const randomPlayer: Agent<TerritoryTypes> = {
  name: "random",
  decide({ view, random }) {
    const means = meansOf(view);
    const { kept, answers } = settleOffers(view, means.purse, () => coin(random));
    const orders = [
      ...kept,
      ...offer(view, means.purse, random),
      ...spendGold(view, means, random),
      ...deploy(view, means, random),
      ...move(view, means, random),
    ];
    return { actions: [{ type: "set", orders }, ...answers] };
  },
};

function offer(view: SeatView, purse: Goods, random: Random): Trade[] {
  // Only before any dealings this turn, so that two players never haggle without end.
  if (view.offers.length > 0 || random() >= OFFER_CHANCE) return [];
  const partner = pick(
    random,
    view.standings.filter(({ colour, regions }) => colour !== view.seat && regions > 0),
  ).colour;
  const [given = "gold", asked = "iron"] = shuffled(random, RESOURCES);
  const give = { gold: 0, iron: 0, food: 0, [given]: between(random, 0, purse[given]) };
  const get = { gold: 0, iron: 0, food: 0, [asked]: between(random, 1, MOST_ASKED) };
  pay(purse, give);
  return [{ type: "trade", partner, give, get }];
}

function spendGold(view: SeatView, { land, purse }: Means, random: Random): Order[] {
  const orders: Order[] = [];
  const undeveloped = land.filter((region) => !view.regions[region]?.developed);
  if (purse.gold >= DEVELOP_GOLD && undeveloped.length > 0 && coin(random)) {
    purse.gold -= DEVELOP_GOLD;
    orders.push({ type: "develop", region: pick(random, undeveloped) });
  }
  const open = view.rules.set === "campaign" ? land.filter((id) => (view.regions[id]?.walls ?? 0) < MOST_WALLS) : [];
  if (purse.gold >= WALL_GOLD && open.length > 0 && coin(random)) {
    purse.gold -= WALL_GOLD;
    orders.push({ type: "fortify", region: pick(random, open) });
  }
  if (purse.gold >= SPY_GOLD && random() < SPY_CHANCE) {
    orders.push({ type: "spy", region: between(random, 0, view.board.length - 1) });
  }
  return orders;
}

function deploy(view: SeatView, { land, purse, troops }: Means, random: Random): Order[] {
  const raised = between(random, 0, purse.iron);
  if (raised === 0) return [];
  const region = pick(random, land);
  if (view.rules.set === "classic") troops[region] = (troops[region] ?? 0) + raised;
  return [{ type: "deploy", region, troops: raised }];
}

function move(view: SeatView, { land, troops }: Means, random: Random): Order[] {
  const orders: Order[] = [];
  for (const from of land) {
    const leaving = between(random, 0, (troops[from] ?? 1) - 1);
    const ways = view.board[from]?.neighbours ?? [];
    if (leaving === 0 || ways.length === 0) continue;
    const march = { from, to: pick(random, ways), troops: leaving };
    const { owner } = view.regions[march.to] ?? {};
    const helps = view.rules.set === "campaign" && owner && owner !== view.seat && coin(random);
    orders.push(helps ? { type: "support", ally: owner, ...march } : { type: "move", ...march });
  }
  return orders;
}
