import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { territory } from "../../../src/games/territory/game.ts";
import { LINE_UPS } from "../../../src/games/territory/options.ts";
import { ALL_COLOURS, FAMILIES } from "../../../src/games/territory/rules.ts";
import { coloursOf, teammatesOf, teamOf } from "../../../src/games/territory/teams.ts";
import { describeMap } from "../../../src/render/territory/describe.ts";
import { rowOf, rowsInSight } from "../../../src/render/territory/extent.ts";
import { isShown } from "../../../src/render/territory/facts.ts";
import { drawHeader } from "../../../src/render/territory/marks/header.ts";
import { drawLegend, legendOf } from "../../../src/render/territory/marks/legend.ts";
import { drawMap } from "../../../src/render/territory/picture.ts";
import { overlap, WIDTH } from "../../../src/render/territory/sheet.ts";
import { SIDES } from "../../../src/render/territory/sides.ts";
import { sampleScene } from "../scenes.ts";

const LONG_NAMES = Object.fromEntries(ALL_COLOURS.map((colour, seat) => [colour, `${seat}`.padEnd(32, "W")]));
const GROUPS = [...[2, 3, 4, 5, 6, 7, 8].map((players) => ({ players })), ...LINE_UPS.map((teams) => ({ teams }))];

const sceneFor = (options, viewer = "seat") => ({
  ...sampleScene("group", viewer, "standard", options),
  names: LONG_NAMES,
});
const withView = (scene, change) => ({ ...scene, view: { ...scene.view, ...change } });
const distinct = async (scenes) =>
  new Set((await Promise.all(scenes.map(drawMap))).map((png) => png.toString("base64"))).size;

const isSwatch = ({ bounds }) => bounds.width === 56 && bounds.height === 60;

/** Each text that `draw` writes, with the room that it takes. */
function textsOf(draw) {
  const ruler = createCanvas(1, 1).getContext("2d");
  const texts = [];
  const stamp = (art, [x, y]) => {
    const context = {
      fillText(text) {
        const width = ruler.measureText(text).width;
        const left = x - width * { left: 0, center: 0.5, right: 1 }[context.textAlign];
        texts.push({ text, box: { x: left, y: y - 22, width, height: 26 } });
      },
      set font(font) {
        ruler.font = font;
      },
    };
    if (!isSwatch(art)) art.draw(context);
  };
  draw({ ruler, fill() {}, trace() {}, stamp });
  return texts;
}

function expectApart(texts, height) {
  expect(texts.filter((a) => texts.some((b) => a !== b && overlap(a.box, b.box)))).toEqual([]);
  expect(texts.filter(({ box }) => box.x < 0 || box.x + box.width > WIDTH || box.y + box.height > height)).toEqual([]);
}

test("no two sides share a colour, an emblem, a pattern or an emoji", () => {
  for (const trait of ["hex", "emblem", "pattern", "emoji"]) {
    expect(new Set(ALL_COLOURS.map((colour) => SIDES[colour][trait])).size).toBe(ALL_COLOURS.length);
  }
});

test.each(GROUPS)("the legend for %j holds every long name, and each team's total over its members", (options) => {
  const sample = sceneFor(options);
  const { rules } = sample.view;
  const scene = withView(sample, { standings: coloursOf(rules).map((colour) => ({ colour, regions: 10 })) });
  const legend = legendOf(scene.view);
  const texts = textsOf((pen) => drawLegend(pen, scene, legend));
  expectApart(texts, legend.height);
  for (const [seat, colour] of coloursOf(rules).entries()) {
    const { box } = texts.find(({ text }) => text.startsWith(`${seat}WW`));
    const heading = texts.findLast((it) => /^[A-Z][a-z]+ · /.test(it.text) && it.box.x <= box.x);
    const total = rules.teams && `${teamOf(rules, colour)} · ${(10 * rules.players) / rules.teams} regions`;
    expect(heading?.text.toLowerCase()).toBe(total);
  }
});

test("the header gives the match's own length, and tells a seat's arrows from its team's", () => {
  const scene = { ...withView(sceneFor({ teams: "2v2", length: 50 }), { turn: 48 }), title: "W".repeat(40) };
  const [own, mate] = ["red", "green"].map((colour) => ({ colour, from: 0, to: 1, troops: 1 }));
  const keys = [[own], [mate], [own, mate]].map((arrows) => {
    const texts = textsOf((pen) => drawHeader(pen, { ...scene, arrows }));
    expectApart(texts, 58);
    return texts.slice(0, -1).map(({ text }) => text);
  });
  expect(keys).toEqual([
    ["Turn 48 of 50", "your orders"],
    ["Turn 48 of 50", "team's orders"],
    ["Turn 48 of 50", "team's", "yours"],
  ]);
});

test("teammates' arrows are drawn and told as theirs", async () => {
  const scene = sceneFor({ teams: "3v3" });
  const { board } = scene.view;
  const march = { from: 0, to: board[0].neighbours[0], troops: 2 };
  const [own, ...mates] = ["red", "green", "purple"].map((colour) => ({ ...scene, arrows: [{ ...march, colour }] }));
  expect(await distinct([own, ...mates])).toBe(3);
  const road = `2 from ${board[0].name} to ${board[march.to].name}.`;
  expect(describeMap(own)).toContain(` Moves: ${road}`);
  expect(describeMap(mates[0])).toContain(` Teammates' moves: Green ${road}`);
  expect(describeMap(own)).toMatch(/Lions \(Red, Green, Purple\) hold \d+\. Eagles \(Blue, Yellow, Orange\) hold/);
});

test("troops that joined a teammate leave no mark of battle", async () => {
  const scene = sceneFor({ teams: "2v2" });
  const joined = { type: "joined", colour: "red", host: "green", region: 0, troops: 2 };
  expect(await distinct([withView(scene, { events: [] }), withView(scene, { events: [joined] })])).toBe(1);
});

test("the alt text of the largest map names every region, and says what it leaves out", () => {
  const scene = sceneFor({ teams: "2v2v2v2" }, "exhibition");
  const { board } = scene.view;
  const arrows = board.flatMap(({ neighbours }, from) =>
    neighbours.map((to) => ({ colour: "red", from, to, troops: 9 })),
  );
  const [quiet, busy] = [[], arrows].map((arrows) => describeMap({ ...scene, arrows }));
  for (const text of [quiet, busy]) {
    expect(text.length).toBeLessThanOrEqual(1024);
    expect(text).toMatch(/Terrain .*left out/);
    for (const { name } of board) expect(text).toContain(`${name} (`);
  }
  expect(quiet).not.toContain("does not fit");
  expect(busy).toMatch(/from \w+ to \w+… The rest does not fit\.$/);
});

test.each(FAMILIES)(
  "on a large %s, a seat's part holds all that it sees, and is no taller than a phone shows",
  async (family) => {
    let parts = 0;
    for (const fog of ["standard", "deep"]) {
      const state = territory.setUp({ fog, players: 8, family }, "part");
      expect(rowsInSight(territory.publicView(state))).toBeUndefined();
      expect(rowsInSight(territory.openView(state))).toBeUndefined();
      for (const seat of ALL_COLOURS) {
        const view = territory.view(state, seat);
        const rows = rowsInSight(view);
        if (!rows) continue;
        parts++;
        const reach = view.board.flatMap(({ neighbours }, id) =>
          view.regions[id].owner === seat ? [id, ...neighbours] : [],
        );
        expect(reach.map((id) => rowOf(view.board[id].site)).filter((row) => row < rows[0] || row > rows[1])).toEqual(
          [],
        );
        if (fog === "deep") continue;
        const { width, height } = await loadImage(await drawMap({ view, names: {}, title: "Part", rows }));
        expect(height / width).toBeLessThan(rows[1] - rows[0] === 3 ? 1.25 : 1.65);
      }
    }
    expect(parts).toBeGreaterThan(0);
  },
);

test("a seat in a large team is shown its own part, which grows to hold every teammate's arrow", () => {
  const state = territory.setUp({ fog: "standard", teams: "4v4", family: "ring" }, "part");
  for (const seat of ALL_COLOURS) {
    const view = territory.view(state, seat);
    expect(rowsInSight(view)).toBeDefined();
    for (const [from, { owner }] of view.regions.entries()) {
      if (!teammatesOf(view.rules, seat).includes(owner)) continue;
      const [to] = view.board[from].neighbours;
      const rows = rowsInSight({ ...view, teamMoves: [{ colour: owner, from, to, troops: 1 }] });
      expect([from, to].map((region) => isShown({ view, rows }, region))).toEqual([true, true]);
    }
    expect(
      rowsInSight({
        ...view,
        ending: { by: "agreement", winners: [], scores: [] },
        regions: territory.openView(state).regions,
      }),
    ).toBeUndefined();
  }
});

test("a map of four rows is always shown whole", () => {
  expect(rowsInSight(sampleScene("small").view)).toBeUndefined();
});
