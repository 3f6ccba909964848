import { expect, onTestFinished, test } from "vitest";
import { Pool } from "../../src/pool/pool.ts";
import { sampleScene } from "../render/scenes.ts";

// A map's pixels are over 3 MB, so 80 that were kept would be 260 MB. The collector's own lag is under 70.
test("a thread that draws lets go of each picture's pixels", async () => {
  const pool = new Pool();
  onTestFinished(() => pool.close());
  const sketch = { game: "territory", scene: sampleScene("memory") };
  const megabytesAfter = async (pictures) => {
    for (let drawn = 0; drawn < pictures; drawn++) await pool.draw(sketch);
    return process.memoryUsage.rss() / 2 ** 20;
  };
  const warm = await megabytesAfter(10);
  expect((await megabytesAfter(80)) - warm).toBeLessThan(160);
});

test("a picture that someone is waiting for passes those that can wait", async () => {
  const pool = new Pool();
  onTestFinished(() => pool.close());
  const sketch = { game: "territory", scene: sampleScene("order") };
  const done = [];
  const burst = Array.from({ length: 20 }, (_, number) => pool.draw(sketch, true).then(() => done.push(number)));
  await burst[0];
  await pool.draw(sketch);
  expect(done.length).toBeLessThan(burst.length);
  await Promise.all(burst);
});
