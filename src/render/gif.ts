import { GifWriter } from "omggif";
import { indexed } from "./palette.ts";

export interface Frame {
  /** Opaque. */
  rgba: Uint8ClampedArray;
  ms: number;
}

/** The last place in each frame's palette, which lets the frame before show through. */
const UNCHANGED = 255;
/** A code of 12 bits for every pixel, with room for a frame's palette and block lengths. */
const mostBytes = (pixels: number): number => 2 * pixels + 1024;

/**
 * Loops for ever. Each frame stores only the pixels that changed, and is let go before the next is asked for. The
 * canvas's own encoder keeps every frame, and quantises and stores each one whole.
 */
export async function encodeGif(width: number, height: number, frames: AsyncIterable<Frame>): Promise<Buffer> {
  const size = width * height;
  const scratch = Buffer.alloc(mostBytes(size));
  const writer = new GifWriter(scratch, width, height, { loop: 0 });
  const parts: Buffer[] = [];
  const flush = (length: number): void => {
    parts.push(Buffer.from(scratch.subarray(0, length)));
    writer.setOutputBufferPosition(0);
  };
  const [shown, fresh, spots] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const places = new Uint8Array(size);
  for await (const { rgba, ms } of frames) {
    const count = takeChanges(new Int32Array(rgba.buffer, rgba.byteOffset, size), shown, fresh, spots);
    const { palette, pixels } = indexed(new Uint8Array(fresh.buffer, 0, 4 * count), UNCHANGED);
    places.fill(UNCHANGED);
    for (let at = 0; at < count; at++) places[spots[at] as number] = pixels[at] as number;
    const table = Buffer.concat([palette], 3 * (UNCHANGED + 1));
    const colours = Array.from({ length: UNCHANGED + 1 }, (_, place) => table.readUIntBE(3 * place, 3));
    const options = { palette: colours, transparent: UNCHANGED, disposal: 1, delay: ms / 10 };
    // Its types ask for an array, but it only indexes it.
    flush(writer.addFrame(0, 0, width, height, places as unknown as number[], options));
  }
  flush(writer.end());
  return Buffer.concat(parts);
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
