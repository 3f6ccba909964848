import type { Random } from "../../../games/random.ts";
import type { SeatView } from "../../../games/territory/view.ts";
import type { Means } from "../means.ts";
import { scriptedOrders } from "../scripted.ts";
import { FULL_BUDGET, type Plan, planTurn, type Stance } from "../search/plan.ts";
import { STANDARD_STYLE, type Style } from "../style.ts";

/** How well a player fights. Its diplomacy is the same at every level. */
export interface Level {
  budget: number;
  plan(view: SeatView, random: Random, given: { budget: number; stance: Stance; means: Means }): Plan;
}

/** A beginner's faults: it guards too little, looks no turn ahead, and picks targets by fancy. */
const BEGINNER: Style = { ...STANDARD_STYLE, margin: 1.2, caution: 0.3, foresight: 0, overreach: 0, whim: 1.5 };
/** The chance that it leaves its gold unspent for a turn. */
const FORGETFULNESS = 0.6;
/** The share of its iron that it dares to spend in a turn. */
const THRIFT = 0.5;

export const EASY: Level = {
  budget: 0,
  plan(view, random, { stance, means }) {
    const ownerOf = (region: number) => view.regions[region]?.owner;
    const purse = { ...means.purse, iron: Math.ceil(THRIFT * means.purse.iron) };
    const forgets = random() < FORGETFULNESS;
    const orders = scriptedOrders(view, BEGINNER, random, { ...means, purse }).filter((order) =>
      order.type === "move"
        ? !stance.spare.some((friend) => friend === ownerOf(order.to))
        : order.type !== "develop" || !forgets,
    );
    // It takes an attack for a region won, give or take.
    const attacked = new Set(
      orders.flatMap((order) => (order.type === "move" && ownerOf(order.to) !== view.seat ? order.to : [])),
    );
    return { orders, value: attacked.size * 1.5 * random() };
  },
};

export const NORMAL: Level = { budget: Math.round(FULL_BUDGET / 20), plan: planTurn };
export const HARD: Level = { budget: FULL_BUDGET, plan: planTurn };
