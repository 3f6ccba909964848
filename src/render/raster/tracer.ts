import type { Line } from "./polygon.ts";
import { LONGEST_RUN, runAt, type Sprite } from "./sprite.ts";

const COVERED = 255;

/** Makes a sprite of lines, with round ends and joins and smooth edges. All is in pixels. */
export type Tracer = (lines: readonly Line[], rgb: number, thickness: number) => Sprite;

/** How much of each pixel the lines cover. It is blank between one sprite and the next. */
interface Mask {
  width: number;
  height: number;
  cover: Uint8Array;
}

/** What lies beyond `width` and `height` is cut off. */
export function tracerFor(width: number, height: number): Tracer {
  // Rows are whole words, so that blank stretches can be passed four pixels at a time.
  const padded = 4 * Math.ceil(width / 4);
  const mask = { width: padded, height, cover: new Uint8Array(padded * height) };
  return (lines, rgb, thickness) => {
    const reach = thickness / 2 + 0.5;
    let [top, bottom] = [height, 0];
    for (const line of lines) {
      for (const [index, to] of line.entries()) {
        const from = line[index - 1];
        if (from) coverSegment(mask, from[0], from[1], to[0], to[1], reach);
        top = Math.min(top, Math.floor(to[1] - reach));
        bottom = Math.max(bottom, Math.ceil(to[1] + reach));
      }
    }
    return takeRuns(mask, Math.max(top, 0), Math.min(bottom, height), rgb);
  };
}

/** A pixel is covered by as much as its middle lies within `reach` of the segment, up to a whole pixel. */
function coverSegment(
  { width, height, cover }: Mask,
  ax: number,
  ay: number,
  bx: number,
  by: number,
  reach: number,
): void {
  const across = bx - ax;
  const down = by - ay;
  const perLength = 1 / (across * across + down * down || 1);
  const solid = Math.max(reach - 1, 0) ** 2;
  const left = Math.max(Math.round(Math.min(ax, bx) - reach), 0);
  const right = Math.min(Math.round(Math.max(ax, bx) + reach), width);
  const bottom = Math.min(Math.round(Math.max(ay, by) + reach), height);
  for (let y = Math.max(Math.round(Math.min(ay, by) - reach), 0); y < bottom; y++) {
    const dy = y + 0.5 - ay;
    for (let x = left, at = y * width + left; x < right; x++, at++) {
      const had = cover[at] as number;
      if (had === COVERED) continue;
      const dx = x + 0.5 - ax;
      const share = (dx * across + dy * down) * perLength;
      const along = share < 0 ? 0 : share > 1 ? 1 : share;
      const offX = dx - along * across;
      const offY = dy - along * down;
      const squared = offX * offX + offY * offY;
      if (squared >= reach * reach) continue;
      const amount = squared < solid ? COVERED : COVERED * (reach - Math.sqrt(squared));
      if (amount > had) cover[at] = amount;
    }
  }
}

/** Leaves the mask blank. */
function takeRuns({ width, cover }: Mask, top: number, bottom: number, rgb: number): Sprite {
  const words = new Int32Array(cover.buffer);
  const runs: number[] = [];
  for (let y = top; y < bottom; y++) {
    const row = y * width;
    for (let x = 0; x < width; ) {
      if (words[(row + x) >> 2] === 0) {
        x = (x | 3) + 1;
        continue;
      }
      const left = x;
      const amount = cover[row + x++] as number;
      if (amount === 0) continue;
      while (x < width && x - left < LONGEST_RUN && cover[row + x] === amount) x++;
      runs.push(runAt(left, y, x - left), rgb | (amount << 24));
    }
  }
  cover.fill(0, top * width, Math.max(top, bottom) * width);
  return new Int32Array(runs);
}
