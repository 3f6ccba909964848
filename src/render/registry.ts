import { drawTeams } from "./conquest/picture.ts";
import type { Reel } from "./reel.ts";
import { filmMaps } from "./territory/film.ts";
import { drawMap } from "./territory/picture.ts";

export interface Painter<Scene = unknown> {
  /** A PNG. */
  draw(scene: Scene): Promise<Buffer>;
  /** A GIF, in a game that has something to film. */
  film?(reel: Reel): Promise<Buffer>;
}

/** By game id. */
export const painters: Record<string, Painter> = {
  territory: { draw: drawMap, film: filmMaps },
  conquest: { draw: drawTeams },
};
