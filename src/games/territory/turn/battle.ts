import {
  DEFENCE_TENTHS,
  LOSER_LOSS_PERCENT,
  type Rules,
  SUPPORT_WEIGHT,
  type Terrain,
  WALL_TENTHS,
  WINNER_LOSS_PERCENT,
} from "../rules.ts";

/** Strengths are in thousandths of a troop, so that they are whole: a percentage times tenths of defence. */
export const attackStrength = (troops: number, roll: number): number => troops * roll * 10;

/** What a battle reckons with. Open gates count as a wall less, even where there is none. */
export const wallsThatCount = ({ walls = 0, opened }: { walls?: number; opened?: boolean }): number =>
  opened ? walls - 1 : walls;

/** Never less than on open ground. */
export const defenceTenths = (terrain: Terrain, walls = 0): number =>
  Math.max(DEFENCE_TENTHS.plains, DEFENCE_TENTHS[terrain] + walls * WALL_TENTHS);

/** Whether a spy could make any difference to a battle there. */
export const hasGates = ({ set }: Rules, terrain: Terrain, walls = 0): boolean =>
  set === "campaign" && defenceTenths(terrain, walls) > DEFENCE_TENTHS.plains;

export const defenceStrength = (troops: number, roll: number, terrain: Terrain, walls = 0): number =>
  troops * roll * defenceTenths(terrain, walls);

/** How many a side fights as, when `lent` of its `troops` are in support and not its leader's own. */
export const weightOf = (troops: number, lent: number): number => troops + (SUPPORT_WEIGHT - 1) * lent;

export const loserLosses = (troops: number): number => Math.ceil((troops * LOSER_LOSS_PERCENT) / 100);

/** `rival` is the strongest beaten side's strength, and `beatenLosses` all the beaten sides' casualties together. */
export function winnerLosses(troops: number, strength: number, rival: number, beatenLosses: number): number {
  const roundedHalfUp = Math.floor((WINNER_LOSS_PERCENT * troops * rival + 50 * strength) / (100 * strength));
  return Math.min(Math.max(1, Math.min(roundedHalfUp, beatenLosses - 1)), troops - 1);
}
