import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { territory } from "../../../src/games/territory/game.ts";
import { parseColour, parseRegion } from "../../../src/games/territory/orders/names.ts";
import {
  makeGoods,
  makeOrder,
  parseGoods,
  parseOrder,
  splitOrders,
} from "../../../src/games/territory/orders/order-text.ts";
import { anyOrder } from "./arbitraries.ts";
import { must } from "./table.ts";

const boardOf = (names) => names.split(" ").map((name) => ({ name }));
const board = boardOf("Ashford Birch Crag Forde Glen Inver Torwick Wither Olde");

test("every order reads back as itself, on any map", () => {
  const boards = Array.from({ length: 20 }, (_, seed) => territory.setUp({ fog: "standard" }, `${seed}`).board);
  fc.assert(
    fc.property(fc.constantFrom(...boards), fc.array(anyOrder(9999)), (map, orders) => {
      const text = orders.map((order) => makeOrder(order, map));
      for (const joint of ["\n", "; ", ", ", " "]) {
        expect(splitOrders(text.join(joint)).map((line) => must(parseOrder(line, map)))).toEqual(orders);
      }
    }),
    { seed: 1 },
  );
});

describe.each(
  Object.entries({
    "move 4 Ashford to Birch": [
      "MOVE  4 ashford   TO birch.",
      "move 4 a b",
      "move 4 - a b",
      "move - 4 a to b",
      "move 4 a->b",
      "move 4 a → b",
      "move 4 a ➡️ b",
      "move 4 a—b",
      "move 4 a-b",
      "move 4 ash – bir",
      "move 4 a => b",
      "4 a > b",
      "move ４ Ａ to Ｂ",
      "move four from ashford to birch",
      "attack birch with 4 from ashford",
      "attack b w/ 4 from a",
      "I attack b from a with 4 troops!",
      "move 4 b <- a",
      "ashford attacks birch with 4",
      "send 4 troops to birch from ashford",
      "move a to b 4",
      "- move 4 a to b",
      "• move 4 a to b",
      "1. move 4 a to b",
      "2) move 4 a, b",
      "**move 4 a to b**",
      "`move 4 a to b`",
      "/move 4 a b",
      "/order move 4 a b",
      "move 4 out of a into b",
      "reinforce birch with 4 from ashford",
      "move\u00a04 a\u200b to b",
    ],
    "move all Inver to Ashford": ["move all i to a", "move all but one from i to a", "I move everything i a"],
    "move 25 Torwick to Forde": ["move twenty-five t to f", "move twenty five tor to for"],
    "deploy 3 Ashford": [
      "deploy ashford 3",
      "deploy 3 troops in ashford",
      "deploy 3 a",
      "recruit three at a",
      "deploy 3a",
      "build 3 in a",
      "deploy 3 to a",
      "reinforce a with 3",
    ],
    "deploy 1 Birch": ["deploy a troop in b"],
    "deploy 3 Inver": ["deploy 3 i", "deploy 3 in i"],
    "develop Ashford": ["Develop A.", "upgrade ashford", "dev the region of ash", "develop Áshford"],
    "spy Crag": ["spy on crag", "scout c", "send a spy to crag", "spy: crag"],
    "trade blue 3 gold for 2 iron": [
      "trade 3g to blue for 2i",
      "trade b 3g for 2i",
      "trade with blue: 3 gold for 2 irons",
      "trade blue 3g -> 2i",
      "trade 3g -> blue for 2i",
      "offer blue three gold in exchange for two iron",
      "trade blue gold 3 for iron 2",
      "buy 2 iron from blue for 3 gold",
      "trade blue, get 2i, give 3g",
      "trade 3g for 2i w/ blue",
      "trade blue 3g <-> 2i",
      "trade blue my 3 gold for your 2 iron",
      "trade blue 3g 0i for 2i",
    ],
    "trade green 3 gold 1 food for nothing": [
      "trade g 3g 1f for nothing",
      "give green 3 gold and 1 food",
      "send 3g+1f to g",
    ],
  }),
)("%s", (meaning, texts) => {
  test.each(texts)("may be typed as %s", (text) => {
    expect(splitOrders(text)).toHaveLength(1);
    expect(makeOrder(must(parseOrder(text, board)), board)).toBe(meaning);
  });
});

test.each([
  ["move 4 ashfrod to birch", "did you mean Ashford?"],
  ["mvoe 4 a to b", 'did you mean "move"?'],
  ["trade bleu 3g for 2i", "did you mean blue?"],
  ["trade blue 3 glod for 2i", "did you mean gold?"],
  ["move -3 a to b", "below zero"],
  ["move −3 a to b", "below zero"],
  ["-3 a to b", "below zero"],
  ["deploy 0 a", "1 or more"],
  ["deploy 2.5 a", "not a whole number"],
  ["deploy 2,5 a", "not a whole number"],
  ["deploy .5 a", "not a whole number"],
  ["deploy ½ a", "not a whole number"],
  ["move 50% a to b", "means nothing"],
  ["deploy 99999999999999999999 a", "too large"],
  ["move a to b", "How many"],
  ["move 3 a 2 b", "more than one number"],
  ["move all but 2 a to b", "to leave more"],
  ["send 3 g to b", "a move or a gift"],
  ["send 3 gold", "with whom"],
  ["move 3 a to", "both ends"],
  ["I attack birch with 4", "both ends"],
  ["attack a b 4", "either way"],
  ["move 3 a to b to c", "one step"],
  ["deploy 3 in", "Which region"],
  ["spy a b", "one region"],
  ["build ashford", "Build what"],
  ["don't attack b with 4 from a", "No region"],
  ["trade 3 g for 2 i", "with whom"],
  ["trade blue 3 for 2 iron", "of what"],
  ["trade blue 3 gold", "what you get"],
  ["trade 2 iron from blue for 3 gold", "what you give"],
  ["trade blue gives 2 iron for 3 gold", "what you give"],
  ["trade blue 1g for 2i for 3f", "what you give"],
  ["trade blue 1g 2g for 2i", "twice"],
  ["trade blue red 1g for 2i", "only your partner"],
  ["hello", "start with develop"],
])("%s is refused with its cause", (text, cause) => {
  expect(parseOrder(text, board)).toEqual({ ok: false, reason: expect.stringContaining(cause) });
});

test.each([
  "spy c\r\n\r\ndeploy 3 a;move 4 a to b;",
  "```\nspy c\ndeploy 3 a\nmove 4 a to b\n```",
  "```text\n1. spy c\n2. deploy 3 a\n3. move 4 a to b```",
  "1. spy c 2. deploy 3 a 3. move 4 a to b",
  "- spy c - deploy 3 a - move 4 a to b",
  "Spy c. Deploy a 3. Move 4 a to b.",
  "spy c, recruit 3 a and then send 4 a to b",
  "Orders:\nspy c deploy 3 a attack b with 4 from a",
])("a list may be typed as %j", (text) => {
  const orders = splitOrders(text).map((line) => makeOrder(must(parseOrder(line, board)), board));
  expect(orders).toEqual(["spy Crag", "deploy 3 Ashford", "move 4 Ashford to Birch"]);
});

test("the initial A ends an order like any other name", () => {
  expect(splitOrders("develop a spy a, deploy 1 a")).toEqual(["develop a", "spy a", "deploy 1 a"]);
});

test("a full name beats a prefix, a number word or a small word, and a shared prefix is refused", () => {
  const odd = boardOf("Ash Ashford Ten R2 In");
  expect(["spy ash", "spy ten", "spy r2", "spy in"].map((text) => must(parseOrder(text, odd)).region)).toEqual([
    0, 2, 3, 4,
  ]);
  expect(parseRegion("as", odd).reason).toContain("Ash or Ashford");
});

test("a region, a colour and goods can be read alone", () => {
  expect(parseRegion(" TO ", board)).toEqual({ ok: true, value: 6 });
  expect(parseRegion("", board).ok).toBe(false);
  expect(parseColour("Y")).toEqual({ ok: true, value: "yellow" });
  expect(parseColour("").ok).toBe(false);
  expect(["1f, 3 Gold", "none", "0", "an iron"].map((text) => makeGoods(must(parseGoods(text))))).toEqual([
    "3 gold 1 food",
    "nothing",
    "nothing",
    "1 iron",
  ]);
});

test("any text gives an order or a short reason on one line", () => {
  const word = fc.oneof(
    fc.string({ unit: "binary", maxLength: 60 }),
    fc.constantFrom("move", "trade", "blue", "3", "a", "for", "\n"),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const result = parseOrder(words.join(" "), board);
      expect(result.ok ? makeOrder(result.value, board) : result.reason).toMatch(/^.{1,250}$/u);
    }),
    { seed: 2, numRuns: 1000 },
  );
});
