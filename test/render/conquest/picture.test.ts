import { loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { conquest } from "../../../src/games/conquest/game.ts";
import { describeChart } from "../../../src/render/conquest/describe.ts";
import { painters } from "../../../src/render/registry.ts";
import { played, world } from "../../games/conquest/scenario.ts";

const opening = world(["MINMAX"], 2, { sun2: { points: 0 }, moon2: { points: 1 } });
const sceneOf = (state) => ({ view: conquest.publicView(state), title: "Vale" });
const after = played(opening, { sun1: "attack" });

test("the alt text gives both teams' survivors and points", () => {
  expect(describeChart(sceneOf(after))).toBe(
    "Line chart up to stage 1. Survivors: Sun from 2 to 1; Moon from 2 to 1. Points: Sun from 20 to 12; Moon from 20 to 9. Vale",
  );
});

test("the picture follows the timeline, from before the first stage", async () => {
  const [first, second] = await Promise.all([opening, after].map((state) => painters.conquest.draw(sceneOf(state))));
  expect((await loadImage(first)).width).toBe(800);
  expect(first).not.toEqual(second);
});
