import { crc32, deflateSync } from "node:zlib";
import type { Canvas } from "@napi-rs/canvas";
import { bytesOf, indexed } from "./palette.ts";
import type { Raster } from "./raster/raster.ts";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BITS_INDEXED = [8, 3, 0, 0, 0];

/**
 * For an opaque canvas of flat artwork. A picture in full colour is well over twice the size and the CPU, and neither the
 * canvas nor sharp will take a palette that is already made.
 */
export function encodePng(canvas: Canvas): Buffer {
  const { width, height } = canvas;
  const { palette, pixels } = indexed(canvas.getContext("2d").getImageData(0, 0, width, height).data);
  // Each row opens with a zero, for no filter.
  const rows = Buffer.alloc((width + 1) * height);
  for (let row = 0; row < height; row++) {
    rows.set(pixels.subarray(row * width, (row + 1) * width), row * (width + 1) + 1);
  }
  return pngOf(width, height, palette, rows);
}

export const encodeRaster = ({ width, height, palette, rows }: Raster): Buffer =>
  pngOf(width, height, bytesOf(palette.colours), rows);

function pngOf(width: number, height: number, palette: Uint8Array, rows: Uint8Array): Buffer {
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.from(EIGHT_BITS_INDEXED)])),
    ...chunk("PLTE", palette),
    ...chunk("IDAT", deflateSync(rows, { level: 1, chunkSize: 1 << 18 })),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const name = Buffer.from(type);
  return [word(data.length), name, data, word(data.length > 0 ? crc32(data, crc32(name)) : crc32(name))];
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
