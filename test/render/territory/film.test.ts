import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { FILES_LIMIT } from "../../../src/discord/message.ts";
import { MOST_TURNS } from "../../../src/games/territory/rules.ts";
import { filmMaps } from "../../../src/render/territory/film.ts";
import { sheetOf } from "../../../src/render/territory/paint.ts";
import { sampleScene } from "../scenes.ts";

test("a film has its map's shape, and the longest of eight players would fit Discord's limit", async () => {
  for (const options of [{ players: 8, family: "ring" }, { players: 2 }]) {
    const scene = sampleScene("film", "exhibition", "standard", options);
    const { regions } = scene.view;
    // A quarter of the map changes hands each turn, and every garrison changes.
    const stills = [0, 1, 2, 3].map((turn) => {
      const changed = regions.map((sight, region) => ({
        owner: region % 4 === 0 ? ["red", "blue"][turn % 2] : sight.owner,
        troops: region + turn,
      }));
      const events = scene.arrows
        .filter((_, index) => index % 2 === turn % 2)
        .map((it) => ({ ...it, type: "marched" }));
      return { names: scene.names, view: { ...scene.view, turn, regions: changed, events } };
    });
    const [first, all] = [
      await filmMaps({ title: "", stills: stills.slice(0, 1) }),
      await filmMaps({ title: "", stills }),
    ];
    const gif = new GifReader(all);
    const sheet = sheetOf(scene);
    expect([gif.numFrames(), gif.width, gif.height]).toEqual([4, 600, Math.floor((600 * sheet.height) / sheet.width)]);
    expect(first.length + (MOST_TURNS * (all.length - first.length)) / 3).toBeLessThan(FILES_LIMIT);
  }
}, 30_000);
