import { setImmediate as breathe } from "node:timers/promises";
import { createCanvas } from "@napi-rs/canvas";
import type { PublicView } from "../../games/territory/views/view.ts";
import { encodeGif, type Frame } from "../gif.ts";
import type { Reel } from "../reel.ts";
import { paintMap } from "./paint.ts";
import { HEIGHT, WIDTH } from "./sheet.ts";

/** One and a half times a phone's 400 px. */
const SCALE = 0.6;
const TURN_MS = 1200;
const END_MS = 5000;

const canvas = createCanvas(WIDTH * SCALE, HEIGHT * SCALE);

async function* framesOf({ title, stills }: Reel<PublicView>): AsyncGenerator<Frame> {
  const context = canvas.getContext("2d");
  for (const { view, names } of stills) {
    // The canvas frees a frame's native memory only between turns of the event loop.
    await breathe();
    context.reset();
    context.scale(SCALE, SCALE);
    paintMap(context, { view, names, title, arrows: view.events.filter((event) => event.type === "marched") });
    yield { rgba: context.getImageData(0, 0, canvas.width, canvas.height).data, ms: view.ending ? END_MS : TURN_MS };
  }
}

/** A GIF with a frame for each still, whose marches are its arrows. */
export const filmMaps = (reel: Reel<PublicView>): Promise<Buffer> =>
  encodeGif(canvas.width, canvas.height, framesOf(reel));
