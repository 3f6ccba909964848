import { between, pick, type Random, shuffled, streamFor } from "../random.ts";
import type { Options } from "./options.ts";
import { pointsFor, RULES, type Rule, type Vote, WINNING_RATIO_TENTHS } from "./rules.ts";

// Players are numbered with the teams in turn, so that a lobby fills evenly and can grow at its end.

export type Pair<T> = [sun: T, moon: T];
export const sideOf = (player: number): 0 | 1 => (player % 2 === 0 ? 0 : 1);

/** The cell of a dead player. */
export const NOWHERE = -1;

/** Each use of chance has its own stream, so that a match can resume at any stage. */
export const dice = {
  rules: (seed: string): Random => streamFor(seed, "rules"),
  cells: (seed: string, stage: number): Random => streamFor(seed, `cells/${stage}`),
  coins: (seed: string, stage: number): Random => streamFor(seed, `coins/${stage}`),
};

export function dealRules({ preset, cells }: Options, random: Random): Rule[] {
  if (preset === "party") return Array.from({ length: cells }, () => pick(random, RULES));
  const packs = Array.from({ length: Math.ceil(cells / RULES.length) }, () => shuffled(random, RULES));
  return shuffled(random, packs.flat().slice(0, cells));
}

/** Each player's cell. The dead draw too, so that where someone is sent never depends on who else lives. */
export const scatter = (points: readonly number[], cells: number, random: Random): number[] =>
  points.map((held) => {
    const cell = between(random, 0, cells - 1);
    return held > 0 ? cell : NOWHERE;
  });

/** By cell, the sum over each side's players there. Plain loops, since an experiment does this millions of times. */
function sums(places: readonly number[], cells: number, worth: (player: number) => number): Pair<number>[] {
  const totals: Pair<number>[] = [];
  for (let cell = 0; cell < cells; cell++) totals.push([0, 0]);
  for (let player = 0; player < places.length; player++) {
    const cell = places[player] ?? NOWHERE;
    // Reading an array at -1 is many times slower than this test.
    const total = cell === NOWHERE ? undefined : totals[cell];
    if (total) total[sideOf(player)] += worth(player);
  }
  return totals;
}

/** By cell. */
export const headCounts = (places: readonly number[], cells: number): Pair<number>[] => sums(places, cells, () => 1);

export interface Clash {
  counts: Pair<number>;
  actions: Pair<Vote>;
  points: Pair<number>;
}

/** What happens in each cell. A vote of null abstains. */
export function clashes(
  rules: readonly Rule[],
  places: readonly number[],
  votes: readonly (Vote | null)[],
  coins: Random,
): Clash[] {
  const margins = sums(places, rules.length, (player) => (votes[player] === "attack" ? 1 : votes[player] ? -1 : 0));
  const cast = sums(places, rules.length, (player) => (votes[player] ? 1 : 0));
  const present = headCounts(places, rules.length);
  return rules.map((rule, cell) => {
    const decide = (side: 0 | 1): Vote => {
      const margin = margins[cell]?.[side] ?? 0;
      // Tossed whether it is needed or not, so that one team's tie does not shift another's coin.
      const heads = coins() < 0.5;
      return margin > 0 || (margin === 0 && cast[cell]?.[side] && heads) ? "attack" : "hold";
    };
    const [sun, moon] = [decide(0), decide(1)];
    const [suns, moons] = present[cell] ?? [0, 0];
    return {
      counts: [suns, moons],
      actions: [sun, moon],
      points: [pointsFor(rule, suns, moons, sun, moon), pointsFor(rule, moons, suns, moon, sun)],
    };
  });
}

export interface Strength {
  living: Pair<number>;
  /** Of the living. */
  points: Pair<number>;
}

export function strengthOf(points: readonly number[]): Strength {
  const strength: Strength = { living: [0, 0], points: [0, 0] };
  points.forEach((held, player) => {
    if (held <= 0) return;
    strength.living[sideOf(player)]++;
    strength.points[sideOf(player)] += held;
  });
  return strength;
}

export interface Verdict {
  by: "wipe-out" | "almost-double" | "survivors" | "points" | "draw";
  /** Null in a draw. */
  side: 0 | 1 | null;
}

const ahead = ([sun, moon]: Pair<number>): Verdict["side"] => (sun === moon ? null : sun > moon ? 0 : 1);

/** After a stage. Undefined while the game goes on. */
export function verdictAfter(stage: number, { living, points }: Strength, options: Options): Verdict | undefined {
  const [most, fewest] = [Math.max(...living), Math.min(...living)];
  const side = ahead(living);
  if (fewest === 0) return { by: side === null ? "draw" : "wipe-out", side };
  if (stage >= options.checkFrom && 10 * most >= WINNING_RATIO_TENTHS * fewest) return { by: "almost-double", side };
  if (stage < options.lastStage) return undefined;
  if (side !== null) return { by: "survivors", side };
  return { by: ahead(points) === null ? "draw" : "points", side: ahead(points) };
}
