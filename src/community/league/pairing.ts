import { between, type Random, shuffled } from "../../games/random.ts";

/** Each of a round's tables, as its players' numbers. */
export type Pairing = number[][];

/** A swap costs as much as a table is large, and the whole search must not keep an answer waiting. */
const WORK = 1_200_000;
/** At first a swap that adds one repeat is kept once in 9 tries, which leads out of dead ends, and at last once in 150. */
const [HOTTEST, COOLEST] = [0.45, 0.2];
/** Sharing out the tables that have computers matters less than not meeting the same person again. */
const COMPUTER_WEIGHT = 1 / 8;

/** As few tables as hold them all, as even as can be. */
function dealt(count: number, size: number, random: Random): Pairing {
  const tables: Pairing = Array.from({ length: Math.ceil(count / size) }, () => []);
  for (const [at, player] of shuffled(random, [...Array(count).keys()]).entries())
    tables[at % tables.length]?.push(player);
  return tables;
}

/** How often each pair of players, and each player and the computers, have met. A pair's nth meeting costs n - 1. */
function meetings(count: number, size: number): (player: number, table: readonly number[], change: 1 | -1) => number {
  const met = new Int32Array((count + 1) ** 2);
  const meet = (a: number, b: number, change: 1 | -1): number => {
    const at = Math.min(a, b) * (count + 1) + Math.max(a, b);
    const before = met[at] ?? 0;
    met[at] = before + change;
    return change === 1 ? before : 1 - before;
  };
  return (player, table, change) => {
    let cost = table.length < size ? COMPUTER_WEIGHT * meet(player, count, change) : 0;
    for (const other of table) if (other !== player && other >= 0) cost += meet(player, other, change);
    return cost;
  };
}

/**
 * The next round's tables. All the rounds that are left are searched together, by swapping two players at a time, since
 * a round that is good by itself can leave no good one after it.
 */
export function pairRound(
  players: readonly number[],
  size: number,
  earlier: readonly Pairing[],
  roundsLeft: number,
  random: Random,
): Pairing {
  const count = players.length;
  const note = meetings(count, size);
  /** Seats a table's players one by one. -1 is an empty seat, or that of someone who has dropped out. */
  function noteTable(table: readonly number[]): number {
    const seated = table.map(() => -1);
    let cost = 0;
    for (const [at, player] of table.entries()) {
      if (player >= 0) cost += note(player, seated, 1);
      seated[at] = player;
    }
    return cost;
  }
  for (const table of earlier.flat()) noteTable(table.map((number) => players.indexOf(number)));
  const plan = Array.from({ length: roundsLeft }, () => dealt(count, size, random));
  let cost = plan.flat().reduce((sum, table) => sum + noteTable(table), 0);
  let best = { cost, tables: structuredClone(plan[0] ?? []) };

  function swap(one: number[], at: number, other: number[], to: number): number {
    const [a = 0, b = 0] = [one[at], other[to]];
    const saved = note(a, one, -1) + note(b, other, -1);
    [one[at], other[to]] = [b, a];
    return saved + note(b, one, 1) + note(a, other, 1);
  }

  const steps = WORK / size;
  const any = (length: number): number => between(random, 0, length - 1);
  for (let step = 0; step < steps && best.cost > 0 && count > size; step++) {
    const tables = plan[any(roundsLeft)] ?? [];
    const [one, other] = [tables[any(tables.length)], tables[any(tables.length)]];
    if (!one || !other || one === other) continue;
    const [at, to] = [any(one.length), any(other.length)];
    const change = swap(one, at, other, to);
    const temperature = HOTTEST + ((COOLEST - HOTTEST) * step) / steps;
    cost += change > 0 && random() > Math.exp(-change / temperature) ? change + swap(one, at, other, to) : change;
    if (cost < best.cost) best = { cost, tables: structuredClone(plan[0] ?? []) };
  }
  return best.tables.map((table) => table.flatMap((index) => players[index] ?? []));
}
