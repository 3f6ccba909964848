import { type Canvas, createCanvas, Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import type { Point } from "../../../games/territory/map/geometry.ts";
import { type Box, INK } from "../sheet.ts";

/** A drawing that is the same on every board. It is traced once for each size, and copied after that. */
export interface Art {
  bounds: Box;
  draw: (context: SKRSContext2D) => void;
  prints: Map<number, Canvas>;
}

export const artOf = (bounds: Box, draw: Art["draw"]): Art => ({ bounds, draw, prints: new Map() });

export interface Layer {
  /** As in SVG. */
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

/** Shapes around the origin, back to front. */
export function art(...layers: Layer[]): Art {
  const [left, top, right, bottom] = new Path2D(layers.map(({ d }) => d).join("")).computeTightBounds();
  const bounds = { x: left - 3, y: top - 3, width: right - left + 6, height: bottom - top + 6 };
  return artOf(bounds, (context) => {
    for (const { d, fill, stroke, width } of layers) paint(context, new Path2D(d), fill, stroke, width);
  });
}

export const outlined = (d: string, fill: string, width = 2): Layer => ({ d, fill, stroke: INK, width });

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** The whole pixels that hold it at a scale, counted from its origin. */
export const frameOf = ({ bounds }: Art, scale: number): Box => ({
  x: Math.floor(bounds.x * scale),
  y: Math.floor(bounds.y * scale),
  width: Math.ceil((bounds.x + bounds.width) * scale) - Math.floor(bounds.x * scale),
  height: Math.ceil((bounds.y + bounds.height) * scale) - Math.floor(bounds.y * scale),
});

/** Draws it on a blank canvas, with the corner of `frame` in the canvas's own. */
export function print(context: SKRSContext2D, { draw }: Art, scale: number, frame: Box): void {
  context.setTransform(scale, 0, 0, scale, -frame.x, -frame.y);
  readyPen(context);
  draw(context);
}

const MOST_PRINTS = 8;

export function stamp(context: SKRSContext2D, art: Art, [x, y]: Point, size = 1): void {
  const { a: zoom, e: across, f: down } = context.getTransform();
  const { prints } = art;
  const scale = zoom * size;
  const frame = frameOf(art, scale);
  let copy = prints.get(scale);
  if (!copy) {
    copy = createCanvas(frame.width, frame.height);
    print(copy.getContext("2d"), art, scale, frame);
    if (prints.size === MOST_PRINTS) prints.clear();
    prints.set(scale, copy);
  }
  // On whole pixels a copy is quick and stays sharp.
  const snap = (units: number, shift: number, edge: number): number =>
    (Math.round(units * zoom + shift) + edge - shift) / zoom;
  context.drawImage(copy, snap(x, across, frame.x), snap(y, down, frame.y), frame.width / zoom, frame.height / zoom);
}

/** The settings that all drawing assumes. The language is fixed so that the host's does not change the letters. */
export function readyPen(context: SKRSContext2D): void {
  context.lang = "en";
  context.imageSmoothingEnabled = false;
  context.lineCap = "round";
  context.lineJoin = "round";
}

/** Smoothing edges is most of the cost of a large shape, and is wasted on one that is outlined or faint. */
export function roughly(context: SKRSContext2D, draw: () => void): void {
  context.antialias = "none";
  draw();
  context.antialias = "default";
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

/** One string crosses into native code much faster than a call for each point. */
export const pathAlong = (lines: readonly (readonly Point[])[]): Path2D =>
  new Path2D(lines.map((line) => `M${line.map(([x, y]) => `${Math.round(x)} ${Math.round(y)}`).join(" ")}`).join(""));
