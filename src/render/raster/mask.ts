import { OPAQUE } from "./raster.ts";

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

/** A segment that runs level or downward, from its upper end. */
interface Segment {
  x: number;
  y: number;
  across: number;
  down: number;
  length: number;
}

/** Adds a straight line with round ends. Only the pixels on its edge are measured. */
export function coverSegment(mask: Mask, ax: number, ay: number, bx: number, by: number, radius: number): void {
  const [x, y] = ay < by ? [ax, ay] : [bx, by];
  const [across, down] = [ax + bx - 2 * x, Math.abs(by - ay)];
  const length = Math.sqrt(across * across + down * down) || 1;
  const segment = { x, y, across, down, length };
  const [outer, inner] = [radius + 0.5, radius - 0.5];
  const column = (at: number): number => Math.min(Math.max((at + 0.5) | 0, 0), mask.width);
  const bottom = Math.min(Math.round(y + down + outer), mask.height) | 0;
  for (let row = Math.max(Math.round(y - outer), 0) | 0; row < bottom; row++) {
    const drop = row + 0.5 - y;
    const left = column(x - reach(-across, down, length, outer, drop));
    const right = column(x + reach(across, down, length, outer, drop));
    // A thin line is nearly all edge.
    if (inner < 1 || drop <= -inner || drop >= down + inner) {
      shade(mask, segment, outer, row, left, right);
      continue;
    }
    const from = column(x - reach(-across, down, length, inner, drop));
    const to = column(x + reach(across, down, length, inner, drop));
    shade(mask, segment, outer, row, left, from);
    fill(mask, row * mask.width + from, row * mask.width + to);
    shade(mask, segment, outer, row, to, right);
  }
}

/** How far right of a segment's upper end its outline lies, `drop` below that end: on either round end, or the side. */
function reach(across: number, down: number, length: number, radius: number, drop: number): number {
  const along = drop + (radius * across) / length;
  if (along <= 0) return Math.sqrt(Math.max(radius * radius - drop * drop, 0));
  if (along >= down) return across + Math.sqrt(Math.max(radius * radius - (drop - down) * (drop - down), 0));
  return (radius * down) / length + (along * across) / down;
}

function fill({ cover, words }: Mask, start: number, end: number): void {
  let at = start;
  for (; at < end && at % 4 > 0; at++) cover[at] = OPAQUE;
  for (; at + 4 <= end; at += 4) words[at >> 2] = COVERED_WORD;
  for (; at < end; at++) cover[at] = OPAQUE;
}

/** A pixel is covered by as much as its middle lies within `radius` of the segment, up to a whole pixel. */
function shade(
  { width, cover }: Mask,
  segment: Segment,
  radius: number,
  row: number,
  left: number,
  right: number,
): void {
  const { x, y, across, down, length } = segment;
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
