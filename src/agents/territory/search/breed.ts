import type { Random } from "../../../games/random.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { at } from "../../../games/territory/position.ts";
import { mutated } from "./candidates.ts";
import type { Scope } from "./scheme.ts";
import type { Trial } from "./world.ts";

interface Entrant {
  orders: Order[];
  /** By trial. */
  results: number[];
  total: number;
}

const FINALISTS = 6;
const FEWEST_TRIALS = 3;
/** The spread, in VP, that luck alone puts between two candidates in one trial. */
const LUCK = 1;

const keyOf = (orders: readonly Order[]): string => {
  let key = "";
  for (const order of orders) {
    if (order.type === "move") key += `m${order.from},${order.to},${order.troops}`;
    else if (order.type === "deploy") key += `t${order.region},${order.troops}`;
    else if (order.type === "support") key += `${order.ally}${order.from},${order.to},${order.troops}`;
    else if (order.type !== "trade") key += `${order.type}${order.region}`;
  }
  return key;
};

/** Tries the seeds, then mutations of the best so far, until `budget` simulations are spent. Returns the best first. */
export function breed(
  seeds: readonly Order[][],
  scope: Scope,
  trials: readonly Trial[],
  score: (trial: Trial, orders: readonly Order[]) => number,
  budget: number,
  random: Random,
): Order[][] {
  const best: Entrant[] = [];
  const tried = new Set<string>();
  for (let number = 0, spent = 0; number === 0 || spent < budget; number++) {
    const orders = seeds[number] ?? mutated(at(best, Math.floor(best.length * random() ** 3)).orders, scope, random);
    const key = keyOf(orders);
    if (tried.has(key)) {
      // Charged, so that a seat with few things to try still comes to an end.
      spent++;
      continue;
    }
    tried.add(key);
    const entrant: Entrant = { orders, results: [], total: 0 };
    let behind = 0;
    for (const trial of trials) {
      const result = score(trial, orders);
      behind += (best[0]?.results[entrant.results.length] ?? result) - result;
      entrant.total += result;
      const played = entrant.results.push(result);
      // Most mutations are plainly bad, and a few trials show it.
      if (played >= FEWEST_TRIALS && behind > LUCK * Math.sqrt(played)) break;
    }
    spent += entrant.results.length;
    if (entrant.results.length < trials.length) continue;
    best.push(entrant);
    best.sort((a, b) => b.total - a.total).splice(FINALISTS);
  }
  return best.map(({ orders }) => orders);
}
