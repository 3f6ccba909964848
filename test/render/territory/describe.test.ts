import { describe, expect, it } from "vitest";
import { describeMap } from "../../../src/render/territory/describe.ts";
import { sampleScene } from "../scenes.ts";

describe("the map's alt text", () => {
  it("says who holds what, what is hidden, the battles and the moves", () => {
    const { view } = sampleScene("alt");
    const board = ["Birch", "Crag", "Dale", "Elm"].map((name) => ({
      ...view.board[0],
      name,
      terrain: "hills" as const,
    }));
    const text = describeMap({
      title: "Turn 7",
      names: { red: "Ana\nLu" },
      arrows: [{ colour: "red", from: 0, to: 1, troops: 2 }],
      view: {
        ...view,
        board,
        regions: [{ owner: "red", troops: 4, developed: true }, { owner: null, troops: "some" }, {}, {}],
        standings: [
          { colour: "red", regions: 1 },
          { colour: "blue", regions: 2 },
          { colour: "green", regions: 0 },
        ],
        events: [{ type: "contested", region: 0, from: "green", to: "red" }],
      },
    });
    expect(text).toBe(
      "Map: Turn 7. Your turn's Details button lists it all. " +
        "Red (Ana Lu, you): Birch (hills, 4 troops, developed). Blue: 2 in the fog. Green is out. " +
        "Neutral: Crag (hills, 5–7 troops). Owner hidden by fog: Dale (hills), Elm (hills). " +
        "Battles: Birch taken. Moves: 2 from Birch to Crag.",
    );
  });

  it("names every region within 1,024 characters, however long the rest", () => {
    const long = "🔥".repeat(600);
    for (let seed = 0; seed < 50; seed++) {
      const scene = sampleScene(`${seed}`, "exhibition");
      const text = describeMap({ ...scene, title: long, names: { red: long, blue: long, green: long, yellow: long } });
      expect(text.length).toBeLessThanOrEqual(1024);
      expect(text).not.toMatch(/\p{Surrogate}/u);
      for (const { name } of scene.view.board) expect(text).toContain(`${name} (`);
    }
  });
});
