import { expect, test } from "vitest";
import { cellsFor, chanceOfScoring, isDeadlocked, isLottery } from "../../../src/games/conquest/chances.ts";
import { PRESETS } from "../../../src/games/conquest/options.ts";

test("nobody can score with one a team, or in one cell", () => {
  for (let size = 1; size <= 9; size++) {
    expect(chanceOfScoring({ teamSize: 1, cells: size })).toBe(0);
    expect(chanceOfScoring({ teamSize: size, cells: 1 })).toBe(0);
  }
});

test("two a team in two cells score when they land 1 v 2 or 2 v 1, which is 3 landings of 8", () => {
  expect(chanceOfScoring({ teamSize: 2, cells: 2 })).toBeCloseTo(3 / 8);
});

test("the presets reward skill, and so does any team of two or more in the cells that suit it", () => {
  const fitted = Array.from({ length: 17 }, (_, index) => ({ teamSize: index + 2, cells: cellsFor(index + 2) }));
  expect([...Object.values(PRESETS), ...fitted].filter(isLottery)).toEqual([]);
  expect(isLottery({ teamSize: 2, cells: 4 })).toBe(true);
});

test("the last two players are deadlocked, and two against one are not", () => {
  expect([isDeadlocked([1, 1], 4), isDeadlocked([2, 1], 4), isDeadlocked([2, 2], 4)]).toEqual([true, false, false]);
});
