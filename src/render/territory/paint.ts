import type { SKRSContext2D } from "@napi-rs/canvas";
import { readyPen, stamp } from "./art.ts";
import { drawGround } from "./ground.ts";
import { placeLabels } from "./labels.ts";
import { landOf } from "./land.ts";
import { drawHeader, drawLegend } from "./legend.ts";
import { drawLabels } from "./pieces.ts";
import { drawRoads } from "./roads.ts";
import type { MapScene } from "./scene.ts";
import { TERRAIN_ART } from "./terrain-art.ts";

/** Covers WIDTH by HEIGHT units from the origin. For another size or place, scale the context evenly or shift it first. */
export function paintMap(context: SKRSContext2D, scene: MapScene): void {
  context.save();
  readyPen(context);
  paintLand(context, scene);
  drawHeader(context, scene);
  drawLegend(context, scene);
  context.restore();
}

/** All between the header and the legend, with a pen that is ready. The replay page runs it in the browser. */
export function paintLand(context: SKRSContext2D, scene: MapScene): void {
  const { view } = scene;
  const land = landOf(view.board);
  drawGround(context, view, land);
  drawRoads(context, view, land);
  for (const [region, { terrain }] of view.board.entries()) {
    const [x, y] = land.sites[region] ?? [0, 0];
    stamp(context, TERRAIN_ART[terrain], [x, y - 36], 0.9);
  }
  drawLabels(context, placeLabels(context, scene, land), "seat" in view);
}
