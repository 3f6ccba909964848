import type { FixedPalette } from "../palette.ts";
import { encodeRaster } from "../png.ts";
import { type Raster, rasterOf } from "../raster/raster.ts";
import { TILE } from "./artwork/washes.ts";
import { drawSheet, sheetOf } from "./paint.ts";
import type { Pen } from "./pens/pen.ts";
import { rasterPen } from "./pens/raster-pen.ts";
import type { MapScene } from "./scene.ts";
import { WIDTH } from "./sheet.ts";
import { mapPalette } from "./specimen.ts";

/** Twice a phone's 400 px. */
const PIXELS = 800;

/** The most that keeps a sheet to that width, and its patterns' tiles to whole pixels. */
export const scaleFor = (width: number): number => Math.floor((PIXELS * TILE) / width) / TILE;

/** One a thread, made for its first map, since some threads only film. */
let palette: FixedPalette | undefined;

/** A pen's sprites fit one width of raster, and sheets come in three. Each is as tall as the tallest so far. */
const easels = new Map<string, { raster: Raster; pen: Pen }>();

function easelFor(width: number, height: number, scale: number): { raster: Raster; pen: Pen } {
  const key = `${width} ${scale}`;
  let easel = easels.get(key);
  if (!easel || easel.raster.height < height) {
    palette ??= mapPalette(scaleFor(WIDTH));
    const raster = rasterOf(width, height, palette);
    easel = { raster, pen: rasterPen(raster, scale) };
    easels.set(key, easel);
  }
  return easel;
}

/** A PNG. The same scene gives the same bytes. */
export async function drawMap(scene: MapScene): Promise<Buffer> {
  const sheet = sheetOf(scene);
  const scale = scaleFor(sheet.width);
  const inPixels = (units: number): number => Math.round(units * scale);
  const [width, top, bottom] = [inPixels(sheet.width), inPixels(sheet.y), inPixels(sheet.y + sheet.height)];
  const { raster, pen } = easelFor(width, bottom, scale);
  const rows = raster.rows.subarray(top * (width + 1), bottom * (width + 1));
  // Nothing of the last player's picture may be left, whatever this one covers.
  rows.fill(0);
  drawSheet(pen, scene);
  return encodeRaster({ ...raster, height: bottom - top, rows });
}
