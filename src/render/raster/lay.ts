import { blendOf, inkOf, OPAQUE, type Raster, startOf } from "./raster.ts";
import type { Sprite } from "./sprite.ts";

/** With its corner on the given pixel. What falls outside is cut off. */
export function lay(raster: Raster, sprite: Sprite, x = 0, y = 0): void {
  if (x < 0 || y < 0 || x + sprite.width > raster.width || y + sprite.height > raster.height) {
    layCropped(raster, sprite, x, y);
    return;
  }
  const shift = startOf(raster.width, y) + x - startOf(raster.width, 0);
  layRuns(raster, sprite.runs, shift);
  layDots(raster, sprite.dots, shift);
}

function layRuns({ words }: Raster, runs: Int32Array, shift: number): void {
  for (let index = 0; index < runs.length; index += 3) {
    const start = (runs[index] as number) + shift;
    const last = start + (runs[index + 1] as number) - 4;
    const word = Math.imul(runs[index + 2] as number, 0x01010101);
    for (let at = start; at < last; at += 4) words.setInt32(at, word, true);
    words.setInt32(last, word, true);
  }
}

function layDots(raster: Raster, dots: Int32Array, shift: number): void {
  const { rows, blends } = raster;
  for (let index = 0; index < dots.length; index += 2) {
    const at = (dots[index] as number) + shift;
    const pair = (dots[index + 1] as number) | (rows[at] as number);
    const known = blends[pair] as number;
    rows[at] = known < 0 ? blendOf(raster, pair) : known;
  }
}

/** Several times slower, for the few sprites that hang over an edge. */
function layCropped(raster: Raster, { runs, dots }: Sprite, across: number, down: number): void {
  const { width, height, rows } = raster;
  const stretch = (offset: number, length: number, ink: number): void => {
    const row = (offset / (width + 1)) | 0;
    const x = offset - startOf(width, row) + across;
    const y = row + down;
    if (y < 0 || y >= height) return;
    const end = startOf(width, y) + Math.min(x + length, width);
    for (let at = startOf(width, y) + Math.max(x, 0); at < end; at++)
      rows[at] = blendOf(raster, ink | (rows[at] as number));
  };
  for (let at = 0; at < runs.length; at += 3) {
    stretch(runs[at] as number, runs[at + 1] as number, inkOf(runs[at + 2] as number, OPAQUE));
  }
  for (let at = 0; at < dots.length; at += 2) stretch(dots[at] as number, 1, dots[at + 1] as number);
}
