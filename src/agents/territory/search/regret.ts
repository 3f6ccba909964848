import type { Random } from "../../../games/random.ts";
import type { Order } from "../../../games/territory/order.ts";
import { addTo, at, type Side } from "../../../games/territory/position.ts";
import { habitOf, type Rival, type Trial, trialIn, type World } from "./world.ts";

/** Plays a trial with `orders` in the place of that side's, and says how good the outcome is for it. */
export type Payoff = (trial: Trial, side: Side, orders: readonly Order[]) => number;

export const SOLVE = { cunning: 0.25, uct: 0, explore: 2 };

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
  if (SOLVE.uct) return uct(side, choices, worlds, payoff, budget, random);
  const ours = choices.map(() => 0);
  const theirs = new Map<Rival, number[]>();
  const choose = (rival: Rival): number => {
    const regrets = theirs.get(rival);
    return regrets && random() < SOLVE.cunning ? draw(mixOf(regrets), random) : habitOf(rival, random);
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
  return at(choices, ours.indexOf(Math.max(...ours)));
}

function uct(
  side: Side,
  choices: readonly Order[][],
  worlds: readonly World[],
  payoff: Payoff,
  budget: number,
  random: Random,
): Order[] {
  const table = (n: number) => ({ n: new Array<number>(n).fill(0), s: new Array<number>(n).fill(0), t: 0 });
  const select = (t: ReturnType<typeof table>): number => {
    const u = t.n.map((n, i) =>
      n === 0 ? 1e9 + random() : at(t.s, i) / n + SOLVE.explore * Math.sqrt(Math.log(t.t) / n),
    );
    return u.indexOf(Math.max(...u));
  };
  const ours = table(choices.length);
  const theirs = new Map(worlds.flatMap((w) => w.rivals.map((r) => [r, table(r.choices.length)] as const)));
  const base = new Map<World, number>();
  for (let round = 0; round < budget; round++) {
    const world = at(worlds, Math.floor(random() * worlds.length));
    const picked: [Rival, number][] = [];
    const trial = trialIn(
      world,
      (r) => {
        const c = random() < SOLVE.cunning ? select(theirs.get(r) ?? ours) : habitOf(r, random);
        picked.push([r, c]);
        return c;
      },
      random,
    );
    const mine = select(ours);
    trial.orders[side] = at(choices, mine);
    const v = payoff(trial, side, at(choices, mine));
    const b = base.get(world) ?? v;
    base.set(world, b + 0.2 * (v - b));
    addTo(ours.n, mine, 1);
    addTo(ours.s, mine, v - b);
    ours.t++;
    for (const [r, c] of picked) {
      const t = theirs.get(r) ?? ours;
      if (r.choices.length === 1) continue;
      addTo(t.n, c, 1);
      addTo(t.s, c, payoff(trial, r.side, at(r.choices, c)));
      t.t++;
    }
  }
  return at(choices, ours.n.indexOf(Math.max(...ours.n)));
}
