import { createRequire } from "node:module";
import { indexed } from "./palette.ts";

/** The part of gifenc that is used, since it ships no types. */
interface Encoder {
  writeFrame(
    places: Uint8Array,
    width: number,
    height: number,
    options: { palette: number[][]; transparent: boolean; transparentIndex: number; dispose: number; delay: number },
  ): void;
  finish(): void;
  bytes(): Uint8Array;
}

// Node and bundlers disagree on what its default export is.
const gifenc: { GIFEncoder(): Encoder } = createRequire(import.meta.url)("gifenc");

export interface Frame {
  /** Opaque. */
  rgba: Uint8ClampedArray;
  ms: number;
}

/** The last place in each frame's palette, which lets the frame before show through. */
const UNCHANGED = 255;
const LEAVE_IN_PLACE = 1;

/**
 * Loops for ever. Each frame stores only the pixels that changed, and is let go before the next is asked for. The
 * canvas's own encoder keeps every frame, and quantises and stores each one whole.
 */
export async function encodeGif(width: number, height: number, frames: AsyncIterable<Frame>): Promise<Buffer> {
  const size = width * height;
  const gif = gifenc.GIFEncoder();
  const [shown, fresh, spots] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const places = new Uint8Array(size);
  for await (const { rgba, ms } of frames) {
    const count = takeChanges(new Int32Array(rgba.buffer, rgba.byteOffset, size), shown, fresh, spots);
    const { palette, pixels } = indexed(new Uint8Array(fresh.buffer, 0, 4 * count), UNCHANGED);
    places.fill(UNCHANGED);
    for (let at = 0; at < count; at++) places[spots[at] as number] = pixels[at] as number;
    gif.writeFrame(places, width, height, {
      palette: Array.from({ length: UNCHANGED + 1 }, (_, place) =>
        [0, 1, 2].map((part) => palette[3 * place + part] ?? 0),
      ),
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: LEAVE_IN_PLACE,
      delay: ms,
    });
  }
  gif.finish();
  return Buffer.from(gif.bytes());
}

/** Brings `shown` up to date, packs the pixels that differed into `fresh` and their places into `spots`, and counts them. */
function takeChanges(next: Int32Array, shown: Int32Array, fresh: Int32Array, spots: Int32Array): number {
  let count = 0;
  for (let at = 0; at < next.length; at++) {
    const pixel = next[at] as number;
    if (pixel === shown[at]) continue;
    shown[at] = pixel;
    fresh[count] = pixel;
    spots[count++] = at;
  }
  return count;
}
