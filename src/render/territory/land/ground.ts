import { distance } from "../../../games/territory/map/geometry.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import { UNDERGROWTH } from "../artwork/terrain-art.ts";
import { CLOTHS } from "../artwork/washes.ts";
import type { Pen } from "../pens/pen.ts";
import { SIDES } from "../sides.ts";
import { drawFog } from "./fog.ts";
import { type Land, towards } from "./land.ts";
import type { Scenery } from "./scenery.ts";
import { drawSea } from "./water.ts";

const RIM = 9;
const NEUTRAL = { clear: "#e2d2a8", misted: "#c8c4b8" };
const UNKNOWN = "#9ca8b4";

/** Sea, regions, woods, fog and rivers: all that lies under the roads. */
export function drawGround(pen: Pen, view: PublicView, { land, sea, edges, clearings, fog, rivers }: Scenery): void {
  drawSea(pen, sea);
  for (const region of view.board.keys()) drawRegion(pen, view, land, region);
  pen.trace(edges);
  for (const [region, { terrain }] of view.board.entries()) {
    if (view.regions[region]?.troops === undefined) continue;
    for (const spot of clearings[region] ?? []) pen.stamp(UNDERGROWTH[terrain], spot);
  }
  drawFog(pen, view, fog);
  for (const stroke of rivers) pen.trace(stroke);
}

function drawRegion(pen: Pen, { regions }: PublicView, land: Land, region: number): void {
  const { owner, troops } = regions[region] ?? {};
  const outline = land.outlines[region] ?? [];
  const site = land.sites[region] ?? [0, 0];
  // Where flags are all that anyone sees, dulling every region would only bleach the map.
  const weather = troops === undefined && regions.some((sight) => sight.troops !== undefined) ? "misted" : "clear";
  if (!owner) {
    pen.fill(outline, owner === null ? NEUTRAL[weather] : UNKNOWN);
    return;
  }
  // The rim runs round a whole realm. Between two of blue's regions it would look like a river.
  const inner = land.borders.filter(
    (border) => border.regions.includes(region) && border.regions.every((side) => regions[side]?.owner === owner),
  );
  const inside = outline.map((point) =>
    inner.some(({ line }) => line.includes(point)) ? point : towards(point, site, RIM / distance(point, site)),
  );
  pen.fill(outline, SIDES[owner].hex);
  pen.fill(inside, CLOTHS[owner][weather]);
}
