import type { GameTypes } from "../games/game.ts";
import { type GameId, gameIdOf, isGameId, type TypesByGame } from "../games/registry.ts";
import type { Pacts } from "./match-result.ts";
import type { Handicap } from "./play.ts";
import type { Measure } from "./tally.ts";
import { territoryHandicaps } from "./territory/handicaps.ts";
import { territoryMeasuresFor } from "./territory/measures.ts";
import { territoryPacts } from "./territory/pacts.ts";

const MEASURES: { [G in GameId]: (options: Partial<TypesByGame[G]["options"]>) => readonly Measure<TypesByGame[G]>[] } =
  {
    territory: territoryMeasuresFor,
    conquest: () => [],
  };

/** What the arena counts in a match with no options. */
export const measures = { territory: MEASURES.territory({}), conquest: MEASURES.conquest({}) };

export const measuresOf = (game: string, options: object = {}): readonly Measure[] => MEASURES[gameIdOf(game)](options);

const HANDICAPS: { [G in GameId]: readonly Handicap<TypesByGame[G]>[] } = {
  territory: territoryHandicaps,
  conquest: [],
};

export const handicapsOf = (game: string): readonly Handicap<GameTypes>[] => HANDICAPS[gameIdOf(game)];

interface PactCounter<T extends GameTypes = GameTypes> {
  count(states: readonly T["state"][], end: T["state"]): Pacts[];
}

const PACTS: { [G in GameId]: PactCounter<TypesByGame[G]> | undefined } = {
  territory: { count: territoryPacts },
  conquest: undefined,
};

/** By seat. A game from outside the registry has none. */
export function pactsIn(game: string, states: readonly unknown[], end: unknown): Pacts[] | undefined {
  const counter: PactCounter | undefined = isGameId(game) ? PACTS[game] : undefined;
  return counter?.count(states, end);
}
