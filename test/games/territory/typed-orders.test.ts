import { describe, expect, test } from "vitest";
import { territory } from "../../../src/games/territory/game.ts";
import { table } from "./table.ts";

const sheetAfter = (action) => {
  const match = table();
  const { idle, receipt } = match.act("red", action);
  return { sheet: match.sheet("red"), idle, unread: receipt.unread.length };
};

const WAYS = {
  "a command": (text) => ({ type: "add", text }),
  "Edit as text": (text) => ({ type: "rewrite", text }),
  "a program": (text) => ({ type: "submit", lines: [text] }),
};

describe.each(Object.entries(WAYS))("from %s", (_, actionFor) => {
  test.each([
    "deploy 2 B but do not move 2 B to C",
    "spy C instead of move 2 B to C",
    "deploy 2 B, don't move 2 B to C",
    "never move 2 B to C",
    "if blue is weak, attack C with 2 from B",
    "move 2 B to C or spy C",
    "move 2 B to C, unless I spy C",
    "should I move 2 B to C?",
    "deploy 2 B ~~move 2 B to C~~",
    "❌ move 2 B to C",
    "whatever happens, avoid this:\nmove 2 B to C",
    "move 2 B to C; actually no",
    "deplyo 2 B and move 2 B to C",
    "deplyo 2 B",
    "1️⃣ move B to C",
    "① move B to C",
    "1 move B to C",
    "1 - move B to C",
    "deploy up to 2 B",
    "blue give 2 iron",
    "trade blue to give 2 iron for 3 gold",
    "Next turn:\nmove 2 B to C",
    "trade blue you give 2 iron for 3 gold",
    "trade blue's 2 iron for 3 gold",
    "trade blue gives me 2 iron for 3 gold",
  ])("%j saves nothing, and is no played turn", (text) => {
    expect(sheetAfter(actionFor(text))).toEqual({ sheet: [], idle: true, unread: text.split(/[\n;]/).length });
  });

  const both = ["deploy 2 Birch", "move 2 Birch to Crag"];
  test.each([
    ["trade blue give me 2 iron for 3 gold", ["trade blue 3 gold for 2 iron"]],
    ["trade blue I give you 3 gold for 2 iron", ["trade blue 3 gold for 2 iron"]],
    ["1️⃣ deploy 2 B\n2️⃣ move 2 B to C", both],
    ["1️⃣ deploy 2 B 2️⃣ move 2 B to C", both],
    ["1 - deploy 2 B\n2 - move 2 B to C", both],
    ["1 - deploy 2 B 2 - move 2 B to C", both],
    ["a) deploy 2 B b) move 2 B to C", both],
    ['"deploy 2 B" "move 2 B to C"', both],
    ["“deploy 2 B”, “move 2 B to C”", both],
    ["'deploy 2 B' and 'move 2 B to C'", both],
    ["Here are my orders:\n„deploy 2 B“ „move 2 B to C“", both],
    ["`deploy 2 B` `move 2 B to C`", both],
    ["✅ `deploy 2 Birch`\n✅ `move 2 Birch to Crag`", both],
    ["✅ deploy 2 Birch ✅ move 2 Birch to Crag", both],
    ["\uFEFFdeploy\t2\u00a0B\r\n\r\nmove 2 B to C \r\n", both],
  ])("%j has one meaning", (text, sheet) => {
    expect(sheetAfter(actionFor(text))).toEqual({ sheet, idle: undefined, unread: 0 });
  });
});

test("Undo brings back what Suggest and then Clear took, until another edit, turn or player", () => {
  const match = table();
  const replace = (...orders) => match.act("red", { type: "replace", orders });
  const mayUndo = () => match.attempt("red", { type: "undo" }).ok;
  const handOver = () => Object.assign(match, { state: territory.handOver(match.state, "red") });
  match.add("red", "deploy 2 B");
  replace({ type: "spy", region: 2 });
  replace();
  match.act("red", { type: "undo" });
  expect([match.sheet("red"), mayUndo()]).toEqual([["deploy 2 Birch"], false]);
  for (const end of [() => match.resolve(), handOver, () => match.add("red", "spy D")]) {
    replace();
    replace({ type: "spy", region: 2 });
    expect(mayUndo()).toBe(true);
    end();
    expect(mayUndo()).toBe(false);
  }
});

test("Undo does not offer a declined trade again", () => {
  const match = table();
  match.add("red", "trade blue 1 gold for 1 iron; spy C");
  match.act("blue", { type: "answer", from: "red", number: 1, accept: false });
  match.act("red", { type: "replace", orders: [] });
  expect([match.act("red", { type: "undo" }).notices, match.sheet("red")]).toEqual([[], ["spy Crag"]]);
});
