import type { Options } from "./options.ts";
import { bestVote, RULES } from "./rules.ts";
import type { Pair } from "./world.ts";

/** By how many of `players` land in a given cell, the chance of it. */
function turnout(players: number, cells: number): number[] {
  let chances = [1];
  for (let player = 0; player < players; player++) {
    const before = chances;
    chances = [...before, 0].map((chance, there) => chance * (1 - 1 / cells) + (before[there - 1] ?? 0) / cells);
  }
  return chances;
}

/** While all live, the chance that a player lands where the rule favours a side, so that their vote counts. */
export function chanceOfScoring({ teamSize, cells }: Pick<Options, "teamSize" | "cells">): number {
  const enemies = turnout(teamSize, cells);
  return turnout(teamSize - 1, cells)
    .flatMap((withMates, mates) =>
      enemies.map((against, foes) => withMates * against * RULES.filter((it) => bestVote(it, mates + 1, foes)).length),
    )
    .reduce((sum, chance) => sum + chance / RULES.length, 0);
}

/** Below this chance, a team that deduces well beats one that tosses coins no more than about half the time. */
const LEAST_FOR_SKILL = 0.2;

export const isLottery = (options: Options): boolean => chanceOfScoring(options) < LEAST_FOR_SKILL;

/** One for every two of a team, since in emptier cells the teams seldom meet. In a single one they are always level. */
export const cellsFor = (teamSize: number): number => Math.max(2, Math.ceil(teamSize / 2));

/** No rule favours either of two equal sides, and these can only ever meet as such. */
export const isDeadlocked = ([sun, moon]: Pair<number>, cells: number): boolean =>
  sun === moon && (sun === 1 || cells === 1);
