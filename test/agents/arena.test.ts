import { expect, test } from "vitest";
import { runArena } from "../../src/agents/arena.ts";
import { playMatch } from "../../src/agents/play.ts";
import { territory } from "../../src/games/territory/game.ts";

const standard = { fog: "standard" };
const idle = (name, look = () => ({})) => ({ name, decide: (situation) => ({ actions: [], ...look(situation) }) });

test("each agent sits in each seat in turn, and a shared win is split", () => {
  const seats = [];
  const first = idle("a", ({ view }) => view.turn === 1 && seats.push(view.seat));
  expect(runArena(territory, standard, [first, idle("b"), idle("c"), idle("d")], 4, "1")).toEqual({
    games: 4,
    turns: 100,
    results: ["a", "b", "c", "d"].map((agent) => ({ agent, wins: 1 })),
  });
  expect(seats).toEqual(["red", "blue", "green", "yellow"]);
});

test("an agent gets its memory back through JSON, and a letter with the next turn", () => {
  const seen = [];
  const writer = idle("writer", ({ view }) => ({ letters: [{ to: "blue", text: `turn ${view.turn}` }] }));
  const reader = idle("reader", ({ memory, letters }) => {
    seen.push({ memory, letters });
    return { memory: { kept: 1, lost: () => {} } };
  });
  playMatch(territory, standard, "1", [writer, reader, idle("c"), idle("d")]);
  expect(seen.slice(0, 2)).toEqual([
    { memory: undefined, letters: [] },
    { memory: { kept: 1 }, letters: [{ from: "red", text: "turn 1" }] },
  ]);
});

test("a refused action stops the match and names the agent", () => {
  const rash = idle("rash", () => ({ actions: [{ type: "answer", from: "blue", number: 1, accept: true }] }));
  expect(() => playMatch(territory, standard, "1", [rash, rash, rash, rash])).toThrow("rash, as red, was refused");
});
