import { conquest } from "./conquest/game.ts";
import type { ConquestTypes } from "./conquest/types.ts";
import type { Game } from "./game.ts";
import { firstTerritory } from "./territory/first-rules.ts";
import { territory } from "./territory/game.ts";
import type { TerritoryTypes } from "./territory/types.ts";

/** Every table of a game's parts is keyed by this, so the compiler names each one that a new game is missing from. */
export interface TypesByGame {
  territory: TerritoryTypes;
  conquest: ConquestTypes;
}
export type GameId = keyof TypesByGame;

/**
 * Each version of a game's rules, newest first. None is ever changed or removed, since matches end and replays verify
 * under the one that they began with.
 */
export const RULES: { [G in GameId]: [Game<TypesByGame[G]>, ...Game<TypesByGame[G]>[]] } = {
  territory: [territory, firstTerritory],
  conquest: [conquest],
};

export const isGameId = (id: string): id is GameId => Object.hasOwn(RULES, id);

export function gameIdOf(id: string): GameId {
  if (!isGameId(id)) throw new Error(`No game is called ${id}`);
  return id;
}

/** Under the rules that a new match gets. */
export const gameNamed = (id: string): Game => RULES[gameIdOf(id)][0];

/** What `/match new` starts unless told otherwise. */
const USUAL = gameNamed("territory");

export const GAMES: readonly [Game, ...Game[]] = [
  USUAL,
  ...Object.keys(RULES).flatMap((id) => (id === USUAL.id ? [] : gameNamed(id))),
];

/** A match or a replay. */
export interface Begun {
  game: string;
  rulesVersion: number;
}

/** Under the rules that it began with. Where this release lacks those it gives the newest, which `checkRules` refuses. */
export function gameFor({ game, rulesVersion }: Begun): Game {
  const versions: readonly Game[] = RULES[gameIdOf(game)];
  return versions.find((known) => known.rulesVersion === rulesVersion) ?? gameNamed(game);
}
