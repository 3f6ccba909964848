import type { Random } from "../../../games/random.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { addTo, at, type Side } from "../../../games/territory/position.ts";
import { habitOf, type Rival, type Trial, trialIn, type World } from "./world.ts";

/** Plays a trial with `orders` in the place of that side's, and says how good the outcome is for it. */
export type Payoff = (trial: Trial, side: Side, orders: readonly Order[]) => number;

/** How often a rival plays by its table. Otherwise it follows habit, since nobody real plays an equilibrium. */
const CUNNING = 0.25;

/** Each choice in proportion to how much it is regretted. */
function mixOf(regrets: readonly number[]): number[] {
  const total = regrets.reduce((sum, regret) => sum + Math.max(0, regret), 0);
  return regrets.map((regret) => (total > 0 ? Math.max(0, regret) / total : 1 / regrets.length));
}

function draw(mix: readonly number[], random: Random): number {
  let left = random();
  for (const [choice, share] of mix.entries()) {
    left -= share;
    if (left < 0) return choice;
  }
  return 0;
}

function regret(regrets: number[], payoffs: readonly number[]): void {
  const expected = mixOf(regrets).reduce((sum, share, choice) => sum + share * at(payoffs, choice), 0);
  for (const [choice, payoff] of payoffs.entries()) addTo(regrets, choice, payoff - expected);
}

/**
 * Regret matching. We cannot tell the worlds apart, so we have one table for them all; a rival knows its own position,
 * and has a table in each.
 */
export function solve(
  side: Side,
  choices: readonly Order[][],
  worlds: readonly World[],
  payoff: Payoff,
  budget: number,
  random: Random,
): Order[] {
  const ours = choices.map(() => 0);
  const theirs = new Map<Rival, number[]>();
  const choose = (rival: Rival): number => {
    const regrets = theirs.get(rival);
    return regrets && random() < CUNNING ? draw(mixOf(regrets), random) : habitOf(rival, random);
  };
  for (let round = 0, spent = 0; spent < budget; round++) {
    const world = at(worlds, round % worlds.length);
    const trial = trialIn(world, choose, random);
    trial.orders[side] = at(choices, draw(mixOf(ours), random));
    regret(
      ours,
      choices.map((orders) => payoff(trial, side, orders)),
    );
    spent += choices.length;

    const rival = world.rivals[Math.floor(random() * world.rivals.length)];
    if (!rival || rival.choices.length === 1) continue;
    const regrets = theirs.get(rival) ?? rival.choices.map(() => 0);
    theirs.set(rival, regrets);
    regret(
      regrets,
      rival.choices.map((orders) => payoff(trial, rival.side, orders)),
    );
    spent += rival.choices.length;
  }
  // The sampled worlds already make the choice hard to foresee, so it takes the best and does not draw.
  return at(choices, ours.indexOf(Math.max(...ours)));
}
