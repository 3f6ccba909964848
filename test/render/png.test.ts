import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, it } from "vitest";
import { encodePng } from "../../src/render/png.ts";
import { paintMap, sheetOf } from "../../src/render/territory/paint.ts";
import { sampleScene } from "./scenes.ts";

it("decodes to the drawing: most pixels exactly, and nearly all closely", async () => {
  const scene = sampleScene("png");
  const { width, height } = sheetOf(scene);
  const canvas = createCanvas(width, height);
  paintMap(canvas.getContext("2d"), scene);
  const copy = createCanvas(width, height);
  copy.getContext("2d").drawImage(await loadImage(encodePng(canvas)), 0, 0);
  const [drawn, decoded] = [canvas.data(), copy.data()];
  let [exact, far] = [0, 0];
  for (let at = 0; at < drawn.length; at++) {
    if (drawn[at] === decoded[at]) exact++;
    if (Math.abs(drawn[at] - decoded[at]) > 32) far++;
  }
  expect(exact / drawn.length).toBeGreaterThan(0.8);
  expect(far / drawn.length).toBeLessThan(0.001);
});
