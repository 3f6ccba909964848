import { expect, test } from "vitest";
import { fixtureOf, roundLength, sidesOf } from "../../src/arena/schedule/fixture.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { territory } from "../../src/games/territory/game.ts";

const fieldOf = (game, options, length, more = {}) => ({
  game,
  options: game.schemas.options.parse(options),
  agents: { length },
  seed: "s",
  sharedMaps: true,
  ...more,
});
const fixtures = (field, length) => Array.from({ length }, (_, number) => fixtureOf(field, number));
const distinct = (items) => new Set(items).size;
const spread = (counts) => Math.max(...counts) - Math.min(...counts);

test.each([4, 7])("among %i entrants, each player of a map has every seat on it, with new dice", (entrants) => {
  const all = fixtures(fieldOf(territory, {}, entrants), 12);
  expect(distinct(all.map(({ seed }) => seed))).toBe(12);
  expect(distinct(all.map(({ openingSeed }) => openingSeed))).toBe(3);
  for (const first of all) {
    const onMap = all.filter(({ openingSeed }) => openingSeed === first.openingSeed);
    expect(onMap.map(({ group }) => group)).toEqual(Array(4).fill(first.group));
    for (const entrant of first.entrants)
      expect(onMap.map(({ entrants }) => entrants.indexOf(entrant)).sort()).toEqual([0, 1, 2, 3]);
  }
});

test("The Conquest's hidden rules are never dealt twice, and a named map serves every match", () => {
  const openings = (field) => fixtures(field, 4).map(({ seed, openingSeed = seed }) => openingSeed);
  expect(distinct(openings(fieldOf(conquest, { teamSize: 2 }, 4)))).toBe(4);
  expect(distinct(openings(fieldOf(territory, {}, 4, { sharedMaps: false })))).toBe(4);
  expect(openings(fieldOf(territory, {}, 4, { map: "isle" }))).toEqual(Array(4).fill("isle"));
});

test.each([
  [territory, { players: 2 }, 5],
  [territory, { players: 2 }, 8],
  [territory, { players: 4 }, 5],
  [territory, { players: 4 }, 11],
  [territory, { players: 8 }, 12],
  [territory, { players: 4, teams: "2v2" }, 6],
  [territory, { players: 6, teams: "2v2v2" }, 9],
  [conquest, { teamSize: 1 }, 3],
  [conquest, { teamSize: 3 }, 10],
])(
  "line-up %#: all sit equally often, and meet about equally as rivals and as teammates",
  (game, options, entrants) => {
    const field = fieldOf(game, options, entrants);
    const sides = sidesOf(field);
    const tables = Array.from({ length: 50 }, (_, round) => fixtureOf(field, round * roundLength(field)).entrants);
    const everyone = [...Array(entrants).keys()];
    expect(tables.map(distinct)).toEqual(Array(50).fill(sides.length));
    expect(spread(everyone.map((one) => tables.filter((table) => table.includes(one)).length))).toBeLessThanOrEqual(1);
    for (const asMates of [false, true]) {
      const met = (one, other) =>
        tables
          .map((table) => [sides[table.indexOf(one)], sides[table.indexOf(other)]])
          .filter(([own, theirs]) => own && theirs && (own === theirs) === asMates).length;
      const counts = everyone.flatMap((one) => everyone.slice(0, one).map((other) => met(one, other)));
      expect(spread(counts)).toBeLessThanOrEqual(4);
    }
  },
);
