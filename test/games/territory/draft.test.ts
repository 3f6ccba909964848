import { expect, test } from "vitest";
import { checkDraft } from "../../../src/games/territory/orders/check.ts";
import { ledger } from "../../../src/games/territory/turn/economy.ts";
import { smallMatch, table } from "./table.ts";

const spy = { type: "spy", region: 2 };

test("good orders stand beside an unreadable one, and one that does not fit stays on the sheet", () => {
  const match = table();
  const { receipt, ready } = match.add("red", "spy crag; deploy 1 ashfrod; deploy 9 a");
  expect(match.sheet("red")).toEqual(["spy Crag", "deploy 9 Ashford"]);
  expect(receipt.unread).toEqual([{ text: "deploy 1 ashfrod", reason: expect.stringContaining("Ashford?") }]);
  expect(receipt.added.map(({ problem }) => problem)).toEqual([undefined, expect.stringContaining("at most 2")]);
  expect(ready).toEqual({ red: false });
});

test("the receipt names an order that the edit broke", () => {
  const match = table();
  match.add("red", "spy crag");
  expect(match.add("red", "develop a").receipt.broken).toEqual([
    { order: spy, problem: expect.stringContaining("2 left") },
  ]);
});

test("a rewrite lists what went, and one with a slip in it keeps the draft", () => {
  const match = table();
  match.add("red", "spy crag; deploy 1 a");
  expect(match.act("red", { type: "rewrite", text: "oops" }).ready).toEqual({});
  expect(match.sheet("red")).toHaveLength(2);
  const { receipt } = match.act("red", { type: "rewrite", text: "spy crga\ndeploy 1 a" });
  expect(receipt).toMatchObject({ added: [], removed: [], unread: [{ text: "spy crga" }] });
  expect(match.act("red", { type: "rewrite", text: "deploy 1 a" }).receipt).toMatchObject({ removed: [spy] });
  match.act("red", { type: "rewrite", text: "" });
  expect(match.sheet("red")).toEqual([]);
});

test("an edit that changes nothing leaves ready alone", () => {
  const match = table();
  match.add("red", "trade blue 1g for 1i; spy c");
  expect(match.add("red", "trade blue 1g for 1i")).toMatchObject({ notices: [] });
  expect(match.act("red", { type: "set", orders: match.view("red").draft }).ready).toEqual({});
  expect(match.sheet("red")).toEqual(["trade blue 1 gold for 1 iron", "spy Crag"]);
});

test("removing takes one of two equal orders, and a stale removal is refused", () => {
  const match = table();
  match.add("red", "spy c; spy c");
  match.act("red", { type: "remove", order: spy });
  expect(match.sheet("red")).toEqual(["spy Crag"]);
  expect(match.attempt("red", { type: "remove", order: { ...spy, region: 0 } }).reason).toContain("no longer");
});

test.each([
  [{ type: "add", text: "x".repeat(2001) }, "at most 2000"],
  [{ type: "add", text: "spy c".padStart(2001) }, "at most 2000"],
  [{ type: "add", text: "spy c\n".repeat(60) }, "at most 60"],
  [{ type: "add", text: " ; " }, "no order"],
  [{ type: "set", orders: Array(61).fill(spy) }, "at most 60"],
  [{ type: "set", orders: [{ type: "spy", region: 5 }] }, "no region 5"],
  [{ type: "set", orders: [{ type: "deploy", region: 0, troops: 10_000 }] }, "at most 9999"],
])("an edit past a limit is refused whole (%#)", (action, cause) => {
  const match = table();
  match.add("red", "spy c");
  expect(match.attempt("red", action).reason).toContain(cause);
});

test("a seat that is out, and any seat in a finished match, is refused but still has a view", () => {
  const match = table(smallMatch({ turn: 25, fog: "deep" }));
  expect(match.attempt("yellow", { type: "set", orders: [] }).reason).toContain("no region");
  expect(match.view("yellow").regions).toEqual([{}, {}, {}, {}, {}]);
  match.resolve();
  expect(match.attempt("red", { type: "set", orders: [] }).reason).toContain("over");
  expect(match.view("yellow").regions.map(({ troops }) => troops)).toEqual([3, 3, 4, 5, 2]);
});

test("a checked draft works out 'all' and shows what is left, supposing the trades", () => {
  const match = table();
  match.add("red", "move all a to b; deploy all a; trade blue 1g 2f for 3i; develop a");
  const { lines, ...left } = checkDraft(match.view("red"));
  expect(lines.map(({ troops, problem }) => problem ?? troops)).toEqual([7, 5, undefined, undefined]);
  expect(left).toEqual({ halfGold: 2, iron: 0, food: 3, garrisons: [1, 3, 0, 0, 0] });
  expect(ledger(match.view("red"))).toEqual({ output: { gold: 1, iron: 1, food: 4 }, capacity: 8, army: 6, score: 54 });
});

test("one trade never funds another", () => {
  const { receipt } = table().add("green", "trade blue 1g for 2i; trade red 1i for 1g");
  expect(receipt.added[1].problem).toContain("have 0 left");
});

test("a full draft that is too long for one command can still be rewritten whole", () => {
  const match = table();
  const text = Array(60).fill("move 9999 Ashford to Birch".padEnd(40)).join("\n");
  match.act("red", { type: "rewrite", text });
  expect(match.sheet("red")).toHaveLength(60);
  expect(match.attempt("red", { type: "rewrite", text: text.padEnd(4001) }).reason).toContain("at most 4000");
});
