import { expect, test } from "vitest";
import { territory } from "../../../src/games/territory/game.ts";
import { parseColour } from "../../../src/games/territory/orders/names.ts";
import { readOrders } from "../../../src/games/territory/orders/read.ts";
import { VERBS } from "../../../src/games/territory/orders/verbs.ts";
import { ALL_COLOURS, RESOURCES } from "../../../src/games/territory/rules.ts";

const boardsFor = (players, count) =>
  Array.from({ length: count }, (_, seed) => territory.setUp({ fog: "standard", players }, `${seed}`).board);
const sharing = (board, name) => board.filter((other) => other.name[0] === name[0]).map((other) => other.name);
const shortFor = (board, name) => name.slice(0, sharing(board, name).length).toLowerCase();

test.each([2, 3, 4, 5, 6, 7, 8])(
  "with %i players, an initial is shared only once all 23 are used, and by two",
  (players) => {
    for (const board of boardsFor(players, 40)) {
      expect(new Set(board.map(({ name }) => name[0])).size).toBe(Math.min(board.length, 23));
      expect(Math.max(...board.map(({ name }) => sharing(board, name).length))).toBeLessThanOrEqual(2);
    }
  },
);

test.each([4, 7, 8])("with %i players, the initial or else two letters name a region in any order", (players) => {
  for (const board of boardsFor(players, 40)) {
    for (const [id, { name }] of board.entries()) {
      const [to] = board[id].neighbours;
      const [here, there] = [name, board[to].name].map((full) => shortFor(board, full));
      expect(readOrders(`spy ${here}; deploy 2 ${here}\nmove 3 ${here} to ${there}`, board)).toEqual({
        orders: [
          { type: "spy", region: id },
          { type: "deploy", region: id, troops: 2 },
          { type: "move", from: id, to, troops: 3 },
        ],
        unread: [],
      });
      if (here.length > 1) expect(parseColour(here).ok).toBe(false);
    }
  }
});

test("a shared initial is refused with both names, and never guessed", () => {
  const [board] = boardsFor(8, 1);
  const pairs = board.map(({ name }) => sharing(board, name)).filter((names) => names.length > 1);
  expect(pairs).toHaveLength(14);
  for (const [first, second] of pairs) {
    const text = `spy ${first[0]}`;
    const reason = `"${first[0].toLowerCase()}" could be ${first} or ${second}: type more of the name.`;
    expect(readOrders(text, board)).toEqual({ orders: [], unread: [{ text, reason }] });
  }
});

test("names are short, and none begins like a colour, a resource or an order", () => {
  const words = [...ALL_COLOURS, ...RESOURCES, ...VERBS.keys()];
  for (const name of new Set(boardsFor(8, 100).flatMap((board) => board.map((region) => region.name)))) {
    expect(name).toMatch(/^[A-Z][a-z]{3,6}$/);
    expect(words.filter((word) => name.toLowerCase().startsWith(word.slice(0, 3)))).toEqual([]);
  }
});
