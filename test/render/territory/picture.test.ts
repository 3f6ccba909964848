import { describe, expect, it } from "vitest";
import { drawMap } from "../../../src/render/territory/picture.ts";
import { sampleScene } from "../scenes.ts";

const scene = sampleScene("picture");
const withSight = (sight) => ({ ...scene, view: { ...scene.view, regions: scene.view.regions.with(0, sight) } });
const withEvents = (...events) => ({ ...scene, view: { ...scene.view, events } });
const same = async (a, b) => (await drawMap(a)).equals(await drawMap(b));

describe("the map picture", { timeout: 30_000 }, () => {
  it("has the same bytes for the same scene, whatever was drawn between", async () => {
    const [first, , again] = await Promise.all(
      [scene, sampleScene("other", "seat", "deep"), JSON.parse(JSON.stringify(scene))].map(drawMap),
    );
    expect(again.equals(first)).toBe(true);
    expect(first.length).toBeLessThan(300_000);
  });

  it("shows each thing that a view can say of a region differently", async () => {
    const sights = [
      {},
      { owner: null },
      { owner: "red" },
      { owner: "blue" },
      { owner: "red", troops: "few" },
      { owner: "red", troops: 3 },
      { owner: "red", troops: 4 },
      { owner: "red", troops: 4, developed: true },
    ];
    const pictures = await Promise.all(sights.map((sight) => drawMap(withSight(sight))));
    expect(new Set(pictures.map((picture) => picture.toString("base64"))).size).toBe(sights.length);
  });

  it("marks a battle alike from its report and from its flags, and tells taken from held", async () => {
    const sides = ["blue", "red"].map((owner) => ({ owner, troops: 3, roll: 100, lost: 1 }));
    const taken = withEvents({ type: "contested", region: 0, from: "blue", to: "red" });
    expect(await same(taken, withEvents({ type: "battle", region: 0, winner: "red", sides }))).toBe(true);
    expect(await same(taken, withEvents({ type: "battle", region: 0, winner: "blue", sides }))).toBe(false);
  });

  it("joins orders along one road into one arrow", async () => {
    const arrow = { colour: "red", from: 0, to: scene.view.board[0].neighbours[0], troops: 2 };
    const twice = { ...scene, arrows: [arrow, arrow] };
    expect(await same(twice, { ...scene, arrows: [{ ...arrow, troops: 4 }] })).toBe(true);
    expect(await same(twice, { ...scene, arrows: [arrow] })).toBe(false);
  });

  it("writes the colour for a nickname that it cannot draw", async () => {
    const named = (red) => ({ ...scene, names: { red } });
    expect(await same(named("さくら"), named("Red"))).toBe(true);
    expect(await same(named("Sakura"), named("Red"))).toBe(false);
  });
});

it("says which turn it is, and whose each of an exhibition's arrows is", async () => {
  const scene = sampleScene("header", "exhibition");
  const scenes = [
    ...["red", "blue", "green", "yellow"].map((colour) => ({ ...scene, arrows: [{ ...scene.arrows[0], colour }] })),
    scene,
    { ...scene, view: { ...scene.view, turn: 8 } },
  ];
  const pictures = new Set();
  for (const each of scenes) pictures.add((await drawMap(each)).toString("base64"));
  expect(pictures.size).toBe(scenes.length);
});
