import { placeOf } from "../palette.ts";
import { coverSegment, type Mask, maskOf } from "./mask.ts";
import { type Polyline, type Raster, startOf } from "./raster.ts";
import type { Allocate } from "./ring.ts";
import { addStretch, finishSprite, type Sprite } from "./sprite.ts";

/** Makes a sprite of lines, with round ends and joins, and smooth edges unless `rough`. */
export type Tracer = (lines: readonly Polyline[], rgb: number, thickness: number, rough?: boolean) => Sprite;

export function tracerFor({ width, height, palette }: Raster, allocate?: Allocate): Tracer {
  const mask = maskOf(width, height);
  return (lines, rgb, thickness, rough = false) => {
    const radius = thickness / 2;
    let [top, bottom] = [height, 0];
    for (const line of lines) {
      for (let at = 0; at < line.length; at += 2) {
        if (at > 0) coverSegment(mask, line, at - 2, radius, rough);
        const y = line[at + 1] as number;
        top = Math.max(Math.min(top, Math.floor(y - radius - 1)), 0);
        bottom = Math.min(Math.max(bottom, Math.ceil(y + radius + 1)), height);
      }
    }
    const place = placeOf(palette, rgb);
    for (let y = top | 0; y < bottom; y++) addRow(mask, y, width, place);
    mask.cover.fill(0, top * mask.width, bottom * mask.width);
    return finishSprite(width, height, allocate);
  };
}

function addRow(mask: Mask, y: number, width: number, place: number): void {
  const { cover, words } = mask;
  const row = y * mask.width;
  const end = row + width;
  const lastWord = (end - 1) >> 2;
  const shift = startOf(width, y) - row;
  for (let at = row; at < end; ) {
    const start = at;
    const opacity = cover[at++] as number;
    const same = Math.imul(opacity, 0x01010101);
    while (at < end && cover[at] === opacity) {
      at++;
      if ((at & 3) > 0) continue;
      let word = at >> 2;
      while (word < lastWord && words[word] === same) word++;
      at = word << 2;
    }
    if (opacity > 0) addStretch(start + shift, at - start, place, opacity);
  }
}
