import type { Opening } from "./map/board.ts";
import { plotCentre } from "./map/geometry.ts";
import { type Rules, regionsToDominate } from "./rules.ts";

/** What the learner has to deploy on turn 1, which is their home's first income. */
export const FIRST_IRON = 3;

export const LESSON_PURSE = { startGold: 5, startIron: 0 };

/**
 * Red can reach three weak neutrals from home, so whichever it takes first, a field is left for the turn on food.
 * Blue lies behind the hills, too strong to be stormed by accident, and has iron to trade. Replays are verified
 * against this position, so it never changes.
 *
 *         Barley
 *        /      \
 *   Ashford -- Ridge -- Thorn
 *        \      /          \
 *         Clover           Fen
 */
const REGIONS = [
  { name: "Barley", terrain: "plains", plot: [0, 1], yields: [1, 0, 2], roads: [1, 2], owner: null, troops: 1 },
  {
    name: "Ashford",
    terrain: "fortress",
    plot: [1, 0],
    yields: [1, FIRST_IRON, 3],
    roads: [0, 2, 4],
    owner: "red",
    troops: 3,
  },
  { name: "Ridge", terrain: "hills", plot: [1, 1], yields: [0, 1, 1], roads: [0, 1, 3, 4], owner: null, troops: 1 },
  { name: "Thorn", terrain: "fortress", plot: [1, 2], yields: [1, 3, 6], roads: [2, 5], owner: "blue", troops: 12 },
  { name: "Clover", terrain: "plains", plot: [2, 1], yields: [1, 0, 2], roads: [1, 2], owner: null, troops: 1 },
  { name: "Fen", terrain: "plains", plot: [2, 3], yields: [1, 0, 2], roads: [3], owner: "blue", troops: 4 },
] as const;

export const LESSON_RULES: Rules = {
  set: "classic",
  players: 2,
  regions: REGIONS.length,
  lastTurn: 5,
  domination: regionsToDominate(REGIONS.length, 2),
};

export const lessonOpening = (): Opening => ({
  board: REGIONS.map(({ name, terrain, plot: [row, column], yields: [gold, iron, food], roads }) => ({
    name,
    terrain,
    output: { gold, iron, food },
    neighbours: [...roads],
    site: plotCentre(0, row, column),
  })),
  owners: REGIONS.map(({ owner }) => owner),
  troops: REGIONS.map(({ troops }) => troops),
});
