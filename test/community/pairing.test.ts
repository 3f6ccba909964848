import { expect, test } from "vitest";
import { pairRound } from "../../src/community/league/pairing.ts";
import { streamFor } from "../../src/games/random.ts";
import { league, repeatsIn } from "./meetings.ts";

test.each([
  [22, 4, 3, 0],
  [22, 4, 5, 0],
  [16, 4, 5, 0],
  [9, 3, 4, 0],
  [8, 2, 7, 0],
  [7, 2, 7, 0],
  [100, 4, 12, 0],
  // Each later table of four holds two pairs from the first round's two tables.
  [8, 4, 2, 4],
  [3, 4, 3, 6],
])(
  "%i players at tables of %i over %i rounds meet again %i times, the fewest possible",
  (count, size, rounds, fewest) => {
    for (const seed of ["a", "b", "c"]) {
      const { players, played } = league(count, size, rounds, seed);
      expect(repeatsIn(played)).toBe(fewest);
      for (const tables of played) {
        expect(tables.flat().sort()).toEqual(players);
        expect(tables).toHaveLength(Math.ceil(count / size));
        expect(Math.min(...tables.map(({ length }) => length))).toBe(Math.floor(count / tables.length));
      }
    }
  },
);

test("nobody meets the computers twice while another has not", () => {
  const short = league(22, 4, 3, "a")
    .played.flat()
    .filter(({ length }) => length < 4);
  expect(new Set(short.flat()).size).toBe(18);
});

test("earlier tables count, whoever of them has since dropped out", () => {
  const tables = pairRound(
    [1, 2, 5, 6],
    2,
    [
      [
        [1, 2],
        [5, 6],
        [3, 4],
      ],
      [
        [1, 5],
        [2, 3],
        [4, 6],
      ],
    ],
    1,
    streamFor("a", "b"),
  );
  expect(tables.map((table) => table.sort()).sort()).toEqual([
    [1, 6],
    [2, 5],
  ]);
});
