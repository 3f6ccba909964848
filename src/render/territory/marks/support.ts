import type { Point } from "../../../games/territory/map/geometry.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { EMBLEMS } from "../artwork/icons.ts";
import { letter } from "../pens/lettering.ts";
import type { Line, Pen } from "../pens/pen.ts";
import { boxAround, centreOf, INK, PAPER } from "../sheet.ts";
import { SIDES } from "../sides.ts";
import { beyond } from "./arrows.ts";
import { type Piece, SMALL_TYPE, TOKEN_ROOM } from "./label.ts";
import { drawPlate } from "./plate.ts";

export function drawToken(pen: Pen, colour: Colour, spot: Point): void {
  drawPlate(pen, boxAround(spot, 30, 30), 15, SIDES[colour].hex, INK, 1.5);
  pen.stamp(EMBLEMS[colour], spot, 0.8);
}

const chevron = ([x, y]: Point, [across, down]: Point, size: number): Line => [
  [x - size * (across + down), y - size * (down - across)],
  [x, y],
  [x - size * (across - down), y - size * (down + across)],
];

/** A dotted tail and an open head, where a march is solid. */
export function drawTrail(pen: Pen, { box, heading, arrow, isOwn }: Piece<"support">): void {
  const [colour, edge] = isOwn ? [INK, "#ffffff"] : [SIDES[arrow.colour].hex, INK];
  const lines = [chevron(beyond(box, heading, 21), heading, 13)];
  pen.trace({ lines, colour: "#ffffff", width: isOwn ? 12 : 15 });
  if (!isOwn) pen.trace({ lines, colour: INK, width: 11 });
  pen.trace({ lines, colour, width: 6 });
  for (const gap of [8, 22, 36]) {
    drawPlate(pen, boxAround(beyond(box, [-heading[0], -heading[1]], gap), 12, 12), 6, colour, edge, 2.5);
  }
}

/** From whom, unless it is the seat's own, how many, and for whom. */
export function drawSupporters(pen: Pen, { box, arrow, ally, isOwn }: Piece<"support">): void {
  const [, y] = centreOf(box);
  const right = box.x + box.width;
  drawPlate(pen, box, 18, PAPER, INK, 2.5);
  if (!isOwn) drawToken(pen, arrow.colour, [box.x + 18, y]);
  letter(pen, `+${arrow.troops}`, [right - TOKEN_ROOM - 4, y], SMALL_TYPE, INK, "right");
  drawToken(pen, ally, [right - 18, y]);
}

/** The backers, pointing at whom they stood by. */
export function drawBacking(pen: Pen, { box, ally, backers }: Omit<Piece<"backing">, "kind" | "region">): void {
  const [, y] = centreOf(box);
  const right = box.x + box.width;
  drawPlate(pen, box, 18, PAPER, INK, 2.5);
  for (const [place, colour] of backers.entries()) drawToken(pen, colour, [box.x + 18 + place * TOKEN_ROOM, y]);
  pen.trace({ lines: [chevron([right - 38, y], [1, 0], 7)], colour: INK, width: 4 });
  drawToken(pen, ally, [right - 18, y]);
}
