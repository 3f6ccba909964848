import { attackStrength, defenceStrength } from "./battle.ts";
import { ESTIMATE_RANGES, type Estimate, HIGHEST_ROLL, LOWEST_ROLL, type Terrain } from "./rules.ts";

const ROLLS = HIGHEST_ROLL - LOWEST_ROLL + 1;

/** Exact: every pair of rolls is counted. */
export function winChance(attackers: number, defenders: number, terrain: Terrain): number {
  let wins = 0;
  for (let own = LOWEST_ROLL; own <= HIGHEST_ROLL; own++) {
    for (let theirs = LOWEST_ROLL; theirs <= HIGHEST_ROLL; theirs++) {
      if (attackStrength(attackers, own) > defenceStrength(defenders, theirs, terrain)) wins++;
    }
  }
  return wins / ROLLS ** 2;
}

export type Odds = readonly [worst: number, best: number];

/** Across all that an estimate can stand for, supposing that the garrison stays as it was seen. */
export function oddsAgainst(attackers: number, seen: number | Estimate, terrain: Terrain): Odds {
  const [fewest, most] = typeof seen === "number" ? [seen, seen] : ESTIMATE_RANGES[seen];
  return [winChance(attackers, most, terrain), winChance(attackers, fewest, terrain)];
}
