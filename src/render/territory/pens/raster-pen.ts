import { createCanvas } from "@napi-rs/canvas";
import { fillWithColour, fillWithPattern, type Pattern, patternOf } from "../../raster/fill.ts";
import { lay } from "../../raster/lay.ts";
import type { Polyline, Raster } from "../../raster/raster.ts";
import { ring } from "../../raster/ring.ts";
import { rgbOf, type Sprite, spriteOf } from "../../raster/sprite.ts";
import { tracerFor } from "../../raster/tracer.ts";
import { type Cloth, TILE } from "../artwork/washes.ts";
import type { Box } from "../sheet.ts";
import { type Art, frameOf, print, readyPen } from "./art.ts";
import type { Line, Pen, Stroke } from "./pen.ts";

/** 4 MB, which holds the lines of several boards. */
const STROKE_ROOM = 1_000_000;

function kept<Key, Value>(
  cache: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    cache.set(key, value);
  }
  return value;
}

/**
 * Draws straight in a palette, many times quicker than a canvas. Each stroke, cloth and piece of art is turned into
 * pixels once, by itself and on nothing, so what is kept of it holds no trace of any picture that it was part of.
 */
export function rasterPen(raster: Raster, zoom: number): Pen {
  let strokes = new WeakMap<Stroke, Sprite>();
  const patterns = new WeakMap<Cloth, Pattern>();
  const sprites = new WeakMap<Art, Map<number, Sprite>>();
  const tracer = tracerFor(
    raster,
    ring(STROKE_ROOM, () => {
      strokes = new WeakMap();
    }),
  );
  // A canvas keeps its scale as a single float, and this settles a half pixel the same way.
  const snap = (units: number): number => Math.round(units * Math.fround(zoom));
  const inPixels = (line: Line): Polyline => {
    const pixels: number[] = [];
    for (const point of line) pixels.push(point[0] * zoom, point[1] * zoom);
    return pixels;
  };

  // One canvas for all art, since its pixels are native memory that the collector is slow to free.
  let scratch = createCanvas(1, 1).getContext("2d");
  const pixelsOf = (art: Art, scale: number, frame: Box): Uint8ClampedArray => {
    const { width, height } = scratch.canvas;
    if (frame.width > width || frame.height > height) {
      scratch = createCanvas(Math.max(frame.width, width), Math.max(frame.height, height)).getContext("2d");
    }
    scratch.reset();
    print(scratch, art, scale, frame);
    return scratch.getImageData(0, 0, frame.width, frame.height).data;
  };
  const weave = (cloth: Cloth): Pattern => {
    const side = Math.round(TILE * zoom);
    return patternOf(raster, pixelsOf(cloth, side / TILE, { x: 0, y: 0, width: side, height: side }), side);
  };

  const ruler = createCanvas(1, 1).getContext("2d");
  readyPen(ruler);
  return {
    ruler,
    fill(outline, paint) {
      if (typeof paint === "string") return fillWithColour(raster, inPixels(outline), rgbOf(paint));
      const pattern = kept(patterns, paint, () => weave(paint));
      fillWithPattern(raster, inPixels(outline), pattern);
    },
    trace(stroke) {
      const { lines, colour, width, rough } = stroke;
      const sprite = kept(strokes, stroke, () => tracer(lines.map(inPixels), rgbOf(colour), width * zoom, rough));
      lay(raster, sprite);
    },
    stamp(art, spot, size = 1) {
      const frame = frameOf(art, zoom * size);
      const sizes = kept(sprites, art, () => new Map<number, Sprite>());
      const sprite = kept(sizes, size, () => spriteOf(raster, pixelsOf(art, zoom * size, frame), frame.width));
      lay(raster, sprite, snap(spot[0]) + frame.x, snap(spot[1]) + frame.y);
    },
  };
}
