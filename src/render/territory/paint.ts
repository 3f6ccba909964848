import type { SKRSContext2D } from "@napi-rs/canvas";
import { TERRAIN_ART } from "./artwork/terrain-art.ts";
import { drawGround } from "./land/ground.ts";
import { sceneryOf } from "./land/scenery.ts";
import { placeLabels } from "./marks/labels.ts";
import { drawHeader, drawLegend } from "./marks/legend.ts";
import { drawLabels } from "./marks/pieces.ts";
import { readyPen } from "./pens/art.ts";
import { canvasPen, type Pen } from "./pens/pen.ts";
import type { MapScene } from "./scene.ts";

/** Covers WIDTH by HEIGHT units from the origin. For another size or place, scale the context evenly or shift it first. */
export function paintMap(context: SKRSContext2D, scene: MapScene): void {
  context.save();
  readyPen(context);
  drawSheet(canvasPen(context), scene);
  context.restore();
}

/** All between the header and the legend, on a context that `readyPen` has set. The replay page runs it in the browser. */
export const paintLand = (context: SKRSContext2D, scene: MapScene): void => drawLand(canvasPen(context), scene);

export function drawSheet(pen: Pen, scene: MapScene): void {
  drawLand(pen, scene);
  drawHeader(pen, scene);
  drawLegend(pen, scene);
}

function drawLand(pen: Pen, scene: MapScene): void {
  const { view } = scene;
  const scenery = sceneryOf(view.board);
  const { land, roads } = scenery;
  drawGround(pen, view, scenery);
  for (const stroke of roads) pen.trace(stroke);
  for (const [region, { terrain }] of view.board.entries()) {
    const [x, y] = land.sites[region] ?? [0, 0];
    pen.stamp(TERRAIN_ART[terrain], [x, y - 36], 0.9);
  }
  drawLabels(pen, placeLabels(pen.ruler, scene, land), "seat" in view);
}
