import { Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import type { Point } from "../../games/territory/geometry.ts";
import { INK } from "./sheet.ts";

/** Shapes around the origin, back to front. */
export type Art = readonly { path: Path2D; fill?: string; stroke?: string; width: number }[];

type Layer = { d: string; fill?: string; stroke?: string; width?: number };

export const art = (...layers: Layer[]): Art =>
  layers.map(({ d, width = 2, ...paints }) => ({ path: new Path2D(d), width, ...paints }));

export const outlined = (d: string, fill: string, width = 2): Layer => ({ d, fill, stroke: INK, width });

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

export function stamp(context: SKRSContext2D, layers: Art, [x, y]: Point, scale = 1): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  for (const { path, fill, stroke, width } of layers) paint(context, path, fill, stroke, width);
  context.restore();
}

export function paint(context: SKRSContext2D, path: Path2D, fill?: string, stroke?: string, width = 2): void {
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (stroke) trace(context, path, stroke, width);
}

export function trace(context: SKRSContext2D, path: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

export function pathAlong(lines: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    for (const [index, [x, y]] of line.entries()) {
      if (index === 0) path.moveTo(x, y);
      else path.lineTo(x, y);
    }
  }
  return path;
}
