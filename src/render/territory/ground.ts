import type { Path2D, SKRSContext2D } from "@napi-rs/canvas";
import type { Random } from "../../games/random.ts";
import { distance, type Point } from "../../games/territory/map/geometry.ts";
import type { PublicView } from "../../games/territory/views/view.ts";
import { paint, pathAlong, roughly, stamp, trace } from "./art.ts";
import { drawFog } from "./fog.ts";
import { COMPASS, SHIP, WAVES } from "./icons.ts";
import { type Land, ornamentOf, towards } from "./land.ts";
import { HEADER_HEIGHT, INK, LEGEND_TOP, SEA, SHALLOWS, WIDTH } from "./sheet.ts";
import { SIDES } from "./sides.ts";
import { UNDERGROWTH } from "./terrain-art.ts";
import { wash } from "./washes.ts";

const RIM = 9;
const NEUTRAL = { clear: "#e2d2a8", misted: "#c8c4b8" };
const UNKNOWN = "#9ca8b4";

/** Sea, regions, woods, fog and rivers: all that lies under the roads. */
export function drawGround(context: SKRSContext2D, view: PublicView, land: Land): void {
  drawSea(context, land, ornamentOf(view.board, "sea"));
  roughly(context, () => {
    for (const region of view.board.keys()) drawRegion(context, view, land, region);
  });
  const crossable = land.borders.filter(({ open }) => open).map(({ line }) => line);
  trace(context, pathAlong([...crossable, ...land.coasts]), INK, 2.5);
  for (const [region, { terrain }] of view.board.entries()) {
    if (view.regions[region]?.troops === undefined) continue;
    for (const spot of clearings(land, region)) stamp(context, UNDERGROWTH[terrain], spot);
  }
  drawFog(context, view, land);
  const rivers = land.borders.filter(({ open }) => !open).map(({ line }) => smoothed(line));
  const shore = new Set(land.coasts.flat());
  // Banks stop short of the coast, so that a river's mouth is open.
  const banks = rivers.map((line) => line.filter((point) => !shore.has(point)));
  drawRivers(context, pathAlong(rivers), pathAlong(banks));
}

function drawSea(context: SKRSContext2D, land: Land, random: Random): void {
  context.fillStyle = SEA;
  context.fillRect(0, HEADER_HEIGHT, WIDTH, LEGEND_TOP - HEADER_HEIGHT);
  const inView = land.waters.filter(([x, y]) => x > -80 && x < WIDTH + 80 && y > 0 && y < LEGEND_TOP);
  for (const [x, y] of inView) stamp(context, WAVES, [x + 60 * (random() - 0.5), y + 60 * (random() - 0.5)]);
  const shore = pathAlong(land.coasts.map((line) => line.filter((_, index) => index % 4 === 0)));
  roughly(context, () => {
    trace(context, shore, "#276478", 54);
    trace(context, shore, SHALLOWS, 28);
  });
  const coast = land.coasts.flat();
  const offing = land.waters
    .filter(([x, y]) => x > 0 && x < WIDTH && y > HEADER_HEIGHT && y < LEGEND_TOP)
    .map(([x, y]): Point => [Math.min(Math.max(x, 52), WIDTH - 52), y])
    .map((spot) => ({ spot, room: Math.min(...coast.map((point) => distance(point, spot))) }))
    .filter(({ room }) => room > 42)
    .sort((a, b) => b.room - a.room);
  for (const [index, ornament] of [COMPASS, SHIP].entries()) {
    const berth = offing[index];
    if (berth) stamp(context, ornament, berth.spot);
  }
}

function drawRegion(context: SKRSContext2D, { regions }: PublicView, land: Land, region: number): void {
  const { owner, troops } = regions[region] ?? {};
  const outline = land.outlines[region] ?? [];
  const site = land.sites[region] ?? [0, 0];
  // Where flags are all that anyone sees, dulling every region would only bleach the map.
  const weather = troops === undefined && regions.some((sight) => sight.troops !== undefined) ? "misted" : "clear";
  if (!owner) {
    paint(context, pathAlong([outline]), owner === null ? NEUTRAL[weather] : UNKNOWN);
    return;
  }
  // The rim runs round a whole realm. Between two of blue's regions it would look like a river.
  const inner = new Set(
    land.borders.flatMap((border) =>
      border.regions.every((side) => regions[side]?.owner === owner) ? border.line : [],
    ),
  );
  const inside = outline.map((point) => (inner.has(point) ? point : towards(point, site, RIM / distance(point, site))));
  paint(context, pathAlong([outline]), SIDES[owner].hex);
  wash(context, pathAlong([inside]), site, owner, weather);
}

export function drawRivers(context: SKRSContext2D, rivers: Path2D, banks = rivers): void {
  trace(context, banks, INK, 21);
  trace(context, rivers, SHALLOWS, 16);
  trace(context, banks, "#9cd8dc", 1.2);
}

const smoothed = (line: readonly Point[]): Point[] =>
  line.map((point, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    return before && after ? towards(point, towards(before, after, 0.5), 0.7) : point;
  });

const CLEARINGS = [-1, 1].flatMap((side): Point[] => [
  [78 * side, -50],
  [78 * side, 42],
  [11 * side, 91 + 3 * side],
]);

/** Spots inside a region's corners, which roads and labels leave free. */
function clearings(land: Land, region: number): Point[] {
  const [x, y] = land.sites[region] ?? [0, 0];
  const outline = land.outlines[region] ?? [];
  return CLEARINGS.map(([across, down]): Point => [x + across, y + down]).filter((spot) =>
    outline.every((point) => distance(point, spot) > 19),
  );
}
