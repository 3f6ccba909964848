import { createCanvas } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { distance } from "../../../src/games/territory/map/geometry.ts";
import { landOf } from "../../../src/render/territory/land/land.ts";
import { placeLabels } from "../../../src/render/territory/marks/labels.ts";
import { pathAlong } from "../../../src/render/territory/pens/art.ts";
import { centreOf, overlap } from "../../../src/render/territory/sheet.ts";
import { sampleScene } from "../scenes.ts";

const context = createCanvas(1, 1).getContext("2d");
/** Boards with a cape near the edge of the sheet, or a coast close under a name. */
const AWKWARD = [709, 943, 2245];
const maps = [...Array(200).keys(), ...AWKWARD].map((seed) => {
  const scene = sampleScene(`layout ${seed}`, "exhibition");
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

describe("on 200 seeded maps", () => {
  it.each([
    ["an ordinary turn", (scene) => scene],
    ["the most crowded turn", crowded],
  ])("no label collides in %s", { timeout: 60_000 }, (_, turn) => {
    for (const { scene, land } of maps) {
      const labels = placeLabels(context, turn(scene), land);
      expect(labels.length).toBeGreaterThan(30);
      expect(labels.filter((a) => labels.some((b) => a !== b && overlap(a.box, b.box)))).toEqual([]);
    }
  });

  it("every label lies in its region, and every arrow in one of the two that it joins", () => {
    for (const { scene, land } of maps) {
      const astray = placeLabels(context, scene, land).filter((label) => {
        const homes = label.kind === "march" ? [label.arrow.from, label.arrow.to] : [label.region];
        return !homes.some((region) =>
          context.isPointInPath(pathAlong([land.outlines[region]]), ...centreOf(label.box)),
        );
      });
      expect(astray).toEqual([]);
    }
  });

  it("every connection crosses a long border, and no other border is open", () => {
    for (const { board, land } of maps) {
      const open = land.borders.filter((border) => border.open);
      const connected = board.flatMap(({ neighbours }, a) => neighbours.filter((b) => a < b).map((b) => `${a},${b}`));
      expect(open.map(({ regions }) => regions.join()).sort()).toEqual(connected.sort());
      expect(Math.min(...open.map(({ line }) => distance(line[0], line.at(-1))))).toBeGreaterThan(50);
    }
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
