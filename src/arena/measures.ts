import { type GameId, gameIdOf, type TypesByGame } from "../games/registry.ts";
import type { Measure } from "./tally.ts";
import { territoryMeasuresFor } from "./territory/measures.ts";

const MEASURES: { [G in GameId]: (options: Partial<TypesByGame[G]["options"]>) => readonly Measure<TypesByGame[G]>[] } =
  {
    territory: territoryMeasuresFor,
    conquest: () => [],
  };

/** What the arena counts in a match with no options. */
export const measures = { territory: MEASURES.territory({}), conquest: MEASURES.conquest({}) };

export const measuresOf = (game: string, options: object = {}): readonly Measure[] => MEASURES[gameIdOf(game)](options);
