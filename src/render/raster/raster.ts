import { type FixedPalette, nearest } from "../palette.ts";

/** A picture that is painted straight in places of its palette, and laid out as a PNG compresses it. */
export interface Raster {
  width: number;
  height: number;
  palette: FixedPalette;
  /** Each row opens with a zero, and then has a byte for each pixel. */
  rows: Uint8Array;
  /** The same bytes, for writing four at a time. */
  words: DataView;
  /** The answers of `blendOf`, or -1 for each that is yet to be asked for. */
  blends: Int16Array;
}

/** Opacity is counted in sixths. More shades look no smoother, and take longer to lay and to compress. */
export const OPAQUE = 6;

export function rasterOf(width: number, height: number, palette: FixedPalette): Raster {
  const rows = new Uint8Array((width + 1) * height);
  const blends = new Int16Array(inkOf(0, OPAQUE + 1)).fill(-1);
  return { width, height, palette, rows, words: new DataView(rows.buffer), blends };
}

/** Where a row's first pixel is. */
export const startOf = (width: number, y: number): number => y * (width + 1) + 1;

/** A place in the palette and an opacity, with the low byte left free for the place that it is laid over. */
export const inkOf = (place: number, opacity: number): number => (opacity << 16) | (place << 8);

/** The place that an ink over another place comes to. */
export function blendOf({ palette: { colours }, blends }: Raster, pair: number): number {
  if ((blends[pair] as number) < 0) {
    const [share, over, under] = [(pair >> 16) / OPAQUE, colours[(pair >> 8) & 0xff] ?? 0, colours[pair & 0xff] ?? 0];
    const mixed = (shift: number): number =>
      Math.round(((over >> shift) & 0xff) * share + ((under >> shift) & 0xff) * (1 - share)) << shift;
    blends[pair] = nearest(colours, mixed(0) | mixed(8) | mixed(16));
  }
  return blends[pair] as number;
}

/** Across and down by turns, in pixels. */
export type Polyline = readonly number[];
