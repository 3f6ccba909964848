import { encodeRaster } from "../png.ts";
import { rasterOf } from "../raster/raster.ts";
import { drawSheet } from "./paint.ts";
import { rasterPen } from "./pens/raster-pen.ts";
import type { MapScene } from "./scene.ts";
import { HEIGHT, WIDTH } from "./sheet.ts";
import { mapPalette } from "./specimen.ts";

/** Twice a phone's 400 px. */
const SCALE = 0.8;

function painter(): (scene: MapScene) => Buffer {
  const raster = rasterOf(WIDTH * SCALE, HEIGHT * SCALE, mapPalette(SCALE));
  const pen = rasterPen(raster, SCALE);
  return (scene) => {
    // Nothing of the last player's picture may be left, whatever this one covers.
    raster.rows.fill(0);
    drawSheet(pen, scene);
    return encodeRaster(raster);
  };
}

/** One a thread, made for its first map, since some threads only film. */
let paint: ReturnType<typeof painter> | undefined;

/** A PNG. The same scene gives the same bytes. */
export async function drawMap(scene: MapScene): Promise<Buffer> {
  paint ??= painter();
  return paint(scene);
}
