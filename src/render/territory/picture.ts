import { createCanvas } from "@napi-rs/canvas";
import { encodePng } from "../png.ts";
import { paintMap } from "./paint.ts";
import type { MapScene } from "./scene.ts";
import { HEIGHT, WIDTH } from "./sheet.ts";

/** Twice a phone's 400 px. */
const SCALE = 0.8;

// One canvas a thread, since its pixels are native memory that the collector is slow to free.
const canvas = createCanvas(WIDTH * SCALE, HEIGHT * SCALE);

/** A PNG. The same scene gives the same bytes. */
export async function drawMap(scene: MapScene): Promise<Buffer> {
  const context = canvas.getContext("2d");
  context.reset();
  context.scale(SCALE, SCALE);
  paintMap(context, scene);
  return encodePng(canvas);
}
