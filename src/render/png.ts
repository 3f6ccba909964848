import type { Canvas } from "@napi-rs/canvas";
import sharp from "sharp";

// No picture is encoded twice, so the cache would only hold memory.
sharp.cache(false);

/** For an opaque canvas. sharp at light compression takes a fifth of the CPU of the canvas's own encoder. */
export function encodePng(canvas: Canvas): Promise<Buffer> {
  const { width, height } = canvas;
  return sharp(canvas.data(), { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .png({ compressionLevel: 3 })
    .toBuffer();
}
