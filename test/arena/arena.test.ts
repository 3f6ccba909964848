import { expect, test } from "vitest";
import { runArena } from "../../src/arena/arena.ts";
import { playMatch } from "../../src/arena/play.ts";
import { territory } from "../../src/games/territory/game.ts";

const standard = { fog: "standard" };
const idle = (name, look = () => ({})) => ({ name, decide: (situation) => ({ actions: [], ...look(situation) }) });

test("each agent sits in each seat in turn, and a shared win is split", () => {
  const seats = [];
  const first = idle("a", ({ view }) => view.turn === 1 && seats.push(view.seat));
  expect(runArena(territory, standard, [first, idle("b"), idle("c"), idle("d")], 4, "1")).toMatchObject({
    games: 4,
    turns: 100,
    results: ["a", "b", "c", "d"].map((agent) => ({ agent, wins: 1 })),
  });
  expect(seats).toEqual(["red", "blue", "green", "yellow"]);
});

test("a win goes to the agent and to the seat that it sat in", () => {
  const greenWins = { ...territory, winners: () => ["green"] };
  const greens = [];
  const agents = ["a", "b", "c", "d"].map((name) =>
    idle(name, ({ view }) => view.seat === "green" && greens.push(name)),
  );
  const { results, seats } = runArena(greenWins, standard, agents, 2, "1");
  expect(greens).toEqual(["c", "b"]);
  expect(results.map(({ wins }) => wins)).toEqual([0, 1, 1, 0]);
  expect(seats.map(({ wins }) => wins)).toEqual([0, 0, 2, 0]);
});

test("the budget reaches every decision, and a map's seed gives every match that map", () => {
  const seen = (terms) => {
    const [budgets, maps] = [new Set(), new Set()];
    const agent = idle("a", ({ view, budget }) => budgets.add(budget) && maps.add(JSON.stringify(view.board)).size);
    runArena(territory, standard, [agent, agent, agent, agent], 3, "1", terms);
    return { budgets: [...budgets], maps: [...maps] };
  };
  const map = JSON.stringify(territory.setUp(standard, "m").board);
  expect(seen({ budget: 7, map: "m" })).toEqual({ budgets: [7], maps: [map] });
  expect(seen({}).maps).toHaveLength(3);
});

test("a measure is summed over a match's turns, and reported by its kind", () => {
  const measures = [
    { key: "twos", kind: "count", count: () => 2 },
    { key: "pace", kind: "rate", count: () => 2 },
    { key: "ended", kind: "happened", count: (_, after) => (after.ending ? 1 : 0) },
  ];
  const { figures } = runArena(territory, standard, Array(4).fill(idle("a")), 2, "1", { measures });
  expect(figures.map(({ key, value }) => `${key} ${value}`)).toEqual(["turns 25", "twos 50", "pace 2", "ended 1"]);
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
    { memory: { kept: 1 }, letters: [{ from: "red", text: "turn 1", automatic: true }] },
  ]);
});

test("a refused action stops the match and names the agent", () => {
  const rash = idle("rash", () => ({ actions: [{ type: "answer", from: "blue", number: 1, accept: true }] }));
  expect(() => playMatch(territory, standard, "1", [rash, rash, rash, rash])).toThrow("rash, as red, was refused");
});
