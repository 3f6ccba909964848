import { drawTeams } from "./conquest/picture.ts";
import { drawMap } from "./territory/picture.ts";

export interface Painter<Scene = unknown> {
  /** A PNG. */
  draw(scene: Scene): Promise<Buffer>;
}

/** By game id. */
export const painters: Record<string, Painter> = { territory: { draw: drawMap }, conquest: { draw: drawTeams } };
