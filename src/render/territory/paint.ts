import type { SKRSContext2D } from "@napi-rs/canvas";
import { readyPen, stamp } from "./art.ts";
import { drawGround, drawRoads } from "./ground.ts";
import { placeLabels } from "./labels.ts";
import { landOf } from "./land.ts";
import { drawHeader, drawLegend } from "./legend.ts";
import { drawLabels } from "./pieces.ts";
import type { MapScene } from "./scene.ts";
import { TERRAIN_ART } from "./terrain-art.ts";

/** Covers WIDTH by HEIGHT units from the origin. Scale the context first for another size. */
export function paintMap(context: SKRSContext2D, scene: MapScene): void {
  const { view } = scene;
  const land = landOf(view.board);
  context.save();
  readyPen(context);
  drawGround(context, view, land);
  drawRoads(context, view, land);
  for (const [region, { terrain }] of view.board.entries()) {
    const [x, y] = land.sites[region] ?? [0, 0];
    stamp(context, TERRAIN_ART[terrain], [x, y - 36], 0.9);
  }
  drawLabels(context, placeLabels(context, scene, land));
  drawHeader(context, scene);
  drawLegend(context, scene);
  context.restore();
}
