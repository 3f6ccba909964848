import { expect, test } from "vitest";
import { NEUTRAL } from "../../../src/games/territory/position.ts";
import { rollsFor } from "../../../src/games/territory/turn/rolls.ts";

const rollsOf = (sides, rolls = rollsFor("seed", 3)) => sides.map((side) => [0, 1, 14].map((id) => rolls(id, side)));

test("four players and the neutrals roll as in the first release", () => {
  expect(rollsOf([0, 1, 2, 3, NEUTRAL])).toEqual([
    [101, 92, 101],
    [108, 107, 101],
    [105, 85, 104],
    [87, 92, 114],
    [105, 112, 89],
  ]);
});

test("further sides take nobody's rolls, and change none", () => {
  const rolls = rollsFor("seed", 3);
  const further = rollsOf([4, 5, 6, 7], rolls);
  expect(rollsOf([0, 1, 2, 3, NEUTRAL], rolls)).toEqual(rollsOf([0, 1, 2, 3, NEUTRAL]));
  expect(new Set([...further, ...rollsOf([0, 1, 2, 3, NEUTRAL])].map(String)).size).toBe(9);
  expect(rollsOf([7, 4])).toEqual([further[3], further[0]]);
});
