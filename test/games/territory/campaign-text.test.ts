import { expect, test } from "vitest";
import { smallMatch, table } from "./table.ts";

function typed(text, rules = "campaign") {
  const match = table(smallMatch({ rules }));
  const { unread } = match.add("red", text).receipt;
  return { sheet: match.sheet("red"), reasons: unread.map(({ reason }) => reason).join("\n") };
}

const SUPPORT = "support blue at Dunmere with 2 from Birch";

test.each([
  "fortify A",
  "wall up A",
  "Wall up Ashford!",
  "build a wall in A",
  "build a wall at Ashford please",
  "build walls A",
  "build wall a",
  "I want to build another wall around Ashford",
  "put up a wall in ash",
  "add 1 wall to Ashford",
  "upgrade the walls of Ashford",
  "1. fortify Ashford",
])("%s builds a wall", (text) => {
  expect(typed(text)).toEqual({ sheet: ["fortify Ashford"], reasons: "" });
});

test.each([
  SUPPORT,
  "support b at D with 2 from B",
  "support blue's attack on D with 2 from B",
  "support Blue’s defence of Dunmere with two troops from Birch",
  "support blues attack on D with 2 from B",
  "help blue at D with 2 from B",
  "help blue attack D with 2 from B",
  "help blue to take D with 2 from B",
  "I will help out blue in D with 2 from B",
  "send 2 from B to support blue at D",
  "send 2 from B to help blue defend D",
  "send 2 from B to D in support of blue",
  "send 2 troops to support blue at D from B",
  "send support to blue at D with 2 from B",
  "send 2 support to blue at D from B",
  "move 2 from B to D to support blue",
  "support D with 2 from B for blue",
  "support blue 2 B -> D",
  "2 from B to support blue at D",
])("%s is a support, and no march", (text) => {
  expect(typed(text)).toEqual({ sheet: [SUPPORT], reasons: "" });
});

test.each([
  "wall up A, help blue at D with 2 from B and deploy 1 B",
  "build a wall in A then support blue's attack on D with 2 from B deploy 1 B",
  "fortify A; send 2 from B to support blue at D; deploy 1 B",
  "fortify A help blue attack D with 2 from B deploy 1 B",
])("several in a line: %s", (text) => {
  expect(typed(text)).toEqual({ sheet: ["fortify Ashford", SUPPORT, "deploy 1 Birch"], reasons: "" });
});

test.each([
  ["support blue", "two regions"],
  ["support blue at C", "two regions"],
  ["support blue at C from B", "How many"],
  ["support at C with 2 from B", "whom"],
  ["support blue at C with 2 B", "either way"],
  ["send 2 to support blue in B at C", "either way"],
  ["support blue at C with -2 from B", "below zero"],
  ["support the attack on blue at C with 2 from B", "ally or the enemy"],
  ["support against blue at C with 2 from B", "ally or the enemy"],
  ["support green against blue at C with 2 from B", "two players"],
  ["support blue's 2 at C from B", "blue's troops or of yours"],
  ["ask blue to support me at C with 2 from B", "yourself"],
  ["don't support blue at C with 2 from B", "not"],
  ["support blue at C with 2 from B if he attacks", "if"],
  ["attack C with 2 from B to support green", "support or another order"],
  ["move 2 from B to C to help blue", "support or another order"],
  ["move 2 from B to C and support blue", "two regions"],
  ["move 2 from B to C as support", "whom"],
  ["send 2 from B to C\nto support blue", "another line"],
  ["support green, attack C with 2 from B", "two regions"],
  ["suport blue at C with 2 from B", 'did you mean "support"'],
  ["build 2 walls in A", "one wall a turn"],
  ["fortify A and B", "one region"],
  ["fortify against C", "region of yours"],
  ["tear down the wall in A", "tear"],
  ["build a wall", "Which region"],
  ["build A", '"develop" or "fortify"'],
  ["help", "move, fortify or support."],
])("%s saves nothing, and says why", (text, cause) => {
  expect(typed(text)).toEqual({ sheet: [], reasons: expect.stringContaining(cause) });
});

test.each([
  ["wall up A", "Walls belong to the campaign rules"],
  ["deploy 1 A and build a wall in A", "Walls belong to the campaign rules"],
  ["support blue", "Support belongs to the campaign rules"],
  ["send 2 from B to help blue at C", "Support belongs to the campaign rules"],
  ["help", '"help" is not an order: start with develop, trade, spy, deploy or move.'],
  ["build A", 'Build what? Say "develop" and a region'],
])("in a classic match, %s is refused", (text, cause) => {
  expect(typed(text, "classic")).toEqual({ sheet: [], reasons: expect.stringContaining(cause) });
});
