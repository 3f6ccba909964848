import { ESTIMATE_RANGES, type Estimate, HIGHEST_ROLL, LOWEST_ROLL, type Terrain } from "../rules.ts";
import { attackStrength, defenceStrength } from "../turn/battle.ts";

const ROLLS = HIGHEST_ROLL - LOWEST_ROLL + 1;

/** Exact: for each of the attacker's rolls, it counts the defender's that lose to it. */
export function winChance(attackers: number, defenders: number, terrain: Terrain, walls = 0): number {
  const perPoint = defenceStrength(defenders, 1, terrain, walls);
  if (attackStrength(attackers, HIGHEST_ROLL) <= perPoint * LOWEST_ROLL) return 0;
  if (attackStrength(attackers, LOWEST_ROLL) > perPoint * HIGHEST_ROLL) return 1;
  let wins = 0;
  for (let own = LOWEST_ROLL; own <= HIGHEST_ROLL; own++) {
    const leastThatHolds = Math.ceil(attackStrength(attackers, own) / perPoint);
    wins += Math.min(ROLLS, Math.max(0, leastThatHolds - LOWEST_ROLL));
  }
  return wins / ROLLS ** 2;
}

/** Exact, for a battle of any number of sides. The defender comes first, and a tie goes to the earlier side. */
export function sideChances(troops: readonly number[], terrain: Terrain, walls = 0): number[] {
  const rolls = Array.from({ length: ROLLS }, (_, index) => LOWEST_ROLL + index);
  const strengths = troops.map((count, place) =>
    rolls.map((roll) => (place === 0 ? defenceStrength(count, roll, terrain, walls) : attackStrength(count, roll))),
  );
  return strengths.map((own, place) => {
    let wins = 0;
    for (const strength of own) {
      const beaten = (theirs: number[], other: number): number =>
        theirs.filter((rival) => (other < place ? strength > rival : strength >= rival)).length;
      wins += strengths.reduce((ways, theirs, other) => (other === place ? ways : ways * beaten(theirs, other)), 1);
    }
    return wins / ROLLS ** troops.length;
  });
}

export type Odds = readonly [worst: number, best: number];

/** Across all that an estimate can stand for, supposing that the garrison stays as it was seen. */
export function oddsAgainst(attackers: number, seen: number | Estimate, terrain: Terrain, walls = 0): Odds {
  const [fewest, most] = typeof seen === "number" ? [seen, seen] : ESTIMATE_RANGES[seen];
  return [winChance(attackers, most, terrain, walls), winChance(attackers, fewest, terrain, walls)];
}
