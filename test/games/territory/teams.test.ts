import { expect, test } from "vitest";
import { territory } from "../../../src/games/territory/game.ts";
import { rulesFor, widen } from "../../../src/games/territory/options.ts";
import { adjudicate } from "../../../src/games/territory/scenario/adjudication.ts";
import { readScenario } from "../../../src/games/territory/scenario/scenario.ts";
import { must, smallMatch, table } from "./table.ts";

const purses = (gold = {}) =>
  Object.fromEntries(
    ["red", "blue", "green", "yellow"].map((colour) => [colour, { gold: gold[colour] ?? 0, iron: 0 }]),
  );

/** Red and green against blue and yellow, on plains. Every region borders every other. Each is "owner troops". */
function scene(held, more = {}) {
  const names = Object.keys(held);
  const regions = names.map((name) => {
    const [owner, troops] = held[name].split(" ");
    const output = { gold: 0, iron: 0, food: 9 };
    return { name, terrain: "plains", owner: owner === "neutral" ? null : owner, troops: Number(troops), output };
  });
  const borders = names.flatMap((one, place) => names.slice(place + 1).map((other) => [one, other]));
  return { teams: "2v2", regions, borders, players: purses(), ...more };
}

const play = (held, orders, more) => adjudicate(must(readScenario(scene(held, { orders, ...more }))));
const FOUR = { Ash: "red 6", Bay: "blue 5", Cove: "green 6", Dale: "yellow 1" };

test.each([
  {
    rule: "troops that enter a teammate's region become the teammate's",
    orders: { red: ["move 4 Ash to Cove"] },
    after: { Ash: "red 2", Cove: "green 10" },
  },
  {
    rule: "they defend it in the same turn",
    orders: { red: ["move 4 Ash to Cove"], green: ["move 5 Cove to Ash"], blue: ["move 4 Bay to Cove"] },
    after: { Ash: "red 7", Cove: "green 3" },
  },
  {
    rule: "teammates who attack one region fight as one army, under whoever sent more",
    orders: { red: ["move 3 Ash to Bay"], green: ["move 4 Cove to Bay"] },
    after: { Bay: "green 5" },
  },
  {
    rule: "with equal numbers, it is under whoever has the initiative: red on turn 1",
    orders: { red: ["move 4 Ash to Bay"], green: ["move 4 Cove to Bay"] },
    after: { Bay: "red 6" },
  },
  {
    rule: "and green on turn 2",
    turn: 2,
    orders: { red: ["move 4 Ash to Bay"], green: ["move 4 Cove to Bay"] },
    after: { Bay: "green 6" },
  },
  {
    rule: "a beaten defender with no land left retreats to a teammate's",
    orders: { red: ["move 5 Ash to Bay"], green: ["move 5 Cove to Bay"] },
    after: { Dale: "yellow 3" },
  },
])("$rule", ({ orders, turn, after }) => {
  const { regions } = play({ ...FOUR, Elm: "neutral 1" }, orders, { turn });
  for (const [name, held] of Object.entries(after)) expect(`${regions[name].owner} ${regions[name].troops}`).toBe(held);
});

function endingAfter(held, text, more) {
  const match = table(smallMatch(scene(held, more)));
  if (text) match.add("red", text);
  match.resolve();
  return match.state.ending;
}

test("a team dominates with its regions together", () => {
  const held = { Ash: "red 9", Bay: "blue 1", Cove: "green 1", Dale: "yellow 1", Elm: "green 1" };
  expect(endingAfter(held)).toBeUndefined();
  expect(endingAfter(held, "move 8 Ash to Bay")).toMatchObject({ by: "domination", winners: ["red", "green"] });
});

test("a team wins on its points together, though the best player is on the other, and a fallen member wins with it", () => {
  const last = { turn: 10, length: 10 };
  const players = purses({ red: 20, green: 20, blue: 30 });
  expect(endingAfter(FOUR, "", { ...last, players })).toMatchObject({ by: "points", winners: ["red", "green"] });
  const alone = { Ash: "red 1", Bay: "blue 1", Cove: "red 1", Dale: "yellow 1", Elm: "red 1" };
  expect(endingAfter(alone, "", last).winners).toEqual(["red", "green"]);
});

test("a teammate's purse, spying and letters stay their own", () => {
  const seen = (gold, text) => {
    const match = table(smallMatch(scene(FOUR, { players: purses({ green: gold }) })));
    match.add("green", `move 2 Cove to Bay; ${text}`);
    const enclosure = { type: "peace", turns: gold };
    return territory.view(
      must(territory.enclose(match.state, { from: "green", to: "blue", enclosure, arrives: 1 })).state,
      "red",
    );
  };
  expect(seen(3, "spy Dale")).toEqual(seen(9, "develop Cove; trade blue 1 gold for nothing"));
  expect(seen(3, "").teamMoves).toEqual([{ colour: "green", from: 2, to: 1, troops: 2 }]);
});

test("with no options a match is the given game, and at every size only one side can dominate", () => {
  expect(rulesFor({})).toEqual({ set: "classic", players: 4, regions: 15, lastTurn: 25, domination: 12 });
  for (let players = 2; players <= 8; players++) {
    const { regions, domination } = rulesFor({ players });
    expect(domination).toBeGreaterThan(regions / 2);
    expect(regions).toBeGreaterThanOrEqual(Math.max(10, 3.5 * players));
  }
});

test("only a lobby whose size nobody chose can grow, and not past eight", () => {
  expect(widen({ fog: "deep" })).toEqual({ fog: "deep", players: 5, grows: true });
  for (const fixed of [{ players: 4 }, { teams: "2v2" }, { players: 8, grows: true }])
    expect(widen(fixed)).toBeUndefined();
});
