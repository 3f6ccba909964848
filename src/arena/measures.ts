import { type GameId, gameIdOf, type TypesByGame } from "../games/registry.ts";
import type { Measure } from "./tally.ts";
import { territoryMeasures } from "./territory/measures.ts";

/** What the arena counts. */
export const measures: { [G in GameId]: readonly Measure<TypesByGame[G]>[] } = {
  territory: territoryMeasures,
  conquest: [],
};

export const measuresOf = (game: string): readonly Measure[] => measures[gameIdOf(game)];
