import { describe, expect, it } from "vitest";
import { seedHash, streamFor } from "../../../src/games/random.ts";
import { FIRST_TUNING } from "../../../src/games/territory/first-rules.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { chartsFor } from "../../../src/games/territory/map/atlas.ts";
import { boardSchema } from "../../../src/games/territory/map/board.ts";
import { parseChart } from "../../../src/games/territory/map/chart.ts";
import * as geometry from "../../../src/games/territory/map/geometry.ts";
import { makeMap } from "../../../src/games/territory/map/make-map.ts";
import { LINE_UPS, rulesFor } from "../../../src/games/territory/options.ts";
import { FAMILIES, TUNING } from "../../../src/games/territory/rules.ts";
import { coloursOf, teamOf } from "../../../src/games/territory/teams.ts";

const { distance, PLOT_HEIGHT, PLOT_WIDTH, STRAY_ACROSS, STRAY_DOWN } = geometry;
const SIZES = [2, 3, 4, 5, 6, 7, 8];
const KINDS = SIZES.flatMap((players) => FAMILIES.map((family) => ({ players, family })));

const mapsFor = (options, count, tuning = TUNING) =>
  Array.from({ length: count }, (_, seed) =>
    makeMap(streamFor(`${seed}`, "map"), rulesFor(options), tuning, options.family),
  );
const roadsOf = (board) => board.flatMap(({ neighbours }, a) => neighbours.filter((b) => a < b).map((b) => [a, b]));
const homeOf = ({ owners }, colour) => [...owners.keys()].filter((region) => owners[region] === colour);
const plotsOf = (board) =>
  board.map(({ site: [x, y] }) => [Math.round(x / (PLOT_WIDTH / 2)), Math.floor(y / PLOT_HEIGHT)]);
const isBridge = (board, [a, b]) => distance(board[a].site, board[b].site) > 1.5 * PLOT_WIDTH;
const kindsOf = (items) => new Set(items.map((item) => JSON.stringify(item))).size;

/** By region reached, the steps to it. */
function stepsFrom(board, origins, mayPass = () => true) {
  const steps = new Map(origins.map((region) => [region, 0]));
  for (const [from, count] of steps)
    for (const to of board[from].neighbours) if (!steps.has(to) && mayPass(from, to)) steps.set(to, count + 1);
  return steps;
}

/** All that a player can tell of the map from their home, with no names: two starts that are alike get the same text. */
function outlookOf(map, colour) {
  const { board, owners, troops } = map;
  const steps = stepsFrom(board, homeOf(map, colour));
  const describeRegion = (id) => `${steps.get(id)} ${board[id].terrain} ${troops[id]} ${owners[id] !== null}`;
  return board.map(({ neighbours }, id) => `${describeRegion(id)}: ${neighbours.map(describeRegion).sort()}`).sort();
}

describe.each(KINDS)("a map of the family $family for $players", (options) => {
  const rules = rulesFor(options);
  const colours = coloursOf(rules);
  const maps = mapsFor(options, 48);

  it("has the rules' regions, with roads that go both ways, in map order", () => {
    for (const { board } of maps) {
      expect(boardSchema.parse(board)).toHaveLength(rules.regions);
      expect(board.map(({ neighbours }) => neighbours)).toEqual(
        board.map((_, region) => [...board.keys()].filter((other) => board[other].neighbours.includes(region))),
      );
    }
  });

  it("stays connected without any one region, even with every optional road closed", () => {
    for (const { board } of mapsFor(options, 12, { ...TUNING, connections: 0 })) {
      const reached = board.map((_, lost) => stepsFrom(board, [lost ? 0 : 1], (_, to) => to !== lost).size);
      expect(reached).toEqual(board.map(() => rules.regions - 1));
    }
  });

  it("gives each player two joined regions that face two neutrals, and a rival two or three steps away", () => {
    for (const map of maps) {
      for (const colour of colours) {
        const home = homeOf(map, colour);
        expect(home.map((id) => `${map.board[id].terrain} ${map.troops[id]}`).sort()).toEqual([
          "fortress 3",
          "mountains 3",
        ]);
        expect(map.board[home[0]].neighbours).toContain(home[1]);
        const steps = [...stepsFrom(map.board, home)].filter(([, count]) => count > 0);
        expect(steps.filter(([, count]) => count === 1).length).toBeGreaterThanOrEqual(2);
        expect([2, 3]).toContain(steps.find(([id]) => map.owners[id])[1]);
      }
    }
  });

  it("lies on the honeycomb, within its limits, and bridges only one plot of water", () => {
    for (const { board } of maps) {
      const plots = plotsOf(board);
      const isOffPlot = ({ site: [x, y] }, id) =>
        Math.abs(x - (plots[id][0] * PLOT_WIDTH) / 2) > STRAY_ACROSS ||
        Math.abs(y - (plots[id][1] + 0.5) * PLOT_HEIGHT) > STRAY_DOWN;
      expect(board.filter(isOffPlot)).toEqual([]);
      expect(kindsOf(plots)).toBe(rules.regions);
      expect(kindsOf(plots.map(([across, row]) => (across + row) % 2))).toBe(1);
      expect(plots.filter(([across, row]) => across < 1 || across > 10 || row < 0 || row > 7)).toEqual([]);
      const isOdd = ([a, b]) => {
        const [[ax, ay], [bx, by]] = [plots[a], plots[b]];
        const span = `${Math.abs(ax - bx)} ${by - ay}`;
        const overLand = plots.some(([x, y]) => 2 * y === ay + by && Math.abs(2 * x - ax - bx) <= 2);
        return !["2 0", "1 1"].includes(span) && (overLand || !["4 0", "2 2", "0 2"].includes(span));
      };
      expect(roadsOf(board).filter(isOdd)).toEqual([]);
    }
  });

  it("has no roads that cross, even with all of them open", () => {
    const turn = (p, q, r) => (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
    const splits = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) < 0;
    for (const { board } of mapsFor(options, 12, { ...TUNING, connections: 99 })) {
      const lines = roadsOf(board).map((ends) => ends.map((region) => board[region].site));
      expect(lines.filter((one) => lines.some((other) => splits(one, other) && splits(other, one)))).toEqual([]);
    }
  });

  it("differs from others in its terrain and its number of roads, and has 1 to 3 troops in each neutral", () => {
    expect(kindsOf(maps.map(({ board }) => board.map(({ terrain }) => terrain).sort()))).toBeGreaterThan(1);
    expect(kindsOf(maps.map(({ board }) => roadsOf(board).length))).toBeGreaterThan(1);
    const garrisons = maps.flatMap(({ owners, troops }) => troops.filter((_, id) => owners[id] === null));
    expect([...new Set(garrisons)].sort()).toEqual([1, 2, 3]);
  });

  it("has its family's shape", () => {
    for (const { board, owners } of maps) {
      const bridges = roadsOf(board).filter((road) => isBridge(board, road));
      const rich = [...board.keys()].filter((id) => !owners[id] && board[id].terrain === "fortress");
      expect(rich.length > 0).toBe(options.family === "ring");
      if (options.family === "continent") expect(bridges).toEqual([]);
      if (options.family !== "twin-lands") continue;
      expect(bridges.length).toBeGreaterThanOrEqual(2);
      // Without the bridges, and any neck of land between them, half of the map is out of reach.
      const shoreWithout = (neck) =>
        stepsFrom(board, [0], (from, to) => to !== neck && !isBridge(board, [from, to])).size;
      const neck = plotsOf(board).findIndex(([, row], _, plots) => 2 * row === plots.at(-1)[1] && board.length % 2);
      expect(Math.abs(shoreWithout(neck) - board.length / 2)).toBeLessThanOrEqual(1.5);
    }
  });

  // Three players cannot be alike on two lands.
  const isSymmetric = options.players <= 4 && !(options.players === 3 && options.family === "twin-lands");
  it.runIf(isSymmetric)("looks the same from every start", () => {
    for (const map of maps) expect(kindsOf(colours.map((colour) => outlookOf(map, colour)))).toBe(1);
  });

  it.runIf(options.players % 2 === 0)("looks the same from opposite starts", () => {
    for (const map of maps) {
      const outlooks = map.starts.map((colour) => outlookOf(map, colour));
      expect(outlooks.slice(0, options.players / 2)).toEqual(outlooks.slice(options.players / 2));
    }
  });
});

it.each(LINE_UPS)("in %s, teammates start side by side", (teams) => {
  const rules = rulesFor({ teams });
  for (const { starts } of mapsFor({ teams }, 60)) {
    const round = starts.map((colour) => teamOf(rules, colour));
    expect(round.filter((team, place) => team !== round.at(place - 1))).toHaveLength(rules.teams);
  }
});

it.each([{ players: 3 }, { players: 8 }, { teams: "3v3" }])(
  "with %o, every colour gets every start alike",
  (options) => {
    const maps = mapsFor(options, 1200);
    const colours = coloursOf(rulesFor(options));
    for (const colour of colours) {
      for (const place of colours.keys()) {
        const share = maps.filter(({ starts }) => starts[place] === colour).length / maps.length;
        expect(Math.abs(share - 1 / colours.length)).toBeLessThan(0.045);
      }
    }
  },
);

it("a seed chooses any family, and naming the one that it chose changes nothing", () => {
  const chosen = Array.from({ length: 30 }, (_, seed) => {
    const boardOf = (family) => JSON.stringify(territory.setUp({ fog: "standard", family }, `${seed}`).board);
    return FAMILIES.filter((family) => boardOf(family) === boardOf(undefined)).join();
  });
  expect(new Set(chosen)).toEqual(new Set(FAMILIES));
});

it("a tuning decides the homes, the neutrals and how many roads are open", () => {
  const neutrals = TUNING.neutrals.map(() => ({ terrain: "plains", troops: [5, 5] }));
  const tuning = { ...TUNING, startTerrains: ["hills", "hills"], neutrals };
  for (const { board, owners, troops } of mapsFor({ family: "continent" }, 10, tuning))
    expect(board.map(({ terrain }, id) => `${terrain} ${troops[id]}`)).toEqual(
      owners.map((owner) => (owner ? "hills 3" : "plains 5")),
    );
  const [few, many] = [20, 32].map((connections) => mapsFor({}, 10, { ...TUNING, connections }));
  for (const [seed, { board }] of few.entries())
    expect(roadsOf(board).length).toBeLessThan(roadsOf(many[seed].board).length);
});

it("a chart is read as it is drawn, bridges too, and a road to nowhere is an error", () => {
  const { plots, roads } = parseChart(["A---1 x 2", "|\\     /", "| \\   3", "|  \\", "a---4"].join("\n"));
  expect(roads.map(({ ends: [a, b], mark }) => plots[a].mark + mark + plots[b].mark)).toEqual([
    "A-1",
    "A\\4",
    "A|a",
    "1x2",
    "2/3",
    "a-4",
  ]);
  expect(() => parseChart("A---")).toThrow("leads nowhere");
});

it("every family has more than one chart for each size", () => {
  for (const { family, players } of KINDS) expect(chartsFor(family, players).length).toBeGreaterThan(1);
});

// Replays are checked against their seeds. If this fails, mend the code, or give the change a new version of the rules.
it("seeds give the maps that they always gave under version 2 of the rules", () => {
  const options = [...KINDS, ...LINE_UPS.map((teams) => ({ teams }))];
  expect(seedHash(JSON.stringify(options.map((each) => mapsFor(each, 12, FIRST_TUNING))))).toBe(
    "66f1837ac03ad0dbd7ca191478e7919f7119f4c296b1476eacf1e5ff63a19734",
  );
});
