import { describe, expect, it } from "vitest";
import { streamFor } from "../../../src/games/random.ts";
import { FIRST_TUNING } from "../../../src/games/territory/first-rules.ts";
import { boardSchema } from "../../../src/games/territory/map/board.ts";
import { lopsidedness, remoteness } from "../../../src/games/territory/map/fairness.ts";
import { generateMap } from "../../../src/games/territory/map/generate.ts";
import { regionNames } from "../../../src/games/territory/map/region-names.ts";
import { waysOf } from "../../../src/games/territory/map/ways.ts";
import { COLOURS, RESOURCES } from "../../../src/games/territory/rules.ts";

const mapFor = (seed, tuning = FIRST_TUNING) => generateMap(streamFor(`${seed}`, "map"), tuning);
const maps = Array.from({ length: 400 }, (_, seed) => mapFor(seed));
const connections = (board) => board.flatMap(({ neighbours }, a) => neighbours.filter((b) => a < b).map((b) => [a, b]));
const regionsOf = ({ owners }, colour) => [...owners.keys()].filter((region) => owners[region] === colour);

function expectPlayable(map) {
  const { board, owners } = map;
  const reached = new Set([0]);
  for (const region of reached) for (const other of board[region].neighbours) reached.add(other);
  expect(reached.size).toBe(15);
  expect(Math.min(...board.map(({ neighbours }) => neighbours.length))).toBeGreaterThanOrEqual(2);
  for (const colour of COLOURS) {
    const [a, b] = regionsOf(map, colour);
    expect(board[a].neighbours).toContain(b);
    const beyond = new Set([...board[a].neighbours, ...board[b].neighbours].filter((r) => r !== a && r !== b));
    expect(beyond.size).toBeGreaterThanOrEqual(2);
    expect([...beyond].filter((region) => owners[region] !== null)).toEqual([]);
  }
}

describe("a map of version 1 of the rules", () => {
  it("is the same for the same seed, and differs for another", () => {
    expect(mapFor(0)).toEqual(maps[0]);
    expect(
      new Set(maps.map(({ board }) => JSON.stringify([connections(board), board.map(({ terrain }) => terrain)]))).size,
    ).toBeGreaterThan(350);
  });

  it("is connected, with two ways out of each region, and starts that face two neutrals and no rival", () => {
    for (const map of maps) expectPlayable(map);
  });

  it("has the tuning's connections, both ways and in map order", () => {
    for (const { board } of maps) {
      expect(boardSchema.parse(board)).toHaveLength(15);
      expect(connections(board)).toHaveLength(FIRST_TUNING.connections);
      expect(board.map(({ neighbours }) => neighbours)).toEqual(
        board.map((_, region) => [...board.keys()].filter((other) => board[other].neighbours.includes(region))),
      );
    }
  });

  it.each([0, 18, 26, 99])("stays playable when the tuning asks for %i connections", (wanted) => {
    for (let seed = 0; seed < 30; seed++) expectPlayable(mapFor(seed, { ...FIRST_TUNING, connections: wanted }));
  });

  it("is never more lopsided than the tuning allows, though many would be", () => {
    const startsOf = (map) => COLOURS.map((colour) => regionsOf(map, colour));
    const isLopsided = (map) => lopsidedness(waysOf(connections(map.board)), startsOf(map)) > FIRST_TUNING.mostLopsided;
    const unchecked = Array.from({ length: 100 }, (_, seed) =>
      mapFor(seed, { ...FIRST_TUNING, mostLopsided: Infinity }),
    );
    expect(maps.filter(isLopsided)).toEqual([]);
    expect(unchecked.filter(isLopsided).length).toBeGreaterThan(30);
  });

  it("is still made when no map is fair enough", () => {
    expectPlayable(mapFor(0, { ...FIRST_TUNING, mostLopsided: -1 }));
  });

  it("has no two connections that cross", () => {
    const turn = (p, q, r) => (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
    const splits = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) < 0;
    for (const { board } of maps) {
      const lines = connections(board).map((ends) => ends.map((region) => board[region].site));
      expect(lines.filter((one) => lines.some((other) => splits(one, other) && splits(other, one)))).toEqual([]);
    }
  });

  it("gives each player a fortress and mountains with 3 troops, and the rest to the tuning's neutrals", () => {
    for (const map of maps) {
      const holdings = (owner) => regionsOf(map, owner).map((r) => `${map.board[r].terrain} ${map.troops[r]}`);
      for (const colour of COLOURS) expect(holdings(colour).sort()).toEqual(["fortress 3", "mountains 3"]);
      expect(holdings(null).sort().join()).toMatch(/^(hills 3,){4}plains 3(,plains 3){2}$/);
      expect(map.board.map(({ output }) => output)).toEqual(
        map.board.map(({ terrain }) => FIRST_TUNING.outputs[terrain]),
      );
    }
  });

  it("favours no colour with the first start", () => {
    for (const colour of COLOURS) {
      const share = maps.filter(({ owners }) => owners.find(Boolean) === colour).length / maps.length;
      expect(Math.abs(share - 0.25)).toBeLessThan(0.07);
    }
  });

  it("names its regions with 15 different initials", () => {
    for (const { board } of maps) expect(new Set(board.map(({ name }) => name[0])).size).toBe(15);
  });

  it("uses short names that do not begin like a word of an order", () => {
    const words = [...COLOURS, ...RESOURCES].concat(
      "develop deploy trade spy move attack march send build scout troops nothing all to from for with in at on".split(
        " ",
      ),
    );
    const random = streamFor("names", "map");
    for (const name of new Set(maps.flatMap(() => regionNames(random, 15)))) {
      expect(name).toMatch(/^[A-Z][a-z]{3,6}$/);
      expect(words.filter((word) => name.toLowerCase().startsWith(word.slice(0, 3)))).toEqual([]);
    }
  });
});

it("on one road of six regions, a start at the end is more remote than one in the middle", () => {
  const road = [0, 1, 2, 3, 4].map((region) => [region, region + 1]);
  expect(remoteness(waysOf(road), road[0])).toBe(1 + 2 + 3 + 4);
  expect(remoteness(waysOf(road), road[2])).toBe(2 * (1 + 2));
  expect(lopsidedness(waysOf(road), [road[0], road[2], road[4]])).toBe(4);
});
