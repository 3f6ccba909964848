import { createCanvas } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { distance, PLOT_WIDTH } from "../../../src/games/territory/map/geometry.ts";
import { FAMILIES, MOST_WALLS } from "../../../src/games/territory/rules.ts";
import { bridgesOf } from "../../../src/render/territory/land/bridges.ts";
import { encloses, landOf, towards } from "../../../src/render/territory/land/land.ts";
import { placeLabels } from "../../../src/render/territory/marks/labels.ts";
import { pathAlong } from "../../../src/render/territory/pens/art.ts";
import { centreOf, overlap } from "../../../src/render/territory/sheet.ts";
import { sampleScene } from "../scenes.ts";

const context = createCanvas(1, 1).getContext("2d");
/** A board whose arrows can leave a battle no room. */
const AWKWARD = [191];
const everyShape = FAMILIES.flatMap((family) =>
  [2, 3, 4, 5, 6, 7, 8].flatMap((players) => [0, 1, 2, 3].map((seed) => [seed, { players, family }])),
);
const maps = [...[...Array(100).keys(), ...AWKWARD].map((seed) => [seed]), ...everyShape].map(([seed, options]) => {
  const scene = sampleScene(`layout ${seed}`, "exhibition", "standard", options);
  return { scene, board: scene.view.board, land: landOf(scene.view.board) };
});

/** The widest badge, a development and a battle in every region, and armies going both ways on every road. */
const crowded = ({ view, ...scene }) => ({
  ...scene,
  view: {
    ...view,
    regions: view.board.map(() => ({ owner: "red", troops: "horde", developed: true })),
    events: view.board.map((_, region) => ({ type: "contested", region, from: null, to: "red" })),
  },
  arrows: view.board.flatMap(({ neighbours }, from) =>
    neighbours.map((to) => ({ colour: "red", from, to, troops: 28 })),
  ),
});

/** Walls, and pacts of both kinds, in every region; a support into every battle; and one sent from every third region. */
function campaign({ view, ...scene }) {
  const pact = (terms) => ({ from: "red", to: "blue", terms, first: view.turn, last: view.turn });
  const supports = view.board.flatMap(({ neighbours }, from) =>
    from % 3 ? [] : { colour: "red", ally: "blue", from, to: neighbours[from % neighbours.length], troops: 12 },
  );
  return {
    ...scene,
    view: {
      ...view,
      regions: view.regions.map((sight, region) => ({ ...sight, walls: MOST_WALLS - (region % 2) })),
      events: view.events.map((event) => ({ ...event, backers: [{ colour: "blue", ally: event.to }] })),
      pacts: view.board.flatMap(({ name: region }) => [
        pact({ type: "keep-out", region, turns: 1 }),
        pact({ type: "support", region, turn: view.turn, troops: 4 }),
      ]),
    },
    arrows: [...scene.arrows, ...supports],
    fortifying: [...view.board.keys()].filter((region) => region % 2),
  };
}

const holds = (outer, { x, y, width, height }) =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

const touch = (board, a, b) => distance(board[a].site, board[b].site) < 1.4 * PLOT_WIDTH;

describe("on seeded maps of every size and family, and the first ones", () => {
  it.each([
    ["an ordinary turn", (scene) => scene],
    ["the most crowded turn", crowded],
    ["a crowded turn of a campaign", campaign],
  ])("no label collides or leaves the sheet in %s", { timeout: 60_000 }, (_, turn) => {
    for (const { scene, land } of maps) {
      const labels = placeLabels(context, turn(scene), land);
      expect(labels.length).toBeGreaterThan(2 * land.sites.length);
      expect(labels.filter((a) => labels.some((b) => a !== b && overlap(a.box, b.box)))).toEqual([]);
      expect(labels.filter(({ box }) => !holds(land.sea, box))).toEqual([]);
    }
  });

  it("every label lies in its region, and every arrow on land in one of the two that it joins", () => {
    for (const { scene, land } of maps) {
      const astray = placeLabels(context, scene, land).filter((label) => {
        if (label.kind === "march" && !touch(scene.view.board, label.arrow.from, label.arrow.to)) return false;
        const homes = label.kind === "march" ? [label.arrow.from, label.arrow.to] : [label.region];
        return !homes.some((region) =>
          context.isPointInPath(pathAlong([land.outlines[region]]), ...centreOf(label.box)),
        );
      });
      expect(astray).toEqual([]);
    }
  });

  it("a campaign's channel sees who stood by whom at every battle, and supports stay in the regions that they join", () => {
    for (const { scene, board, land } of maps) {
      const full = campaign(scene);
      const bare = { ...full.view, regions: scene.view.regions, pacts: [] };
      const tags = placeLabels(context, { ...scene, view: bare, arrows: [] }, land).filter(
        ({ kind }) => kind === "backing",
      );
      expect(tags.map(({ region }) => region)).toEqual(bare.events.map(({ region }) => region));
      const astray = placeLabels(context, { ...full, view: { ...full.view, pacts: [] } }, land).filter(
        ({ kind, arrow, box }) => {
          if (kind !== "support" || !touch(board, arrow.from, arrow.to)) return false;
          return ![arrow.from, arrow.to].some((region) => encloses(land.outlines[region], centreOf(box)));
        },
      );
      expect(astray).toEqual([]);
    }
  });

  it("every connection between touching regions crosses a long border, and no other border is open", () => {
    for (const { board, land } of maps) {
      const open = land.borders.filter((border) => border.open);
      const connected = board.flatMap(({ neighbours }, a) =>
        neighbours.filter((b) => a < b && touch(board, a, b)).map((b) => `${a},${b}`),
      );
      expect(open.map(({ regions }) => regions.join()).sort()).toEqual(connected.sort());
      expect(Math.min(...open.map(({ line }) => distance(line[0], line.at(-1))))).toBeGreaterThan(50);
    }
  });

  it("every other connection is a bridge, from shore to shore and over nothing but water", () => {
    let seen = 0;
    for (const { board, land } of maps) {
      const far = board.flatMap(({ neighbours }, a) =>
        neighbours.filter((b) => a < b && !touch(board, a, b)).map((b) => [a, b]),
      );
      const under = (spot) => land.outlines.findIndex((outline) => encloses(outline, spot));
      const decks = bridgesOf(board, land).map(({ deck }) => deck);
      expect(decks.map((deck) => deck.map(under))).toEqual(far);
      expect(decks.map((deck) => under(towards(...deck, 0.5)))).toEqual(far.map(() => -1));
      seen += decks.length;
    }
    expect(seen).toBeGreaterThan(0);
  });

  it("the land stays between the title and the legend", () => {
    for (const { land } of maps) {
      const off = land.coasts
        .flat()
        .filter(([x, y]) => x < 0 || x > land.sea.width || y < land.sea.y || y > land.sea.y + land.sea.height);
      expect(off).toEqual([]);
    }
  });
});
