import { shuffled, streamFor } from "../../games/random.ts";

/** The entrants at one table, by seat, as places in the list of them. */
export type Table = readonly number[];

interface Plan {
  tables: Table[];
  /** By entrant. */
  sat: number[];
  /** By pair of entrants: how often they have been rivals, and teammates. */
  met: [rivals: number[], mates: number[]];
}

/** Each table depends on those before it, so they are kept. */
const plans = new Map<string, Plan>();

/** Each is a fresh shuffle, improved until no swap helps. More even out the meetings little further. */
const ATTEMPTS = 6;

/**
 * Who sits at the table with this number, when there are more entrants than seats. Those who have sat least sit next,
 * and among them those who have met least. It does not depend on how many tables follow, so a run can be made longer.
 * `sides` has each seat's team, or its own name.
 */
export function tableAt(entrants: number, sides: readonly string[], number: number): Table {
  const key = `${entrants} ${sides}`;
  const zeros = (length: number): number[] => Array(length).fill(0);
  const plan = plans.get(key) ?? {
    tables: [],
    sat: zeros(entrants),
    met: [zeros(entrants ** 2), zeros(entrants ** 2)],
  };
  plans.set(key, plan);
  for (;;) {
    const table = plan.tables[number];
    if (table) return table;
    enter(plan, sides, nextTable(plan, sides));
  }
}

function enter({ tables, sat, met }: Plan, sides: readonly string[], table: Table): void {
  tables.push(table);
  for (const [seat, one] of table.entries()) {
    sat[one] = (sat[one] ?? 0) + 1;
    for (const [place, other] of table.entries()) {
      const counts = met[sides[seat] === sides[place] ? 1 : 0];
      const pair = one * sat.length + other;
      if (one !== other) counts[pair] = (counts[pair] ?? 0) + 1;
    }
  }
}

function nextTable({ tables, sat, met }: Plan, sides: readonly string[]): Table {
  const random = streamFor("tables", String(tables.length));
  // One more sitting outweighs any number of meetings.
  const sitting = sides.length ** 2 * (tables.length + 1);
  /** `order` has every entrant: the seated, then the rest, who cost nothing. */
  const costAt = (order: readonly number[], seat: number): number => {
    if (seat >= sides.length) return 0;
    const one = order[seat] ?? 0;
    let cost = sitting * (sat[one] ?? 0);
    for (let place = 0; place < sides.length; place++)
      cost += met[sides[seat] === sides[place] ? 1 : 0][one * sat.length + (order[place] ?? 0)] ?? 0;
    return cost;
  };
  const attempts = Array.from({ length: ATTEMPTS }, () => {
    const order = improved(shuffled(random, [...sat.keys()]), sides.length, costAt);
    return { order, cost: sides.reduce((sum, _, seat) => sum + costAt(order, seat), 0) };
  });
  return attempts.reduce((best, other) => (other.cost < best.cost ? other : best)).order.slice(0, sides.length);
}

function improved(order: number[], seats: number, costAt: (order: number[], seat: number) => number): number[] {
  const swap = (one: number, other: number): void => {
    [order[one], order[other]] = [order[other] ?? 0, order[one] ?? 0];
  };
  for (let changed = true; changed; ) {
    changed = false;
    for (let seat = 0; seat < seats; seat++) {
      for (let other = seat + 1; other < order.length; other++) {
        const before = costAt(order, seat) + costAt(order, other);
        swap(seat, other);
        if (costAt(order, seat) + costAt(order, other) < before) changed = true;
        else swap(seat, other);
      }
    }
  }
  return order;
}
