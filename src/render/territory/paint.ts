import type { SKRSContext2D } from "@napi-rs/canvas";
import { TERRAIN_ART } from "./artwork/terrain-art.ts";
import { extentOf, rowOf, windowOn } from "./extent.ts";
import { counted, isShown } from "./facts.ts";
import { drawGround } from "./land/ground.ts";
import { type Scenery, sceneryOf } from "./land/scenery.ts";
import { drawHeader } from "./marks/header.ts";
import { keyHeight, keyOf } from "./marks/key.ts";
import { placeLabels } from "./marks/labels.ts";
import { drawLegend, legendOf } from "./marks/legend.ts";
import { drawPactList, pactListHeight } from "./marks/pact-list.ts";
import { drawLabels, drawNotice } from "./marks/pieces.ts";
import { readyPen } from "./pens/art.ts";
import { canvasPen, type Pen, shiftedPen } from "./pens/pen.ts";
import type { MapScene } from "./scene.ts";
import { type Box, HEADER_HEIGHT, WIDTH } from "./sheet.ts";

/** All that a scene's picture covers. That of part of a map starts below the origin, since the land never moves. */
export function sheetOf({ view, rows }: MapScene): Box {
  const extent = extentOf(view.board);
  const { y, width, height } = windowOn(extent, rows);
  const foot = Math.round(((legendOf(view).height + pactListHeight(view) + keyHeight(view.rules)) * width) / WIDTH);
  return { x: 0, y: y - extent.sea.y, width, height: extent.sea.y + height + foot };
}

/** Covers `sheetOf` the scene. For another size or place, scale the context evenly or shift it first. */
export function paintMap(context: SKRSContext2D, scene: MapScene): void {
  context.save();
  readyPen(context);
  drawSheet(canvasPen(context), scene);
  context.restore();
}

/** All between the header and the legend, on a context that `readyPen` has set. The replay page runs it in the browser. */
export const paintLand = (context: SKRSContext2D, scene: MapScene): void =>
  drawLand(canvasPen(context), scene, sceneryOf(scene.view.board));

export function drawSheet(pen: Pen, scene: MapScene): void {
  const { view, rows } = scene;
  const scenery = sceneryOf(view.board);
  const extent = extentOf(view.board);
  const shown = windowOn(extent, rows);
  const size = shown.width / WIDTH;
  drawLand(pen, scene, scenery);
  const head = shiftedPen(pen, shown.y - extent.sea.y, size);
  const foot = shiftedPen(pen, shown.y + shown.height, size);
  drawHeader(head, scene);
  const legend = legendOf(view);
  drawLegend(foot, scene, legend);
  drawPactList(foot, view, legend.height);
  foot.stamp(keyOf(scenery, view.rules), [0, legend.height + pactListHeight(view)]);
  if (!rows) return;
  const north = view.board.filter(({ site }) => rowOf(site) < rows[0]).length;
  const south = view.board.filter(({ site }) => rowOf(site) > rows[1]).length;
  if (north > 0) drawNotice(head, `${counted(north, "more region")} to the north`, [WIDTH / 2, HEADER_HEIGHT + 16]);
  if (south > 0) drawNotice(foot, `${counted(south, "more region")} to the south`, [WIDTH / 2, -16]);
}

function drawLand(pen: Pen, scene: MapScene, scenery: Scenery): void {
  const { view } = scene;
  const { land, roads } = scenery;
  drawGround(pen, view, scenery);
  for (const stroke of roads) pen.trace(stroke);
  for (const [region, { terrain }] of view.board.entries()) {
    const [x, y] = land.sites[region] ?? [0, 0];
    if (isShown(scene, region)) pen.stamp(TERRAIN_ART[terrain], [x, y - 36], 0.9);
  }
  drawLabels(pen, placeLabels(pen.ruler, scene, land), "seat" in view ? view.seat : undefined);
}
