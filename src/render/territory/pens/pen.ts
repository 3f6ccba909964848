import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Point } from "../../../games/territory/map/geometry.ts";
import { type Cloth, spread } from "../artwork/washes.ts";
import { type Art, roughly, stamp } from "./art.ts";

export type Line = readonly Point[];

/** Lines with round ends and joins. A pen may keep its work on a stroke for as long as the stroke is kept. */
export interface Stroke {
  readonly lines: readonly Line[];
  readonly colour: string;
  readonly width: number;
  /** Its edge is too faint to be worth smoothing. */
  readonly rough?: true;
}

export type Placement = readonly [art: Art, spot: Point];

/** All that a map is drawn with, in the sheet's units. Colours are "#rrggbb". */
export interface Pen {
  /** Only for measuring text. */
  ruler: SKRSContext2D;
  /** Its edge may be jagged, so it should be level, faint or traced over. */
  fill(outline: Line, paint: string | Cloth): void;
  trace(stroke: Stroke): void;
  stamp(art: Art, spot: Point, size?: number): void;
}

/** Draws in full colour at any scale, on a context that `readyPen` has set. */
export function canvasPen(context: SKRSContext2D): Pen {
  const follow = (lines: readonly Line[]): void => {
    context.beginPath();
    for (const line of lines) {
      for (const [index, [x, y]] of line.entries()) context[index === 0 ? "moveTo" : "lineTo"](x, y);
    }
  };
  return {
    ruler: context,
    fill: (outline, paint) =>
      roughly(context, () => {
        follow([outline]);
        if (typeof paint === "string") {
          context.fillStyle = paint;
          context.fill();
          return;
        }
        context.save();
        context.clip();
        spread(context, paint, middleOf(outline));
        context.restore();
      }),
    trace({ lines, colour, width, rough }) {
      follow(lines);
      context.strokeStyle = colour;
      context.lineWidth = width;
      if (rough) roughly(context, () => context.stroke());
      else context.stroke();
    },
    stamp: (art, spot, size) => stamp(context, art, spot, size),
  };
}

/** Draws with another pen, `size` times as large and `down` lower. */
export function shiftedPen(pen: Pen, down: number, size: number): Pen {
  const moved = ([x, y]: Point): Point => [x * size, y * size + down];
  return {
    ruler: pen.ruler,
    fill: (outline, paint) => pen.fill(outline.map(moved), paint),
    trace: (stroke) =>
      pen.trace({ ...stroke, lines: stroke.lines.map((line) => line.map(moved)), width: stroke.width * size }),
    stamp: (art, spot, own = 1) => pen.stamp(art, moved(spot), own * size),
  };
}

function middleOf(outline: Line): Point {
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  return [middle(outline.map(([x]) => x)), middle(outline.map(([, y]) => y))];
}
