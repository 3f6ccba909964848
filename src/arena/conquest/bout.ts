import { type Lore, type Strategy, voteOf } from "../../agents/conquest/strategy.ts";
import type { Options } from "../../games/conquest/options.ts";
import { bestVote, type Rule } from "../../games/conquest/rules.ts";
import { seatAt } from "../../games/conquest/seats.ts";
import {
  clashes,
  dice,
  headCounts,
  type Pair,
  type Strength,
  scatter,
  sideOf,
  strengthOf,
  type Verdict,
  verdictAfter,
} from "../../games/conquest/world.ts";
import { streamFor } from "../../games/random.ts";

export interface Fighter {
  strategy: Strategy;
  lore: Lore;
}

/** How things stand after a stage. The votes are counted from the game's start. */
export interface StageTally extends Strength {
  stage: number;
  /** Votes cast where the rule favoured someone, and how many of those were the better one. */
  decisive: Pair<number>;
  right: Pair<number>;
}

export interface Bout {
  verdict: Verdict;
  /** From stage 0 to the last. */
  tallies: StageTally[];
  /** By player, at the end. */
  points: number[];
}

/**
 * A whole game on the bare world, without the views and JSON of a match. The fighters are in player order, and their
 * lore is left as the game leaves it. An undefined one is an empty seat.
 */
export function playBout(
  options: Options,
  rules: readonly Rule[],
  fighters: readonly (Fighter | undefined)[],
  seed: string,
): Bout {
  const points = fighters.map((fighter) => (fighter ? options.points : 0));
  const players = fighters.map(
    (fighter, player) => fighter && { ...fighter, coin: streamFor(seed, `agent/${seatAt(player)}`) },
  );
  const decisive: Pair<number> = [0, 0];
  const right: Pair<number> = [0, 0];
  const tallyAt = (stage: number): StageTally => {
    const strength = strengthOf(points);
    return { stage, living: strength.living, points: strength.points, decisive: [...decisive], right: [...right] };
  };
  const tallies = [tallyAt(0)];
  for (let stage = 1; ; stage++) {
    const places = scatter(points, options.cells, dice.cells(seed, stage));
    const heads = headCounts(places, options.cells);
    const votes = places.map((cell, index) => {
      const player = players[index];
      const counts = cell < 0 ? undefined : heads[cell];
      if (!player || !counts) return null;
      const sight = { cell, friends: counts[sideOf(index)], enemies: counts[sideOf(index + 1)] };
      return voteOf(player.strategy, player.lore, sight, player.coin);
    });
    const fought = clashes(rules, places, votes, dice.coins(seed, stage));
    places.forEach((cell, index) => {
      if (cell < 0) return;
      const [player, clash, rule] = [players[index], fought[cell], rules[cell]];
      if (!player || !clash || !rule) return;
      const side = sideOf(index);
      const [friends, enemies, gain] = [clash.counts[side], clash.counts[sideOf(index + 1)], clash.points[side]];
      player.strategy.learn(player.lore, { cell, friends, enemies, action: clash.actions[side], points: gain });
      points[index] = (points[index] ?? 0) + gain;
      const best = bestVote(rule, friends, enemies);
      if (best) decisive[side]++;
      if (best === votes[index]) right[side]++;
    });
    const tally = tallyAt(stage);
    tallies.push(tally);
    const verdict = verdictAfter(stage, tally, options);
    if (verdict) return { verdict, tallies, points };
  }
}
