import { placeOf } from "../palette.ts";
import { inkOf, OPAQUE, type Raster, startOf } from "./raster.ts";
import type { Allocate } from "./ring.ts";

/** Pixels that are ready to lay on one raster, with what is clear left out. Offsets count from its first byte. */
export interface Sprite {
  width: number;
  height: number;
  /** Opaque stretches of a row: an offset, a length and a place in the palette for each. */
  runs: Int32Array;
  /** All other pixels: an offset and an ink for each. */
  dots: Int32Array;
}

/** A run is written a word at a time. */
const SHORTEST_RUN = 4;

/** From "#rrggbb", with red in the low byte as a canvas stores it. */
export const rgbOf = (hex: string): number => Buffer.from(hex.slice(1), "hex").readUIntLE(0, 3);

/** The sprite that is being made. One serves for all, since growing new lists would be most of the cost. */
const draft = { runs: [] as number[], dots: [] as number[], inRuns: 0, inDots: 0 };

/** Adds a stretch of one colour to the next sprite. */
export function addStretch(offset: number, length: number, place: number, opacity: number): void {
  const { runs, dots } = draft;
  if (opacity === OPAQUE && length >= SHORTEST_RUN) {
    runs[draft.inRuns++] = offset;
    runs[draft.inRuns++] = length;
    runs[draft.inRuns++] = place;
    return;
  }
  for (let step = 0; step < length; step++) {
    dots[draft.inDots++] = offset + step;
    dots[draft.inDots++] = inkOf(place, opacity);
  }
}

/** Of the stretches added since the last was finished. */
export function finishSprite(
  width: number,
  height: number,
  allocate: Allocate = (length) => new Int32Array(length),
): Sprite {
  const { runs, dots, inRuns, inDots } = draft;
  const both = allocate(inRuns + inDots);
  for (let at = 0; at < inRuns; at++) both[at] = runs[at] as number;
  for (let at = 0; at < inDots; at++) both[inRuns + at] = dots[at] as number;
  draft.inRuns = 0;
  draft.inDots = 0;
  return { width, height, runs: both.subarray(0, inRuns), dots: both.subarray(inRuns) };
}

/** From a canvas's pixels. What is wider than the raster is cut off. */
export function spriteOf(raster: Raster, rgba: Uint8ClampedArray, fullWidth: number): Sprite {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const [width, height] = [Math.min(fullWidth, raster.width), pixels.length / fullWidth];
  for (let y = 0; y < height; y++) {
    const row = y * fullWidth;
    for (let x = 0; x < width; ) {
      const left = x;
      const colour = pixels[row + x] as number;
      while (x < width && pixels[row + x] === colour) x++;
      const opacity = Math.round(((colour >>> 24) * OPAQUE) / 255);
      if (opacity > 0) addStretch(startOf(raster.width, y) + left, x - left, placeOf(raster.palette, colour), opacity);
    }
  }
  return finishSprite(width, height);
}
