import type { Random } from "../../../games/random.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { at, type Side, sideOf } from "../../../games/territory/position.ts";
import { type ResolvedTurn, resolveTurn } from "../../../games/territory/turn/resolve.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { type Means, meansOf } from "../means.ts";
import { scriptedOrders } from "../scripted.ts";
import { STANDARD_STYLE } from "../style.ts";
import { breed } from "./breed.ts";
import { randomStyle } from "./candidates.ts";
import { leadOf, standingsOf, weightsFor } from "./evaluate.ts";
import { forecasterFor } from "./fitted/forecast.ts";
import { insightOf } from "./insight.ts";
import { type Payoff, solve } from "./regret.ts";
import { ordersOf, schemeOf, scopeOf } from "./scheme.ts";
import type { Stance } from "./stance.ts";
import { habitOf, imagine, type Trial, trialIn } from "./world.ts";

export type { Stance };

export interface Plan {
  orders: Order[];
  /**
   * The lead, in VP, that the turn is expected to gain. A target adds nothing to it, so stances compare fairly, and most
   * closely when each is planned with a `random` of the same seed.
   */
  value: number;
}

interface Terms {
  budget: number;
  stance?: Stance;
  /** What is left after the trades that it has promised. */
  means?: Means;
  /** It judges a position by the evaluation fitted in self-play, which takes longer than the rules of thumb. */
  fitted?: boolean;
}

/** Simulations a turn. */
export const FULL_BUDGET = 15_000;

/** What a VP of harm to the target is worth, on top of what it does for our lead. */
const GRUDGE = 0.4;
/** The share of the budget that finds candidates. The rest chooses among them. */
const BREEDING_SHARE = 0.7;
/** As multiples of the budget's square root. */
const TRIALS = 0.3;
const SEEDS = 0.2;

/** A turn's orders but for trades. */
export function planTurn(
  view: SeatView,
  random: Random,
  { budget, stance = { spare: [] }, means = meansOf(view), fitted }: Terms,
): Plan {
  if (means.land.length === 0) return { orders: [], value: 0 };
  const { board, rules } = view;
  const own = sideOf(view.seat);
  const weights = weightsFor(view, stance.trusted);
  const forecast = fitted && forecasterFor(view, stance.trusted);
  const judge = (turn: ResolvedTurn): number[] =>
    forecast && !turn.ending ? forecast(turn.position) : standingsOf(board, turn, weights);
  const simulate = ({ position, orders, rolls }: Trial, side: Side, chosen: readonly Order[]): number[] =>
    judge(resolveTurn(board, position, orders.with(side, chosen), rolls, undefined, rules));
  const insight = insightOf(view);
  const payoff: Payoff = (trial, side, chosen) => {
    const standings = simulate(trial, side, chosen);
    const grudge = side === own && stance.target ? GRUDGE * at(standings, sideOf(stance.target)) : 0;
    return leadOf(standings, side, weights) - grudge + (side === own ? insight(chosen) : 0);
  };

  // A larger budget goes in equal parts to more candidates and to more trials of each.
  const breadth = Math.sqrt(Math.max(1, budget));
  const trialCount = Math.ceil(TRIALS * breadth);
  const worlds = Array.from({ length: 2 * trialCount }, () => imagine(view, means, stance, random));
  const trials = worlds.map((world) => trialIn(world, (rival) => habitOf(rival, random), random));

  const scope = scopeOf(view, means, stance);
  const seeds = Array.from({ length: Math.ceil(SEEDS * breadth) }, (_, place) => {
    const style = place === 0 ? STANDARD_STYLE : randomStyle(random);
    return ordersOf(schemeOf(scriptedOrders(view, style, random, means)), scope);
  });
  const score = (trial: Trial, chosen: readonly Order[]): number => payoff(trial, own, chosen);
  const finalists = breed(seeds, scope, trials.slice(0, trialCount), score, BREEDING_SHARE * budget, random);
  const orders = solve(own, finalists, worlds.toReversed(), payoff, (1 - BREEDING_SHARE) * budget, random);

  let gain = 0;
  for (const trial of trials) {
    const before = judge({ position: trial.position, ending: undefined });
    gain += leadOf(simulate(trial, own, orders), own, weights) - leadOf(before, own, weights);
  }
  return { orders, value: gain / trials.length };
}
