import type { Board } from "../../../games/territory/map/board.ts";
import { distance, type Point } from "../../../games/territory/map/geometry.ts";
import { COMPASS, SHIP, WAVES } from "../artwork/icons.ts";
import type { Line, Pen, Placement, Stroke } from "../pens/pen.ts";
import { band, INK, SEA, SHALLOWS } from "../sheet.ts";
import type { Bridge } from "./bridges.ts";
import { type Land, ornamentOf, towards } from "./land.ts";

export interface Sea {
  outline: Line;
  waves: Point[];
  shallows: Stroke[];
  ornaments: Placement[];
}

export function seaOf(board: Board, land: Land, bridges: readonly Bridge[]): Sea {
  const { y: top, width, height } = land.sea;
  const bottom = top + height;
  const random = ornamentOf(board, "sea");
  const waves = land.waters
    .filter(([x, y]) => x > -80 && x < width + 80 && y > 0 && y < bottom)
    .map(([x, y]): Point => [x + 60 * (random() - 0.5), y + 60 * (random() - 0.5)]);
  const lines = land.coasts.map((line) => line.filter((_, index) => index % 4 === 0));
  const shallows: Stroke[] = [
    { lines, colour: "#276478", width: 54, rough: true },
    { lines, colour: SHALLOWS, width: 28, rough: true },
  ];
  const decks = bridges.flatMap(({ deck }) => [0.25, 0.5, 0.75].map((share) => towards(...deck, share)));
  const coast = [...land.coasts.flat(), ...decks];
  const offing = land.waters
    .filter(([x, y]) => x > 0 && x < width && y > top && y < bottom)
    .map(([x, y]): Point => [Math.min(Math.max(x, 52), width - 52), y])
    .map((spot) => ({ spot, room: Math.min(...coast.map((point) => distance(point, spot))) }))
    .filter(({ room }) => room > 42)
    .sort((a, b) => b.room - a.room);
  const ornaments = [COMPASS, SHIP].flatMap((ornament, index): Placement[] => {
    const berth = offing[index];
    return berth ? [[ornament, berth.spot]] : [];
  });
  return { outline: band(top, bottom, width), waves, shallows, ornaments };
}

export function drawSea(pen: Pen, { outline, waves, shallows, ornaments }: Sea): void {
  pen.fill(outline, SEA);
  for (const spot of waves) pen.stamp(WAVES, spot);
  for (const stroke of shallows) pen.trace(stroke);
  for (const [ornament, spot] of ornaments) pen.stamp(ornament, spot);
}

/** Along the borders that cannot be crossed. */
export function riversOf(land: Land): Stroke[] {
  const rivers = land.borders.filter(({ open }) => !open).map(({ line }) => smoothed(line));
  const shore = new Set(land.coasts.flat());
  // Banks stop short of the coast, so that a river's mouth is open.
  const banks = rivers.map((line) => line.filter((point) => !shore.has(point)));
  return flowing(rivers, banks);
}

export const flowing = (rivers: readonly Line[], banks = rivers): Stroke[] => [
  { lines: banks, colour: INK, width: 21 },
  { lines: rivers, colour: SHALLOWS, width: 16 },
  { lines: banks, colour: "#9cd8dc", width: 1.2 },
];

const smoothed = (line: Line): Line =>
  line.map((point, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    return before && after ? towards(point, towards(before, after, 0.5), 0.7) : point;
  });
