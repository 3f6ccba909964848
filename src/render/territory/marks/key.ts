import type { Point } from "../../../games/territory/map/geometry.ts";
import { DEFENCE_TENTHS, RESOURCES, TERRAINS } from "../../../games/territory/rules.ts";
import { SANS, type Type, widthOf } from "../../fonts.ts";
import { BATTLE_ICONS, CLOUD, DEVELOPED, RESOURCE_ICONS } from "../artwork/icons.ts";
import { TERRAIN_ART } from "../artwork/terrain-art.ts";
import { planked } from "../land/bridges.ts";
import { curve, paved } from "../land/roads.ts";
import type { Scenery } from "../land/scenery.ts";
import { flowing } from "../land/water.ts";
import { type Art, artOf } from "../pens/art.ts";
import { letter } from "../pens/lettering.ts";
import { canvasPen, type Line, type Pen, type Stroke } from "../pens/pen.ts";
import { band, boxAround, INK, MARGIN, WIDTH } from "../sheet.ts";

const KEY_TYPE: Type = { face: SANS, size: 25 };
export const KEY_HEIGHT = 92;

interface Entry {
  text: string;
  width: number;
  draw: (pen: Pen, centre: Point) => void;
}

const icon = (text: string, layers: Art, width: number, scale: number, drop = 0): Entry => ({
  text,
  width,
  draw: (pen, [x, y]) => pen.stamp(layers, [x, y + drop], scale),
});

const way = (text: string, strokesOf: (lines: Line[]) => Stroke[]): Entry => ({
  text,
  width: 40,
  draw(pen, [x, y]) {
    const meander = curve([x - 11, y + 4], [x - 4, y - 14], [x + 6, y + 12], [x + 11, y - 4]);
    for (const stroke of strokesOf([meander])) pen.trace(stroke);
  },
});

const DECK = artOf(boxAround([0, 0], 72, 52), (context) => {
  for (const stroke of planked([
    [
      [-28, 2],
      [28, 2],
    ],
  ]))
    canvasPen(context).trace(stroke);
});

const GROUND: readonly Entry[] = [
  ...TERRAINS.map((terrain) => {
    const defence = DEFENCE_TENTHS[terrain] / 10;
    return icon(defence === 1 ? terrain : `${terrain} ×${defence}`, TERRAIN_ART[terrain], 60, 0.48, 14);
  }),
  icon("fog", CLOUD, 50, 0.58),
];

const MARKS: readonly Entry[] = [
  ...RESOURCES.map((resource) => icon(resource, RESOURCE_ICONS[resource], 22, 1)),
  icon("developed", DEVELOPED, 24, 1),
  icon("taken", BATTLE_ICONS.taken, 34, 0.75),
  icon("held", BATTLE_ICONS.held, 28, 0.75),
  way("road", paved),
  way("no crossing", flowing),
];

/** A little too large, so that rounding leaves no line along the sheet's edges. */
const BOUNDS = { x: 0, y: 0, width: WIDTH + 2, height: KEY_HEIGHT + 2 };

const keyArt = (...rows: (readonly Entry[])[]): Art =>
  artOf(BOUNDS, (context) => {
    const pen = canvasPen(context);
    pen.fill(band(0, BOUNDS.height, BOUNDS.width), "#e9dcb8");
    for (const [row, entries] of rows.entries()) drawKeyRow(pen, entries, 26 + row * 41);
  });

const [PLAIN_KEY, BRIDGED_KEY] = [keyArt(GROUND, MARKS), keyArt([...GROUND, icon("bridge", DECK, 42, 0.62)], MARKS)];

/** What the map's signs mean, from the origin. */
export const keyOf = ({ bridges }: Scenery): Art => (bridges.length > 0 ? BRIDGED_KEY : PLAIN_KEY);

function drawKeyRow(pen: Pen, entries: readonly Entry[], y: number): void {
  const widths = entries.map(({ text, width }) => width + 6 + widthOf(pen.ruler, text, KEY_TYPE));
  const gap = (WIDTH - 2 * MARGIN - widths.reduce((sum, width) => sum + width, 0)) / (entries.length - 1);
  let x = MARGIN;
  for (const [index, { text, width, draw }] of entries.entries()) {
    draw(pen, [x + width / 2, y]);
    letter(pen, text, [x + width + 6, y], KEY_TYPE, INK, "left");
    x += (widths[index] ?? 0) + gap;
  }
}
