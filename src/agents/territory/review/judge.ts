import { mean } from "simple-statistics";
import { type Random, streamFor } from "../../../games/random.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { addTo, at, sideOf } from "../../../games/territory/position.ts";
import { areSidesAllied } from "../../../games/territory/teams.ts";
import { estateOf } from "../../../games/territory/turn/economy.ts";
import { type ResolvedTurn, resolveTurn } from "../../../games/territory/turn/resolve.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { informed } from "../recollection.ts";
import { leadOf, standingsOf, weightsFor } from "../search/evaluate.ts";
import { insightOf } from "../search/insight.ts";
import { planTurn } from "../search/plan.ts";
import type { Trial } from "../search/world.ts";
import { footingOf } from "./footing.ts";
import { trialFor } from "./trials.ts";

/** What some orders come to, on average over the imagined turns. */
export interface Prospect {
  orders: Order[];
  /** By region, the chance that the seat or its team has it afterwards. */
  holds: number[];
  troops: number;
  /** The chances that the match is won outright in this turn, by the seat's side and by another. */
  wins: number;
  loses: number;
}

export interface Judgement {
  given: Prospect;
  best: Prospect;
  /** By how much `best` beats `given`, in the search's VP. */
  gap: number;
  /** The gap is large, and beyond what the choice of worlds could explain. */
  isClear: boolean;
  /** From 1 where the sides stand level, down towards 0 where the match is as good as decided. */
  openness: number;
}

export interface Effort {
  /** Simulations for the search. */
  budget: number;
  /** Imagined turns for the comparison. */
  trials: number;
  /** In what share of them a neighbour plans its turn, which is most of their cost. */
  cunning: number;
}

/** In VP, and in standard errors. The search is itself only an estimate, so a small gap is a matter of taste. */
const CLEAR = { gap: 1.5, errors: 3 };
/** An outright win is worth 100 VP, and a rare one would drown out all else. */
const WIDEST_GAP = 12;
/** An order that adds less, in VP, would only lengthen the advice. */
const TRIFLE = 0.1;

/** Compares a turn's orders with the search's, from that turn's view and nothing else. */
export function judge(shown: SeatView, dealingsKnown: boolean, key: string, effort: Effort): Judgement {
  const footing = footingOf(shown, dealingsKnown);
  const { given, means, stance } = footing;
  const view = informed(shown, {});
  const { board, rules, seat } = view;
  const own = sideOf(seat);
  const weights = weightsFor(view, stance.trusted);
  const insight = insightOf(view);
  const dice = (purpose: string): Random => streamFor(key, `${view.turn}/${effort.budget}/${purpose}`);
  const imagined = (count: number, random: Random): Trial[] =>
    Array.from({ length: count }, () => trialFor(view, footing, effort.cunning, random));
  const play = (trials: readonly Trial[], chosen: readonly Order[]): ResolvedTurn[] =>
    trials.map(({ position, orders, rolls }) =>
      resolveTurn(board, position, orders.with(own, chosen), rolls, undefined, rules),
    );
  const leads = (results: readonly ResolvedTurn[], chosen: readonly Order[]): number[] =>
    results.map((result) => leadOf(standingsOf(board, result, weights), own, weights) + insight(chosen));

  let best = planTurn(view, dice("plan"), { budget: effort.budget, stance, means }).orders;
  const rehearsals = imagined(Math.ceil(effort.trials / 5), dice("trim"));
  const worth = (chosen: readonly Order[]): number => mean(leads(play(rehearsals, chosen), chosen));
  let bar = worth(best);
  for (const order of best.filter((it) => it.type === "move" || it.type === "spy")) {
    const isDuty = "to" in order && stance.duties?.some((duty) => "to" in duty && duty.to === order.to);
    const without = best.filter((other) => other !== order);
    const left = worth(without);
    if (!isDuty && left > bar - TRIFLE) [best, bar] = [without, left];
  }

  // Fresh worlds: those that chose the plan would flatter it.
  const trials = imagined(effort.trials, dice("compare"));
  const [asGiven, asBest] = [play(trials, given), play(trials, best)];
  const [theirs, ours] = [leads(asGiven, given), leads(asBest, best)];
  const gaps = ours.map((lead, trial) => Math.max(-WIDEST_GAP, Math.min(WIDEST_GAP, lead - at(theirs, trial))));
  const gap = mean(gaps);
  const error = Math.sqrt(mean(gaps.map((it) => (it - gap) ** 2)) / (gaps.length - 1));
  const before = trials.map(({ position }) => ({ position, ending: undefined }));
  return {
    given: prospectOf(view, given, asGiven),
    best: prospectOf(view, best, asBest),
    gap,
    isClear: gap >= Math.max(CLEAR.gap, CLEAR.errors * error),
    openness: 1 / Math.cosh(mean(leads(before, [])) / (4 * weights.doubt)) ** 2,
  };
}

function prospectOf({ board, rules, seat }: SeatView, orders: Order[], results: readonly ResolvedTurn[]): Prospect {
  const own = sideOf(seat);
  const held = board.map(() => 0);
  for (const { position } of results)
    for (const [id, owner] of position.owners.entries()) addTo(held, id, Number(areSidesAllied(rules, own, owner)));
  // A win on points turns on gold and building that the view hardly shows.
  const outright = results.flatMap(({ ending }) => (ending && ending.by !== "points" ? ending : []));
  const won = outright.filter(({ winners }) => winners.includes(seat)).length;
  return {
    orders,
    holds: held.map((count) => count / results.length),
    troops: mean(results.map(({ position }) => estateOf(board, position, own).army)),
    wins: won / results.length,
    loses: (outright.length - won) / results.length,
  };
}
