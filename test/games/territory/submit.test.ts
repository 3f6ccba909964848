import { expect, test } from "vitest";
import { territory } from "../../../src/games/territory/game.ts";
import { must, table } from "./table.ts";

test("a program denounces among its orders, and is told when there is nothing to denounce", () => {
  const match = table();
  function send(from, to, terms) {
    const { state, enclosure } = must(territory.enclose(match.state, { from, to, enclosure: terms, arrives: 1 }));
    match.state = state;
    return enclosure;
  }
  send("blue", "red", { type: "accept", id: send("red", "blue", { type: "peace", turns: 3 }).id });
  match.add("red", "move 1 Birch to Crag");
  match.resolve();
  const { receipt } = match.act("blue", { type: "submit", lines: ["Denounce Red", "spy Elm", "denounce green"] });
  expect(receipt.unread).toEqual([{ text: "denounce green", reason: expect.stringContaining("no pact") }]);
  expect(match.sheet("blue")).toEqual(["spy Elm"]);
  match.resolve();
  expect(territory.publicView(match.state).events).toContainEqual(
    expect.objectContaining({ type: "denounced", traitor: "red" }),
  );
});
