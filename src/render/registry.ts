import { type GameId, gameIdOf } from "../games/registry.ts";
import type { Result } from "../games/result.ts";
import { drawTeams } from "./conquest/picture.ts";
import type { RelivedMatch } from "./played.ts";
import type { Reel } from "./reel.ts";
import { filmMaps } from "./territory/film.ts";
import { drawMap } from "./territory/picture.ts";
import { storyOf } from "./territory/story/frames.ts";

export interface Painter<Scene = unknown> {
  /** A PNG. */
  draw(scene: Scene): Promise<Buffer>;
  /** A GIF, in a game that has something to film. */
  film?(reel: Reel): Promise<Buffer>;
  /** The data for its replay page, in a game that bundles one into dist/replay. */
  story?(played: RelivedMatch): Result<unknown>;
}

export const painters: Record<GameId, Painter> = {
  territory: { draw: drawMap, film: filmMaps, story: storyOf },
  conquest: { draw: drawTeams },
};

export const painterOf = (game: string): Painter => painters[gameIdOf(game)];
