import { pick, type Random } from "../../../games/random.ts";
import { at } from "../../../games/territory/position.ts";
import { SPY_GOLD } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import type { Means } from "../means.ts";
import { withDuties } from "../promises.ts";
import { scriptedOrders } from "../scripted.ts";
import { isFittedFor } from "../search/fitted/forecast.ts";
import { FULL_BUDGET, type Plan, planTurn, type Stance } from "../search/plan.ts";
import { STANDARD_STYLE, type Style } from "../style.ts";

/** How well a player fights. Its diplomacy is the same at every level. */
export interface Level {
  budget: number;
  plan(view: SeatView, random: Random, given: { budget: number; stance: Stance; means: Means }): Plan;
}

/** A beginner's faults: it guards too little, waits too long to attack, and picks targets by fancy. */
const BEGINNER: Style = { ...STANDARD_STYLE, margin: 2, caution: 0.3, foresight: 0.5, overreach: 0, whim: 1.5 };
/** The chance that its gold goes on a look at a neighbour, and not on building. */
const CURIOSITY = 0.15;
/** The chance that it loses its nerve, and attacks nobody for a turn. */
const HESITATION = 0.3;
/** The share of its iron that it dares to spend in a turn. */
const THRIFT = 0.5;

const beginner = (hesitation: number): Level => ({
  budget: 0,
  plan(view, random, { stance, means }) {
    const ownerOf = (region: number) => view.regions[region]?.owner;
    const isOurs = (region: number): boolean => areAllied(view.rules, view.seat, ownerOf(region));
    const abroad = means.land.flatMap((id) => at(view.board, id).neighbours).filter((id) => !isOurs(id));
    const spies =
      means.purse.gold >= SPY_GOLD && abroad.length > 0 && view.turn < view.rules.lastTurn && random() < CURIOSITY;
    const { gold, iron, food } = means.purse;
    const purse = { gold: spies ? gold - SPY_GOLD : gold, iron: Math.ceil(THRIFT * iron), food };
    const hesitates = random() < hesitation;
    const mayEnter = (region: number): boolean =>
      isOurs(region) ||
      !(hesitates || stance.closed?.includes(region) || stance.spare.some((friend) => friend === ownerOf(region)));
    const wanted = scriptedOrders(view, BEGINNER, random, { ...means, purse }).filter(
      (order) => order.type !== "move" || mayEnter(order.to),
    );
    const orders = withDuties(view, stance.duties ?? [], wanted).filter(({ type }) => !spies || type !== "spy");
    if (spies) orders.push({ type: "spy", region: pick(random, abroad) });
    // It takes an attack for a region won, give or take.
    const attacked = new Set(orders.flatMap((order) => (order.type === "move" && !isOurs(order.to) ? order.to : [])));
    return { orders, value: attacked.size * 1.5 * random() };
  },
});

export const EASY = beginner(HESITATION);
/** For advice, since someone who asks what to do is not helped by a loss of nerve. */
export const EASY_BUT_STEADY = beginner(0);

export const CASUAL: Level = { budget: 12, plan: planTurn };
export const NORMAL: Level = { budget: 150, plan: planTurn };
export const HARD: Level = { budget: FULL_BUDGET / 10, plan: planTurn };

/** What a simulation with the fitted evaluation is charged, so that it thinks no longer than without. */
const FITTED_COST = 5;

export const EXPERT: Level = {
  budget: FULL_BUDGET,
  plan: (view, random, given) =>
    planTurn(
      view,
      random,
      isFittedFor(view.rules) ? { ...given, budget: given.budget / FITTED_COST, fitted: true } : given,
    ),
};

/** Somebody's weeks of play are in its hands, whatever the level of the table. */
export const CARETAKER: Level = { budget: FULL_BUDGET / 20, plan: planTurn };
