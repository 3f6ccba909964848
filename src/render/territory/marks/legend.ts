import type { Point } from "../../../games/territory/map/geometry.ts";
import {
  ALL_COLOURS,
  type Colour,
  DEFENCE_TENTHS,
  LAST_TURN,
  RESOURCES,
  TERRAINS,
} from "../../../games/territory/rules.ts";
import type { PublicView, Standing } from "../../../games/territory/views/view.ts";
import { drawable, fitted, SANS, SERIF, type Type, widthOf } from "../../fonts.ts";
import { BATTLE_ICONS, CLOUD, DEVELOPED, EMBLEMS, RESOURCE_ICONS } from "../artwork/icons.ts";
import { TERRAIN_ART } from "../artwork/terrain-art.ts";
import { CLOTHS, spread } from "../artwork/washes.ts";
import { curve, paved } from "../land/roads.ts";
import { flowing } from "../land/water.ts";
import { type Art, artOf, paint, stamp } from "../pens/art.ts";
import { letter } from "../pens/lettering.ts";
import { canvasPen, type Line, type Pen, type Stroke } from "../pens/pen.ts";
import type { MapScene } from "../scene.ts";
import { BRASS, band, boxAround, HEADER_HEIGHT, HEIGHT, INK, LEGEND_TOP, PANEL, PAPER, WIDTH } from "../sheet.ts";
import { SIDES } from "../sides.ts";
import { SMALL_TYPE } from "./labels.ts";
import { drawArrow, rounded } from "./pieces.ts";

const TITLE_TYPE: Type = { face: SERIF, size: 38 };
const PLAYER_TYPE: Type = { face: SANS, size: 29 };
const KEY_TYPE: Type = { face: SANS, size: 25 };
const MARGIN = 16;
const TITLE_ROOM = 540;
const KEY_TOP = LEGEND_TOP + 80;

/** A player's map is for the turn to come. An open one shows the turn just played, and has its number, as in the text. */
export function captionOf({ open, turn, ending }: PublicView): string {
  if (!open) return ending ? "Final map" : `Turn ${turn} of ${LAST_TURN}`;
  if (ending) return ending.by === "agreement" ? "The draw" : `Turn ${turn}: the end`;
  return turn === 1 ? "The opening" : `After turn ${turn - 1}`;
}

export function drawHeader(pen: Pen, { title, view, arrows = [] }: MapScene): void {
  pen.fill(band(0, HEADER_HEIGHT), PANEL);
  pen.fill(band(HEADER_HEIGHT - 3, HEADER_HEIGHT), BRASS);
  const text = fitted(pen.ruler, drawable(title, SERIF, "Territory"), TITLE_TYPE, TITLE_ROOM);
  letter(pen, text, [WIDTH / 2, 26], TITLE_TYPE, PAPER);
  letter(pen, captionOf(view), [MARGIN, 27], SMALL_TYPE, BRASS, "left");
  if (arrows.length === 0) return;
  // A seat's arrows lie ahead and an exhibition's behind, which nothing else on the sheet would tell.
  const meaning = "seat" in view ? "your orders" : "last moves";
  letter(pen, meaning, [WIDTH - MARGIN, 27], SMALL_TYPE, BRASS, "right");
  const x = WIDTH - MARGIN - widthOf(pen.ruler, meaning, SMALL_TYPE) - 36;
  drawArrow(pen, [x, 28], [1, 0], "seat" in view ? INK : BRASS, 0.55);
}

export function drawLegend(pen: Pen, scene: MapScene): void {
  pen.fill(band(LEGEND_TOP, HEIGHT), PANEL);
  pen.fill(band(LEGEND_TOP, LEGEND_TOP + 3), BRASS);
  const room = (WIDTH - MARGIN) / scene.view.standings.length;
  for (const [seat, standing] of scene.view.standings.entries()) {
    drawPlayer(pen, scene, standing, MARGIN + seat * room, room);
  }
  pen.stamp(KEY_ART, [0, 0]);
}

const swatchOf = (colour: Colour): Art =>
  artOf(boxAround([0, 0], 56, 60), (context) => {
    context.save();
    context.clip(rounded(boxAround([0, 0], 54, 58), 8));
    spread(context, CLOTHS[colour].clear, [0, 0]);
    context.restore();
    paint(context, rounded(boxAround([0, 0], 34, 34), 17), SIDES[colour].hex, INK);
    stamp(context, EMBLEMS[colour], [0, 0], 0.85);
  });

const SWATCHES = Object.fromEntries(ALL_COLOURS.map((colour) => [colour, swatchOf(colour)])) as Record<Colour, Art>;

function drawPlayer(pen: Pen, { view, names }: MapScene, standing: Standing, x: number, room: number): void {
  const { colour, regions } = standing;
  const side = SIDES[colour];
  const y = LEGEND_TOP + 41;
  pen.stamp(SWATCHES[colour], [x + 27, y]);
  const name = fitted(pen.ruler, drawable(names[colour] ?? "", SANS, side.name), PLAYER_TYPE, room - 78);
  const won = view.ending?.winners.includes(colour);
  const yours = "seat" in view && view.seat === colour;
  const holding = regions === 0 ? "out" : `${regions} region${regions === 1 ? "" : "s"}`;
  const note = won ? "winner" : yours ? `you · ${holding}` : holding;
  letter(pen, name, [x + 62, y - 15], PLAYER_TYPE, regions === 0 ? "#93a3ab" : "#ffffff", "left");
  letter(pen, note, [x + 62, y + 16], SMALL_TYPE, won || yours ? BRASS : "#b4c4cb", "left");
}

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

const KEY: readonly (readonly Entry[])[] = [
  [
    ...TERRAINS.map((terrain) => {
      const defence = DEFENCE_TENTHS[terrain] / 10;
      return icon(defence === 1 ? terrain : `${terrain} ×${defence}`, TERRAIN_ART[terrain], 60, 0.48, 14);
    }),
    icon("fog", CLOUD, 50, 0.58),
  ],
  [
    ...RESOURCES.map((resource) => icon(resource, RESOURCE_ICONS[resource], 22, 1)),
    icon("developed", DEVELOPED, 24, 1),
    icon("taken", BATTLE_ICONS.taken, 34, 0.75),
    icon("held", BATTLE_ICONS.held, 28, 0.75),
    way("road", paved),
    way("no crossing", flowing),
  ],
];

export const KEY_ART = artOf({ x: 0, y: KEY_TOP, width: WIDTH, height: HEIGHT - KEY_TOP }, (context) => {
  const pen = canvasPen(context);
  pen.fill(band(KEY_TOP, HEIGHT), "#e9dcb8");
  for (const [row, entries] of KEY.entries()) drawKeyRow(pen, entries, KEY_TOP + 26 + row * 41);
});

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
