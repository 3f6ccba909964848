import { Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import type { Point } from "../../games/territory/map/geometry.ts";
import { DEFENCE_TENTHS, LAST_TURN, RESOURCES, TERRAINS } from "../../games/territory/rules.ts";
import type { PublicView, Standing } from "../../games/territory/views/view.ts";
import { drawable, fitted, SANS, SERIF, type Type, widthOf } from "../fonts.ts";
import { type Art, artOf, paint, stamp } from "./art.ts";
import { drawRivers } from "./ground.ts";
import { BATTLE_ICONS, CLOUD, DEVELOPED, EMBLEMS, RESOURCE_ICONS } from "./icons.ts";
import { SMALL_TYPE } from "./labels.ts";
import { drawArrow, rounded, write } from "./pieces.ts";
import { pave } from "./roads.ts";
import type { MapScene } from "./scene.ts";
import { BRASS, HEADER_HEIGHT, HEIGHT, INK, LEGEND_TOP, PANEL, PAPER, WIDTH } from "./sheet.ts";
import { SIDES } from "./sides.ts";
import { TERRAIN_ART } from "./terrain-art.ts";
import { wash } from "./washes.ts";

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

export function drawHeader(context: SKRSContext2D, { title, view, arrows = [] }: MapScene): void {
  band(context, 0, HEADER_HEIGHT, PANEL);
  band(context, HEADER_HEIGHT - 3, HEADER_HEIGHT, BRASS);
  const text = fitted(context, drawable(title, SERIF, "Territory"), TITLE_TYPE, TITLE_ROOM);
  write(context, text, [WIDTH / 2, 26], TITLE_TYPE, PAPER);
  write(context, captionOf(view), [MARGIN, 27], SMALL_TYPE, BRASS, "left");
  if (arrows.length === 0) return;
  // A seat's arrows lie ahead and an exhibition's behind, which nothing else on the sheet would tell.
  const meaning = "seat" in view ? "your orders" : "last moves";
  write(context, meaning, [WIDTH - MARGIN, 27], SMALL_TYPE, BRASS, "right");
  const x = WIDTH - MARGIN - widthOf(context, meaning, SMALL_TYPE) - 36;
  drawArrow(context, [x, 28], [1, 0], "seat" in view ? INK : BRASS, 0.55);
}

export function drawLegend(context: SKRSContext2D, scene: MapScene): void {
  band(context, LEGEND_TOP, HEIGHT, PANEL);
  band(context, LEGEND_TOP, LEGEND_TOP + 3, BRASS);
  const room = (WIDTH - MARGIN) / scene.view.standings.length;
  for (const [seat, standing] of scene.view.standings.entries()) {
    drawPlayer(context, scene, standing, MARGIN + seat * room, room);
  }
  stamp(context, KEY_ART, [0, 0]);
}

function band(context: SKRSContext2D, top: number, bottom: number, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(0, top, WIDTH, bottom - top);
}

function drawPlayer(
  context: SKRSContext2D,
  { view, names }: MapScene,
  standing: Standing,
  x: number,
  room: number,
): void {
  const { colour, regions } = standing;
  const side = SIDES[colour];
  const y = LEGEND_TOP + 41;
  wash(context, rounded({ x, y: y - 29, width: 54, height: 58 }, 8), [x, y], colour, "clear");
  paint(context, rounded({ x: x + 10, y: y - 17, width: 34, height: 34 }, 17), side.hex, INK);
  stamp(context, EMBLEMS[colour], [x + 27, y], 0.85);
  const name = fitted(context, drawable(names[colour] ?? "", SANS, side.name), PLAYER_TYPE, room - 78);
  const won = view.ending?.winners.includes(colour);
  const yours = "seat" in view && view.seat === colour;
  const holding = regions === 0 ? "out" : `${regions} region${regions === 1 ? "" : "s"}`;
  const note = won ? "winner" : yours ? `you · ${holding}` : holding;
  write(context, name, [x + 62, y - 15], PLAYER_TYPE, regions === 0 ? "#93a3ab" : "#ffffff", "left");
  write(context, note, [x + 62, y + 16], SMALL_TYPE, won || yours ? BRASS : "#b4c4cb", "left");
}

interface Entry {
  text: string;
  width: number;
  draw: (context: SKRSContext2D, centre: Point) => void;
}

const icon = (text: string, layers: Art, width: number, scale: number, drop = 0): Entry => ({
  text,
  width,
  draw: (context, [x, y]) => stamp(context, layers, [x, y + drop], scale),
});

const way = (text: string, draw: (context: SKRSContext2D, path: Path2D) => void): Entry => ({
  text,
  width: 40,
  draw: (context, [x, y]) => draw(context, new Path2D(`M${x - 11} ${y + 4}q4 -9 11 -4t11 -4`)),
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
    way("road", pave),
    way("no crossing", drawRivers),
  ],
];

export const KEY_ART = artOf({ x: 0, y: KEY_TOP, width: WIDTH, height: HEIGHT - KEY_TOP }, (context) => {
  band(context, KEY_TOP, HEIGHT, "#e9dcb8");
  for (const [row, entries] of KEY.entries()) drawKeyRow(context, entries, KEY_TOP + 26 + row * 41);
});

function drawKeyRow(context: SKRSContext2D, entries: readonly Entry[], y: number): void {
  const widths = entries.map(({ text, width }) => width + 6 + widthOf(context, text, KEY_TYPE));
  const gap = (WIDTH - 2 * MARGIN - widths.reduce((sum, width) => sum + width, 0)) / (entries.length - 1);
  let x = MARGIN;
  for (const [index, { text, width, draw }] of entries.entries()) {
    draw(context, [x + width / 2, y]);
    write(context, text, [x + width + 6, y], KEY_TYPE, INK, "left");
    x += (widths[index] ?? 0) + gap;
  }
}
