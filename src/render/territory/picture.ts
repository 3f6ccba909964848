import { createCanvas } from "@napi-rs/canvas";
import { encodePng } from "../png.ts";
import { paintMap } from "./paint.ts";
import type { MapScene } from "./scene.ts";
import { HEIGHT, WIDTH } from "./sheet.ts";

/** A PNG. The same scene gives the same bytes. */
export async function drawMap(scene: MapScene): Promise<Buffer> {
  const canvas = createCanvas(WIDTH, HEIGHT);
  paintMap(canvas.getContext("2d"), scene);
  return encodePng(canvas);
}
