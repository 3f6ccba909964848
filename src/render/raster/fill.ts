import { placeOf } from "../palette.ts";
import { type Polyline, type Raster, startOf } from "./raster.ts";

export function fillWithColour(raster: Raster, outline: Polyline, rgb: number): void {
  const place = placeOf(raster.palette, rgb);
  scan(raster, outline, (y, left, right) => {
    const start = startOf(raster.width, y);
    raster.rows.fill(place, start + left, start + right);
  });
}

/** Rows as wide as the raster, which repeat down it. */
export type Pattern = readonly DataView[];

/** Repeats an opaque square. */
export function patternOf({ width, palette }: Raster, tile: Uint8ClampedArray, side: number): Pattern {
  const pixels = new Int32Array(tile.buffer, tile.byteOffset, side * side);
  return Array.from({ length: side }, (_, y) => {
    const row = new Uint8Array(width).map((_, x) => placeOf(palette, pixels[y * side + (x % side)] as number));
    return new DataView(row.buffer);
  });
}

export function fillWithPattern(raster: Raster, outline: Polyline, pattern: Pattern): void {
  const { width, words } = raster;
  scan(raster, outline, (y, left, right) => {
    const row = pattern[y % pattern.length] as DataView;
    const start = startOf(width, y);
    let x = left;
    for (; x + 4 <= right; x += 4) words.setInt32(start + x, row.getInt32(x, true), true);
    for (; x < right; x++) words.setUint8(start + x, row.getUint8(x));
  });
}

/** For each row, the columns at which an outline crosses it, in order. Kept, since making them anew is most of a scan. */
const crossings: number[][] = [];
/** How many of each row's are in use, which is none between scans. */
const counts: number[] = [];

/**
 * Visits each stretch of a row whose pixels have their middles inside the outline, from `left` up to `right`. So two
 * shapes that share an edge leave no gap and do not overlap.
 */
function scan(
  { width, height }: Raster,
  outline: Polyline,
  visit: (y: number, left: number, right: number) => void,
): void {
  while (crossings.length < height) {
    crossings.push([]);
    counts.push(0);
  }
  let first = height;
  let last = 0;
  for (let from = outline.length - 2, to = 0; to < outline.length; from = to, to += 2) {
    const upper = (outline[from + 1] as number) < (outline[to + 1] as number) ? from : to;
    const lower = from + to - upper;
    const x = outline[upper] as number;
    const top = outline[upper + 1] as number;
    const bottom = outline[lower + 1] as number;
    const slope = ((outline[lower] as number) - x) / (bottom - top);
    const start = Math.max(Math.round(top), 0) | 0;
    const end = Math.min(Math.round(bottom), height) | 0;
    first = Math.min(first, start);
    last = Math.max(last, end);
    for (let y = start; y < end; y++) {
      const column = Math.min(Math.max((x + (y + 0.5 - top) * slope + 0.5) | 0, 0), width);
      const row = crossings[y] as number[];
      let place = counts[y] as number;
      counts[y] = place + 1;
      for (; place > 0 && (row[place - 1] as number) > column; place--) row[place] = row[place - 1] as number;
      row[place] = column;
    }
  }
  for (let y = first; y < last; y++) {
    const row = crossings[y] as number[];
    for (let at = 0; at < (counts[y] as number); at += 2) visit(y, row[at] as number, row[at + 1] as number);
    counts[y] = 0;
  }
}
