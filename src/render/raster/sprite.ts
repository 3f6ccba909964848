/**
 * Pixels that are ready to lay on a raster, as runs of one colour along a row, with what is clear left out. A run is two
 * numbers: where it lies, and its colour as a canvas stores it, with red in the low byte and opacity in the high.
 */
export type Sprite = Int32Array;

/** So a sprite is at most 4,096 pixels each way. */
const PLACE_BITS = 12;
const LAST_PLACE = (1 << PLACE_BITS) - 1;
export const LONGEST_RUN = 255;

export const runAt = (x: number, y: number, length: number): number =>
  x | (y << PLACE_BITS) | (length << (2 * PLACE_BITS));
export const leftOf = (run: number): number => run & LAST_PLACE;
export const rowOf = (run: number): number => (run >> PLACE_BITS) & LAST_PLACE;
export const lengthOf = (run: number): number => run >>> (2 * PLACE_BITS);

/** From "#rrggbb", with no opacity. */
export const rgbOf = (hex: string): number => Buffer.from(hex.slice(1), "hex").readUIntLE(0, 3);

export function spriteOf(rgba: Uint8ClampedArray, width: number): Sprite {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const runs: number[] = [];
  for (let y = 0, row = 0; row < pixels.length; y++, row += width) {
    for (let x = 0; x < width; ) {
      const [left, colour] = [x, pixels[row + x] as number];
      while (x < width && x - left < LONGEST_RUN && pixels[row + x] === colour) x++;
      if (colour >>> 24 > 0) runs.push(runAt(left, y, x - left), colour);
    }
  }
  return new Int32Array(runs);
}
