import { OPAQUE, type Polyline } from "./raster.ts";

/** The opacity of each pixel of a shape. */
export interface Mask {
  /** A whole number of words. */
  width: number;
  height: number;
  cover: Uint8Array;
  /** The same bytes, to be read or written four at a time. */
  words: Int32Array;
}

const COVERED_WORD = OPAQUE * 0x01010101;

export function maskOf(leastWidth: number, height: number): Mask {
  const width = 4 * Math.ceil(leastWidth / 4);
  const cover = new Uint8Array(width * height);
  return { width, height, cover, words: new Int32Array(cover.buffer) };
}

/** All within `radius` of a segment, which runs level or downward from `x` and `y`. */
interface Capsule {
  x: number;
  y: number;
  across: number;
  down: number;
  length: number;
  radius: number;
}

const [LEFT, RIGHT] = [-1, 1];

/**
 * Adds the segment of a line that starts at `line[at]`, with round ends. Only the pixels on its edge are measured, and
 * none if it is `rough`.
 */
export function coverSegment(mask: Mask, line: Polyline, at: number, radius: number, rough: boolean): void {
  const upper = (line[at + 1] as number) < (line[at + 3] as number) ? at : at + 2;
  const lower = 2 * at + 2 - upper;
  const x = line[upper] as number;
  const y = line[upper + 1] as number;
  const across = (line[lower] as number) - x;
  const down = (line[lower + 1] as number) - y;
  const length = Math.sqrt(across * across + down * down) || 1;
  const outer = { x, y, across, down, length, radius: rough ? radius : radius + 0.5 };
  const inner = { x, y, across, down, length, radius: radius - 0.5 };
  const bottom = Math.min(Math.round(y + down + outer.radius), mask.height) | 0;
  for (let row = Math.max(Math.round(y - outer.radius), 0) | 0; row < bottom; row++) {
    const left = edgeOf(outer, LEFT, row, mask.width);
    const right = edgeOf(outer, RIGHT, row, mask.width);
    if (rough) {
      fill(mask, row * mask.width + left, row * mask.width + right);
      continue;
    }
    const drop = row + 0.5 - y;
    // A thin line is nearly all edge.
    if (inner.radius < 1 || drop <= -inner.radius || drop >= down + inner.radius) {
      shade(mask, outer, row, left, right);
      continue;
    }
    const from = edgeOf(inner, LEFT, row, mask.width);
    const to = edgeOf(inner, RIGHT, row, mask.width);
    shade(mask, outer, row, left, from);
    fill(mask, row * mask.width + from, row * mask.width + to);
    shade(mask, outer, row, to, right);
  }
}

/** The column at which a row meets the upper end, the lower end or the straight side. */
function edgeOf({ x, y, across, down, length, radius }: Capsule, side: number, row: number, width: number): number {
  const drop = row + 0.5 - y;
  const along = drop + (side * radius * across) / length;
  let reach: number;
  if (along <= 0) reach = side * Math.sqrt(Math.abs(radius * radius - drop * drop));
  else if (along >= down) reach = across + side * Math.sqrt(Math.abs(radius * radius - (drop - down) * (drop - down)));
  else reach = (side * radius * down) / length + (along * across) / down;
  return Math.min(Math.max((x + reach + 0.5) | 0, 0), width);
}

function fill({ cover, words }: Mask, start: number, end: number): void {
  let at = start;
  for (; at < end && (at & 3) > 0; at++) cover[at] = OPAQUE;
  for (; at + 4 <= end; at += 4) words[at >> 2] = COVERED_WORD;
  for (; at < end; at++) cover[at] = OPAQUE;
}

/** A pixel is covered by as much as its middle lies inside the capsule, up to a whole pixel. */
function shade({ width, cover }: Mask, capsule: Capsule, row: number, left: number, right: number): void {
  const { x, y, across, down, length, radius } = capsule;
  const dy = row + 0.5 - y;
  for (let column = left; column < right; column++) {
    const had = cover[row * width + column] as number;
    if (had === OPAQUE) continue;
    const dx = column + 0.5 - x;
    const share = (dx * across + dy * down) / (length * length);
    // Held between 0 and 1 without a branch.
    const along = 0.5 * (Math.abs(share) - Math.abs(share - 1) + 1);
    const offX = dx - along * across;
    const offY = dy - along * down;
    // In thirds, which is smooth enough for a line.
    const opacity = 2 * (((OPAQUE / 2) * (radius - Math.sqrt(offX * offX + offY * offY)) + 0.5) | 0);
    if (opacity > had) cover[row * width + column] = Math.min(opacity, OPAQUE);
  }
}
