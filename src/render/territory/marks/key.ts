import type { Point } from "../../../games/territory/map/geometry.ts";
import { DEFENCE_TENTHS, RESOURCES, type Rules, TERRAINS, WALL_TENTHS } from "../../../games/territory/rules.ts";
import { SANS, type Type, widthOf } from "../../fonts.ts";
import { BATTLE_ICONS, CLOUD, DEVELOPED, RESOURCE_ICONS, WALL_ICONS } from "../artwork/icons.ts";
import { TERRAIN_ART } from "../artwork/terrain-art.ts";
import { planked } from "../land/bridges.ts";
import { curve, paved } from "../land/roads.ts";
import type { Scenery } from "../land/scenery.ts";
import { flowing } from "../land/water.ts";
import { type Art, artOf } from "../pens/art.ts";
import { letter } from "../pens/lettering.ts";
import { canvasPen, type Line, type Pen, type Stroke } from "../pens/pen.ts";
import { band, boxAround, INK, MARGIN, WIDTH } from "../sheet.ts";
import type { Piece } from "./label.ts";
import { drawBacking, drawSupporters, drawTrail } from "./support.ts";

const KEY_TYPE: Type = { face: SANS, size: 25 };
const ROW = 41;
const heightOf = (rows: number): number => 10 + rows * ROW;
export const keyHeight = ({ set }: Rules): number => heightOf(set === "campaign" ? 3 : 2);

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

const CAMPAIGN: readonly Entry[] = [
  icon(`wall +${WALL_TENTHS / 10}`, WALL_ICONS.standing, 36, 0.9),
  icon("wall ordered", WALL_ICONS.ordered, 36, 0.9),
  {
    text: "support",
    width: 144,
    draw(pen, [x, y]) {
      const support: Piece<"support"> = {
        kind: "support",
        box: boxAround([x + 7, y], 74, 36),
        arrow: { colour: "red", from: 0, to: 0, troops: 4 },
        ally: "blue",
        isOwn: true,
        heading: [1, 0],
      };
      drawTrail(pen, support);
      drawSupporters(pen, support);
    },
  },
  {
    text: "stood by",
    width: 86,
    draw: (pen, centre) => drawBacking(pen, { box: boxAround(centre, 84, 36), ally: "blue", backers: ["red"] }),
  },
];

function keyArt(...rows: (readonly Entry[])[]): Art {
  // A little too large, so that rounding leaves no line along the sheet's edges.
  const bounds = { x: 0, y: 0, width: WIDTH + 2, height: heightOf(rows.length) + 2 };
  return artOf(bounds, (context) => {
    const pen = canvasPen(context);
    pen.fill(band(0, bounds.height, bounds.width), "#e9dcb8");
    for (const [row, entries] of rows.entries()) drawKeyRow(pen, entries, 26 + row * ROW);
  });
}

const keysWith = (ground: readonly Entry[]): Record<Rules["set"], Art> => ({
  classic: keyArt(ground, MARKS),
  campaign: keyArt(ground, MARKS, CAMPAIGN),
});

const [PLAIN_KEYS, BRIDGED_KEYS] = [keysWith(GROUND), keysWith([...GROUND, icon("bridge", DECK, 42, 0.62)])];

/** What the map's signs mean, from the origin. */
export const keyOf = ({ bridges }: Scenery, { set }: Rules): Art =>
  (bridges.length > 0 ? BRIDGED_KEYS : PLAIN_KEYS)[set];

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
