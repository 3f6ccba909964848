import { expect, test } from "vitest";
import { territoryMeasuresFor } from "../../../src/arena/territory/measures.ts";
import { rulesFor } from "../../../src/games/territory/options.ts";

const state = (turn, owners, more) => ({ rules: rulesFor({}), position: { turn, owners }, events: [], ...more });
const count = (wanted, before, after, options = {}) =>
  territoryMeasuresFor(options)
    .find(({ key }) => key === wanted)
    .count(before, after);
const ending = {
  winners: ["blue"],
  scores: [
    { colour: "red", halfGold: 90, score: 110 },
    { colour: "blue", halfGold: 40, score: 200 },
  ],
};

test("a match that ends on turn 25 did not end early", () => {
  expect([24, 25].map((turn) => count("endedEarly", state(turn, []), { ending }))).toEqual([1, 0]);
  expect(count("endedEarly", state(5, []), state(6, []))).toBe(0);
});

test("players who fall on turn 9 are out early, and on turn 10 are not", () => {
  const fallen = (turn) => count("outEarly", state(turn, [0, 1, 2, 3]), state(turn + 1, [0, 0, 0, 3]));
  expect([fallen(9), fallen(10)]).toEqual([2, 0]);
});

test("a battle counts once, though the flags tell of it too", () => {
  const events = ["battle", "contested", "battle", "retreat"].map((type) => ({ event: { type } }));
  expect(count("battles", state(1, []), state(2, [], { events }))).toBe(2);
});

test("gold's share is the winner's alone", () => {
  expect(count("goldShare", state(25, []), { ending })).toBe(0.2);
});

test("in a match of ten turns, early is before turn 4, and the end is turn 10", () => {
  const short = { length: 10 };
  const fallen = (turn) => count("outEarly", state(turn, [0, 1, 2, 3]), state(turn + 1, [0, 0, 2, 3]), short);
  expect([fallen(3), fallen(4)]).toEqual([1, 0]);
  expect([9, 10].map((turn) => count("endedEarly", state(turn, []), { ending }, short))).toEqual([1, 0]);
});
