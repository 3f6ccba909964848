import { type FixedPalette, placeOf } from "../palette.ts";
import { type Line, scanPolygon } from "./polygon.ts";
import { leftOf, lengthOf, rowOf, type Sprite } from "./sprite.ts";

/** A picture that is painted straight in places of its palette, and laid out as a PNG compresses it. */
export interface Raster {
  width: number;
  height: number;
  palette: FixedPalette;
  /** Each row opens with a zero, and then has a byte for each pixel. */
  rows: Uint8Array;
}

export const rasterOf = (width: number, height: number, palette: FixedPalette): Raster => ({
  width,
  height,
  palette,
  rows: new Uint8Array((width + 1) * height),
});

const startOf = (width: number, y: number): number => y * (width + 1) + 1;

export function fillPolygon(raster: Raster, outline: Line, rgb: number): void {
  const place = placeOf(raster.palette, rgb);
  scanPolygon(outline, raster, (y, left, right) => {
    const start = startOf(raster.width, y);
    raster.rows.fill(place, start + left, start + right);
  });
}

/** Rows as wide as the raster, which repeat down it. */
export type Pattern = readonly Uint8Array[];

/** Repeats an opaque square. */
export function patternOf({ width, palette }: Raster, tile: Uint8ClampedArray, side: number): Pattern {
  const pixels = new Int32Array(tile.buffer, tile.byteOffset, side * side);
  return Array.from({ length: side }, (_, y) =>
    new Uint8Array(width).map((_, x) => placeOf(palette, pixels[y * side + (x % side)] as number)),
  );
}

export function fillWithPattern(raster: Raster, outline: Line, pattern: Pattern): void {
  scanPolygon(outline, raster, (y, left, right) => {
    const row = pattern[y % pattern.length] as Uint8Array;
    raster.rows.set(row.subarray(left, right), startOf(raster.width, y) + left);
  });
}

const OPAQUE = 255;
/** Below this, a loop is quicker than a call of `fill`. */
const LONG_RUN = 24;

/** With its corner on the given pixel. What falls outside is cut off. */
export function lay({ width, height, palette, rows }: Raster, sprite: Sprite, across = 0, down = 0): void {
  const { colours } = palette;
  for (let index = 0; index < sprite.length; index += 2) {
    const run = sprite[index] as number;
    const y = rowOf(run) + down;
    if (y < 0 || y >= height) continue;
    const x = leftOf(run) + across;
    const start = startOf(width, y) + Math.max(x, 0);
    const end = startOf(width, y) + Math.min(x + lengthOf(run), width);
    const colour = sprite[index + 1] as number;
    if (colour >>> 24 === OPAQUE) {
      const place = placeOf(palette, colour);
      if (end - start >= LONG_RUN) rows.fill(place, start, end);
      else for (let at = start; at < end; at++) rows[at] = place;
    } else {
      for (let at = start; at < end; at++) {
        rows[at] = placeOf(palette, blend(colour, colours[rows[at] as number] as number));
      }
    }
  }
}

const RED_AND_BLUE = 0xff00ff;
const GREEN = 0x00ff00;

/** Red and blue lie far enough apart to share one multiplication. */
function blend(over: number, under: number): number {
  const share = over >>> 24;
  const outer = Math.imul(over & RED_AND_BLUE, share) + Math.imul(under & RED_AND_BLUE, 256 - share);
  const middle = (over & GREEN) * share + (under & GREEN) * (256 - share);
  return ((outer >> 8) & RED_AND_BLUE) | ((middle >> 8) & GREEN);
}
