import { setImmediate as breathe } from "node:timers/promises";
import { createCanvas } from "@napi-rs/canvas";
import { at } from "../../games/territory/position.ts";
import type { PublicView } from "../../games/territory/views/view.ts";
import { encodeGif, type Frame } from "../gif.ts";
import type { Reel } from "../reel.ts";
import { lastArrows } from "./facts.ts";
import { paintMap, sheetOf } from "./paint.ts";
import type { MapScene } from "./scene.ts";

/** One and a half times a phone's 400 px. */
const PIXELS = 600;
const TURN_MS = 1200;
const END_MS = 5000;

const canvas = createCanvas(PIXELS, 1);

async function* framesOf(scenes: readonly MapScene[], scale: number, height: number): AsyncGenerator<Frame> {
  for (const scene of scenes) {
    // The canvas frees a frame's native memory only between turns of the event loop.
    await breathe();
    if (canvas.height !== height) canvas.height = height;
    const context = canvas.getContext("2d");
    context.reset();
    context.scale(scale, scale);
    paintMap(context, scene);
    yield { rgba: context.getImageData(0, 0, PIXELS, height).data, ms: scene.view.ending ? END_MS : TURN_MS };
  }
}

/** A GIF with a frame for each still, whose marches and supports are its arrows. */
export function filmMaps({ title, stills }: Reel<PublicView>): Promise<Buffer> {
  const scenes = stills.map(({ view, names }) => ({ view, names, title, arrows: lastArrows(view) }));
  const sheet = sheetOf(at(scenes, 0));
  const scale = PIXELS / sheet.width;
  const height = Math.floor(sheet.height * scale);
  return encodeGif(PIXELS, height, framesOf(scenes, scale, height));
}
