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

/** By cell. */
export function headCounts(places: readonly number[], cells: number): Pair<number>[] {
  // Not Array.from, which is several times slower, and an experiment counts heads millions of times.
  const counts = new Array<number>(cells).fill(0).map((): Pair<number> => [0, 0]);
  places.forEach((cell, player) => {
    const count = counts[cell];
    if (count) count[sideOf(player)]++;
  });
  return counts;
}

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
  const attacks = headCounts(
    places.map((cell, player) => (votes[player] === "attack" ? cell : NOWHERE)),
    rules.length,
  );
  const holds = headCounts(
    places.map((cell, player) => (votes[player] === "hold" ? cell : NOWHERE)),
    rules.length,
  );
  const present = headCounts(places, rules.length);
  return rules.map((rule, cell) => {
    const decide = (side: 0 | 1): Vote => {
      const [ayes = 0, noes = 0] = [attacks[cell]?.[side], holds[cell]?.[side]];
      // Tossed whether it is needed or not, so that one team's tie does not shift another's coin.
      const heads = coins() < 0.5;
      return ayes > noes || (ayes === noes && ayes > 0 && heads) ? "attack" : "hold";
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
