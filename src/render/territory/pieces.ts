import { Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import type { Point } from "../../games/territory/map/geometry.ts";
import { setType, type Type } from "../fonts.ts";
import { paint, stamp, trace } from "./art.ts";
import { BATTLE_ICONS, CLOUD, DEVELOPED, EMBLEMS, inkOn, RESOURCE_ICONS } from "./icons.ts";
import { EMBLEM_ROOM, type Label, NAME_TYPE, SMALL_TYPE, STAR_ROOM, TROOPS_TYPE, YIELD_ROOM } from "./labels.ts";
import { type Box, centreOf, INK, PAPER } from "./sheet.ts";
import { SIDES } from "./sides.ts";

type Piece<Kind> = Extract<Label, { kind: Kind }>;

const NEUTRAL_BADGE = "#6a6258";
const ARROW = new Path2D("M-44 -12H16V-21L44 0L16 21V12H-44Z");

/** A seat's own arrows need no owner, so they are in ink, which stands out best against its land. */
export function drawLabels(context: SKRSContext2D, labels: readonly Label[], ownArrows: boolean): void {
  // Arrows go underneath, so that none hides a word.
  for (const label of labels) {
    if (label.kind !== "march") continue;
    if (ownArrows) drawArrow(context, centreOf(label.box), label.heading, INK);
    else drawMarch(context, label);
  }
  for (const label of labels) {
    if (label.kind === "plaque") drawPlaque(context, label);
    if (label.kind === "badge") drawBadge(context, label);
    if (label.kind === "battle") stamp(context, BATTLE_ICONS[label.outcome], centreOf(label.box));
    if (label.kind === "march") drawMarchers(context, label);
  }
}

/** `y` is the middle of the capitals. */
export function write(
  context: SKRSContext2D,
  text: string,
  [x, y]: Point,
  type: Type,
  colour: string,
  align: "left" | "center" | "right" = "center",
): void {
  setType(context, type);
  context.textAlign = align;
  context.fillStyle = colour;
  context.fillText(text, x, Math.round(y + type.size * 0.34));
}

export function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(Math.round(x), Math.round(y), Math.round(width), height, radius);
  return path;
}

function drawPlaque(context: SKRSContext2D, { box, name, yields, developed }: Piece<"plaque">): void {
  paint(context, rounded(box, 9), PAPER, "#5a3d22", 2);
  const [middle] = centreOf(box);
  write(context, name, [middle, box.y + 15], NAME_TYPE, INK);
  const y = box.y + 46;
  let x = middle - (yields.length * YIELD_ROOM + (developed ? STAR_ROOM : 0)) / 2;
  if (developed) {
    stamp(context, DEVELOPED, [x + 13, y]);
    x += STAR_ROOM;
  }
  for (const [resource, amount] of yields) {
    stamp(context, RESOURCE_ICONS[resource], [x + 13, y]);
    write(context, `${amount}`, [x + 33, y], SMALL_TYPE, INK);
    x += YIELD_ROOM;
  }
}

function drawBadge(context: SKRSContext2D, { box, owner, troops }: Piece<"badge">): void {
  const [x, y] = centreOf(box);
  if (owner === undefined && troops === undefined) {
    stamp(context, CLOUD, [x, y]);
    write(context, "?", [x, y], TROOPS_TYPE, "#4d5966");
    return;
  }
  const shape = rounded(box, 20);
  paint(context, shape, owner ? SIDES[owner].hex : NEUTRAL_BADGE, INK, 2.5);
  if (owner) stamp(context, EMBLEMS[owner], [box.x + 22, y]);
  write(context, troops ?? "?", [x + (owner ? EMBLEM_ROOM / 2 : 0), y], TROOPS_TYPE, owner ? inkOn(owner) : "#ffffff");
}

export function drawArrow(context: SKRSContext2D, centre: Point, heading: Point, fill: string, scale = 1): void {
  context.save();
  context.translate(...centre);
  context.rotate(Math.atan2(heading[1], heading[0]));
  context.scale(scale, scale);
  trace(context, ARROW, "#ffffff", 10);
  paint(context, ARROW, fill, INK, 4);
  context.restore();
}

/** The emblem on its tail says whose it is without colour, even where the land that it left has changed hands. */
function drawMarch(context: SKRSContext2D, { box, heading, arrow: { colour } }: Piece<"march">): void {
  const [x, y] = centreOf(box);
  drawArrow(context, [x, y], heading, SIDES[colour].hex);
  stamp(context, EMBLEMS[colour], [x - heading[0] * 31, y - heading[1] * 31], 0.7);
}

function drawMarchers(context: SKRSContext2D, { box, arrow }: Piece<"march">): void {
  paint(context, rounded(box, 18), INK);
  write(context, `${arrow.troops}`, centreOf(box), SMALL_TYPE, "#ffffff");
}
