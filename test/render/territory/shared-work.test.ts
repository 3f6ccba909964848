import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, it } from "vitest";
import { Pool } from "../../../src/pool/pool.ts";
import { paintMap, sheetOf } from "../../../src/render/territory/paint.ts";
import { drawMap, scaleFor } from "../../../src/render/territory/picture.ts";
import { sampleScene } from "../scenes.ts";

/** As the first picture of a new thread, which has kept nothing. */
async function drawnCold(scene) {
  const pool = new Pool();
  try {
    return await pool.draw({ game: "territory", scene });
  } finally {
    await pool.close();
  }
}

it("a fogged picture has the same bytes cold, after others' of its board, and after other matches'", async () => {
  const fogged = sampleScene("secret", "seat", "deep");
  const cold = await drawnCold(fogged);
  for (const viewer of ["exhibition", "channel", "seat"]) {
    await drawMap(sampleScene("secret", viewer));
    expect((await drawMap(fogged)).equals(cold)).toBe(true);
  }
  // Enough boards and names to push its own out of every cache.
  for (let match = 0; match < 110; match++) {
    const names = { red: `r${match}`, blue: `b${match}`, green: `g${match}`, yellow: `y${match}` };
    await drawMap({ ...sampleScene(`other ${match}`, "exhibition"), names, title: `Match ${match}` });
  }
  expect((await drawMap(fogged)).equals(cold)).toBe(true);
}, 60_000);

it("part of a map has the same bytes cold, and after the whole and other parts", async () => {
  const whole = sampleScene("tall", "exhibition", "standard", { players: 8 });
  const fogged = sampleScene("tall", "seat", "deep", { players: 8 });
  const part = { ...fogged, arrows: [], rows: [1, 4] };
  const cold = await drawnCold(part);
  for (const scene of [whole, { ...whole, arrows: [], rows: [2, 5] }]) {
    await drawMap(scene);
    expect((await drawMap(part)).equals(cold)).toBe(true);
  }
}, 60_000);

it.each([
  ["seat", "standard"],
  ["seat", "deep"],
  ["channel", "standard"],
  ["exhibition", "standard"],
  ["seat", "standard", { players: 8 }],
  ["channel", "standard", { teams: "4v4" }],
  ["exhibition", "standard", { players: 8 }],
])(
  "the picture for the %s under %s fog (%j) is close to the same map in full colour",
  { timeout: 30_000 },
  async (viewer, fog, options = undefined) => {
    const scene = sampleScene(`likeness ${viewer} ${fog}`, viewer, fog, options);
    const image = await loadImage(await drawMap(scene));
    const [full, decoded] = [0, 1].map(() => createCanvas(image.width, image.height));
    const scale = scaleFor(sheetOf(scene).width);
    full.getContext("2d").scale(scale, scale);
    paintMap(full.getContext("2d"), scene);
    decoded.getContext("2d").drawImage(image, 0, 0);
    const [wanted, got] = [full.data(), decoded.data()];
    let [near, far] = [0, 0];
    for (let at = 0; at < wanted.length; at++) {
      if (Math.abs(wanted[at] - got[at]) <= 4) near++;
      if (Math.abs(wanted[at] - got[at]) > 48) far++;
    }
    expect(near / wanted.length).toBeGreaterThan(0.9);
    expect(far / wanted.length).toBeLessThan(0.001);
  },
);
