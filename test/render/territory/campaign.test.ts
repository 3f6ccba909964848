import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { draftPicture, mapPicture } from "../../../src/discord/territory/picture.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { WALL_GOLD } from "../../../src/games/territory/rules.ts";
import { describeMap } from "../../../src/render/territory/describe.ts";
import { lastArrows } from "../../../src/render/territory/facts.ts";
import { filmMaps } from "../../../src/render/territory/film.ts";
import { paintMap, sheetOf } from "../../../src/render/territory/paint.ts";
import { drawMap, scaleFor } from "../../../src/render/territory/picture.ts";
import { smallMatch, table } from "../../games/territory/table.ts";
import { sampleScene } from "../scenes.ts";

const match = { game: "territory", name: "Amber Heron", players: [] };
const scene = sampleScene("campaign", "seat", "standard", { rules: "campaign" });
const withView = (change, from = scene) => ({ ...from, view: { ...from.view, ...change } });
const pact = (terms, first = 7, last = 9) => ({ from: "red", to: "blue", terms, first, last });
const [here, there] = scene.view.board.map(({ name }) => name);
const keepOut = (region, ...span) => pact({ type: "keep-out", region, turns: 3 }, ...span);
const promise = (region) => pact({ type: "support", region, turn: 8, troops: 4 }, 8, 8);
const road = { colour: "red", from: 0, to: scene.view.board[0].neighbours[0], troops: 2 };
const walled = (walls) => withView({ regions: scene.view.regions.with(0, { owner: "red", troops: 3, walls }) });
const backed = (colour, ally) =>
  withView({ events: [{ type: "contested", region: 0, from: "red", to: "green", backers: [{ colour, ally }] }] });

const MARKED = [
  ...[undefined, 1, 2].map(walled),
  { ...walled(1), fortifying: [0] },
  { ...scene, arrows: [road] },
  { ...scene, arrows: [{ ...road, ally: "blue" }] },
  { ...scene, arrows: [{ ...road, ally: "green" }] },
  { ...scene, arrows: [{ ...road, colour: "yellow", ally: "green" }] },
  { ...scene, arrows: [road, { ...road, ally: "blue" }] },
  ...[keepOut(here), keepOut(there), keepOut(here, 8), promise(here), pact({ type: "open-maps" })].map((one) =>
    withView({ pacts: [one] }),
  ),
  backed("blue", "red"),
  backed("blue", "green"),
  backed("yellow", "green"),
];

test("each wall, support, pact and backer has a picture and an alt text of its own", async () => {
  const pictures = await Promise.all(MARKED.map(drawMap));
  expect(new Set(pictures.map((png) => png.toString("base64"))).size).toBe(MARKED.length);
  expect(new Set(MARKED.map(describeMap)).size).toBe(MARKED.length);
}, 30_000);

test("a picture's name changes with its pacts and with who stood by whom", () => {
  const views = MARKED.filter(({ arrows, fortifying }) => arrows === scene.arrows && !fortifying).map(
    ({ view }) => view,
  );
  expect(new Set(views.map((view) => mapPicture(match, view).name)).size).toBe(views.length);
});

test("a classic picture shows a pact to keep out, but no other, and none once the match is over", async () => {
  const classic = sampleScene("campaign");
  const keep = keepOut(classic.view.board[0].name);
  const same = async (a, b) => (await drawMap(a)).equals(await drawMap(b));
  expect(await same(classic, withView({ pacts: [pact({ type: "peace", turns: 3 })] }, classic))).toBe(true);
  expect(await same(classic, withView({ pacts: [keep] }, classic))).toBe(false);
  const over = withView({ ending: { by: "points", winners: ["red"], scores: [] } }, classic);
  expect(await same(over, withView({ pacts: [keep] }, over))).toBe(true);
}, 30_000);

test("the alt text words each pact, and a long list of them stops making the picture taller", () => {
  const pacts = [pact({ type: "open-maps" }), keepOut(there, 8), keepOut(here, 6, 8), promise(here)];
  expect(describeMap({ ...withView({ pacts, events: [] }), arrows: [] })).toContain(
    `Pacts: Blue owes Red 4 troops at ${here}, turn 8; Red and Blue keep out of ${here} to turn 8; ` +
      `Red and Blue keep out of ${there} in turns 8–9; Red and Blue have open maps.`,
  );
  const height = (count) => sheetOf(withView({ pacts: Array(count).fill(keepOut(here)) })).height;
  expect(height(40)).toBe(height(10));
});

test("the fixed palette has the colours of the campaign's marks", async () => {
  const regions = scene.view.regions.map((sight) => ({ ...sight, walls: 1 }));
  const pacts = [
    pact({ type: "open-maps" }),
    ...scene.view.board.flatMap(({ name }) => [keepOut(name), promise(name)]),
  ];
  const arrows = scene.arrows.map((arrow) => ({ ...arrow, ally: "blue" }));
  const full = { ...withView({ regions, pacts }), arrows, fortifying: [...regions.keys()] };
  const image = await loadImage(await drawMap(full));
  const [wanted, got] = [0, 1].map(() => createCanvas(image.width, image.height));
  const scale = scaleFor(sheetOf(full).width);
  wanted.getContext("2d").scale(scale, scale);
  paintMap(wanted.getContext("2d"), full);
  got.getContext("2d").drawImage(image, 0, 0);
  const [a, b] = [wanted.data(), got.data()];
  expect(a.filter((value, at) => Math.abs(value - b[at]) > 48).length / a.length).toBeLessThan(0.001);
}, 30_000);

/** Green attacks Blue's Crag, and Red supports Blue there. */
function siege(changes) {
  const purse = { gold: WALL_GOLD, iron: 0 };
  const game = table(smallMatch({ rules: "campaign", players: { red: purse, blue: purse, green: purse }, ...changes }));
  game.add("red", "support blue at Crag with 2 from Birch; fortify Ashford");
  game.add("green", "move 4 from Dunmere to Crag");
  return game;
}
const altFor = (game, seat) => draftPicture({ match, view: game.view(seat) }).alt;

test("a draft's supports and walls are on its own map, its supports on a teammate's, and neither on a rival's", () => {
  const game = siege({ teams: "2v2" });
  expect(altFor(game, "red")).toContain("Walls ordered: Ashford. Supports: 2 from Birch for Blue at Crag.");
  expect(altFor(game, "green")).toContain("Teammates' supports: Red 2 from Birch for Blue at Crag.");
  expect(altFor(game, "blue")).not.toMatch(/support|wall/i);
});

test("the channel sees who stood by whom unless the fog is deep, and an exhibition sees the support itself", () => {
  const [standard, deep] = ["standard", "deep"].map((fog) => siege({ fog }));
  for (const game of [standard, deep]) game.resolve();
  expect(mapPicture(match, territory.publicView(standard.state)).alt).toMatch(/Red stood by Blue at Crag\.$/);
  expect(mapPicture(match, territory.publicView(deep.state)).alt).not.toMatch(/stood|support|wall/i);
  expect(altFor(deep, "green")).toContain("Red stood by Blue at Crag.");
  expect(mapPicture(match, territory.openView(deep.state)).alt).toContain(
    "Walls: 1 at Ashford. Supports: Red 2 from Birch for Blue at Crag.",
  );
});

test("a film draws supports", async () => {
  const view = { ...scene.view, events: [{ ...road, type: "supported", ally: "blue", fought: false, lost: 0 }] };
  const film = (view) => filmMaps({ title: "", stills: [{ view, names: {} }] });
  expect(lastArrows(view)).toHaveLength(1);
  expect((await film(view)).equals(await film({ ...view, events: [] }))).toBe(false);
}, 30_000);
