import type { Point } from "../../../games/territory/map/geometry.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { widthOf } from "../../fonts.ts";
import {
  BATTLE_ICONS,
  CLOUD,
  DEVELOPED,
  EMBLEMS,
  inkOn,
  PACT_ICONS,
  RESOURCE_ICONS,
  WALL_ICONS,
} from "../artwork/icons.ts";
import { letter } from "../pens/lettering.ts";
import type { Pen } from "../pens/pen.ts";
import { BRASS, boxAround, centreOf, INK, PANEL, PAPER } from "../sheet.ts";
import { SIDES } from "../sides.ts";
import {
  EMBLEM_ROOM,
  type Label,
  NAME_TYPE,
  type Piece,
  SMALL_TYPE,
  STAR_ROOM,
  TROOPS_TYPE,
  YIELD_ROOM,
} from "./label.ts";
import { drawPlate } from "./plate.ts";
import { drawBacking, drawSupporters, drawTrail } from "./support.ts";

const NEUTRAL_BADGE = "#6a6258";
const ARROW: readonly Point[] = [
  [-44, -12],
  [16, -12],
  [16, -21],
  [44, 0],
  [16, 21],
  [16, 12],
  [-44, 12],
  [-44, -12],
];

/** A seat's own arrows are in ink, which stands out best against its land. Anyone else's show whose they are. */
export function drawLabels(pen: Pen, labels: readonly Label[], seat?: Colour): void {
  // Arrows go underneath, so that none hides a word.
  for (const label of labels) {
    if (label.kind === "support") drawTrail(pen, label);
    if (label.kind !== "march") continue;
    if (label.arrow.colour === seat) drawArrow(pen, centreOf(label.box), label.heading, INK);
    else drawMarch(pen, label);
  }
  for (const label of labels) {
    if (label.kind === "plaque") drawPlaque(pen, label);
    if (label.kind === "badge") drawBadge(pen, label);
    if (label.kind === "battle") pen.stamp(BATTLE_ICONS[label.outcome], centreOf(label.box));
    if (label.kind === "march") drawMarchers(pen, label, seat !== undefined && label.arrow.colour !== seat);
    if (label.kind === "support") drawSupporters(pen, label);
    if (label.kind === "backing") drawBacking(pen, label);
    if (label.kind === "wall") pen.stamp(WALL_ICONS[label.ordered ? "ordered" : "standing"], centreOf(label.box));
    if (label.kind === "pact") pen.stamp(PACT_ICONS[label.mark], centreOf(label.box));
  }
}

function drawPlaque(pen: Pen, { box, name, yields, developed }: Piece<"plaque">): void {
  drawPlate(pen, box, 9, PAPER, "#5a3d22", 2);
  const [middle] = centreOf(box);
  letter(pen, name, [middle, box.y + 15], NAME_TYPE, INK);
  const y = box.y + 46;
  let x = middle - (yields.length * YIELD_ROOM + (developed ? STAR_ROOM : 0)) / 2;
  if (developed) {
    pen.stamp(DEVELOPED, [x + 13, y]);
    x += STAR_ROOM;
  }
  for (const [resource, amount] of yields) {
    pen.stamp(RESOURCE_ICONS[resource], [x + 13, y]);
    letter(pen, `${amount}`, [x + 33, y], SMALL_TYPE, INK);
    x += YIELD_ROOM;
  }
}

function drawBadge(pen: Pen, { box, owner, troops }: Piece<"badge">): void {
  const [x, y] = centreOf(box);
  if (owner === undefined && troops === undefined) {
    pen.stamp(CLOUD, [x, y]);
    letter(pen, "?", [x, y], TROOPS_TYPE, "#4d5966");
    return;
  }
  drawPlate(pen, box, 20, owner ? SIDES[owner].hex : NEUTRAL_BADGE, INK, 2.5);
  if (owner) pen.stamp(EMBLEMS[owner], [box.x + 22, y]);
  letter(pen, troops ?? "?", [x + (owner ? EMBLEM_ROOM / 2 : 0), y], TROOPS_TYPE, owner ? inkOn(owner) : "#ffffff");
}

/** A line of text on a plate of its own. */
export function drawNotice(pen: Pen, text: string, spot: Point): void {
  drawPlate(pen, boxAround(spot, widthOf(pen.ruler, text, SMALL_TYPE) + 32, 38), 19, PANEL, BRASS);
  letter(pen, text, spot, SMALL_TYPE, PAPER);
}

export function drawArrow(pen: Pen, [x, y]: Point, [across, down]: Point, fill: string, scale = 1): void {
  const outline = ARROW.map(
    ([ahead, aside]): Point => [
      x + scale * (ahead * across - aside * down),
      y + scale * (ahead * down + aside * across),
    ],
  );
  pen.trace({ lines: [outline], colour: "#ffffff", width: 10 * scale });
  pen.fill(outline, fill);
  pen.trace({ lines: [outline], colour: INK, width: 4 * scale });
}

/** The emblem on its tail says whose it is without colour, even where the land that it left has changed hands. */
function drawMarch(pen: Pen, { box, heading, arrow: { colour } }: Piece<"march">): void {
  const [x, y] = centreOf(box);
  drawArrow(pen, [x, y], heading, SIDES[colour].hex);
  pen.stamp(EMBLEMS[colour], [x - heading[0] * 31, y - heading[1] * 31], 0.7);
}

/** A teammate's number is on paper, since an arrow in a dark colour could pass for the seat's own. */
function drawMarchers(pen: Pen, { box, arrow }: Piece<"march">, isTeammates: boolean): void {
  if (isTeammates) drawPlate(pen, box, 18, PAPER, INK, 3);
  else drawPlate(pen, box, 18, INK);
  letter(pen, `${arrow.troops}`, centreOf(box), SMALL_TYPE, isTeammates ? INK : "#ffffff");
}
