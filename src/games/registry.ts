import { conquest } from "./conquest/game.ts";
import type { Game } from "./game.ts";
import { territory } from "./territory/game.ts";

/** The first is what `/match new` starts unless told otherwise. */
export const GAMES: readonly [Game, ...Game[]] = [territory, conquest];

export function gameNamed(id: string): Game {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (!game) throw new Error(`No game is called ${id}`);
  return game;
}
