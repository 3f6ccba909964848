import { expect, test } from "vitest";
import { conquest } from "../../../src/games/conquest/game.ts";
import { favours, RULES } from "../../../src/games/conquest/rules.ts";
import { lastOf, optionsOf, played, voted, world } from "./scenario.ts";

const DEAD = { points: 0 };
const twoAgainstThree = (rule) => world([rule], 3, { sun3: DEAD });
const gains = (state) => [lastOf(state, "sun1").points, lastOf(state, "moon1").points];

test.each([
  ["hold", -1],
  ["attack", -2],
])("the report's worked example: with B's second vote to %s, A get +2 and B %i", (moon2, loss) => {
  const votes = { sun1: "attack", sun2: "attack", moon1: "attack", moon2, moon3: "hold" };
  const after = played(twoAgainstThree("EVENODD"), votes);
  const held = (seats) => seats.map((seat) => conquest.view(after, seat).points);
  expect(held(["sun1", "sun2", "sun3"])).toEqual([12, 12, 0]);
  expect(held(["moon1", "moon2", "moon3"])).toEqual([10 + loss, 10 + loss, 10 + loss]);
  expect(lastOf(after, "moon1")).toEqual({
    stage: 1,
    cell: 0,
    friends: 3,
    enemies: 2,
    vote: "attack",
    action: moon2,
    points: loss,
  });
});

test.each([
  ["attack", "attack", 2, -2],
  ["attack", "hold", 2, -1],
  ["hold", "attack", 1, -2],
  ["hold", "hold", 0, 0],
])("the favoured %s and the others %s: %i and %i, on either side", (favoured, other, gain, loss) => {
  expect(gains(played(twoAgainstThree("MINMAX"), { sun1: favoured, moon1: other }))).toEqual([gain, loss]);
  expect(gains(played(twoAgainstThree("MAXMIN"), { sun1: other, moon1: favoured }))).toEqual([loss, gain]);
});

test.each([
  [2, 3, ["EVENODD", "MINMAX"]],
  [3, 2, ["ODDEVEN", "MAXMIN"]],
  [1, 4, ["ODDEVEN", "MINMAX"]],
  [4, 1, ["EVENODD", "MAXMIN"]],
  [1, 3, ["MINMAX"]],
  [4, 2, ["MAXMIN"]],
  [2, 2, []],
  [3, 0, []],
  [0, 3, []],
])("%i against %i is favoured by %j", (friends, enemies, rules) => {
  expect(RULES.filter((rule) => favours(rule, friends, enemies))).toEqual(rules);
});

test.each(RULES)("under %s nobody scores in an even fight, or alone", (rule) => {
  const votes = { sun1: "attack", moon1: "attack" };
  expect(gains(played(world([rule], 2), votes))).toEqual([0, 0]);
  expect(gains(played(world([rule, rule], 1, { moon1: { cell: 1 } }), votes))).toEqual([0, 0]);
});

const SEEDS = Array.from({ length: 100 }, (_, seed) => `${seed}`);
const actions = (votes) => SEEDS.map((seed) => lastOf(played(world(["MINMAX"], 3), votes, seed), "sun3").action);

test("a tie is a fair coin that the seed decides", () => {
  const tied = { sun1: "attack", sun2: "hold" };
  expect(Math.abs(actions(tied).filter((action) => action === "attack").length - 50)).toBeLessThan(15);
  expect(actions(tied)).toEqual(actions(tied));
});

test("a missing vote abstains, and a team with no votes holds", () => {
  expect(new Set(actions({ sun1: "attack" }))).toEqual(new Set(["attack"]));
  expect(new Set(actions({ moon1: "attack" }))).toEqual(new Set(["hold"]));
});

test("a player sees the head counts of their own cell, themselves included", () => {
  const state = world(["MINMAX", "MAXMIN"], 3, { sun3: DEAD, moon3: { cell: 1 }, moon2: { cell: 1 } });
  expect(conquest.view(state, "sun1").here).toEqual({ cell: 0, friends: 2, enemies: 1 });
  expect(conquest.view(state, "moon3").here).toEqual({ cell: 1, friends: 2, enemies: 0 });
});

test.each([1, 2])("a player with %i points who loses 2 is dead, and is sent nowhere", (points) => {
  const after = played(world(["MINMAX"], 3, { sun3: DEAD, moon2: { points } }), { moon1: "attack" });
  expect(conquest.living(after)).toEqual(["sun1", "moon1", "sun2", "moon3"]);
  expect(conquest.view(after, "moon2").here).toBeUndefined();
  expect(conquest.publicView(after).fallen).toEqual(["moon2"]);
  expect(conquest.publicView(played(after)).fallen).toEqual([]);
});

test("a vote from the dead, a second vote and a vote that is no vote are refused with the cause", () => {
  const state = voted(twoAgainstThree("MINMAX"), { sun1: " Attack! " });
  expect(conquest.act(state, "sun3", { vote: "hold" }).reason).toContain("the dead do not vote");
  expect(conquest.act(state, "sun1", { vote: "hold" }).reason).toContain("already voted to attack in stage 1");
  expect(conquest.act(state, "sun2", { vote: "flee" }).reason).toContain('"attack" or "hold"');
});

test("classic deals the four rules evenly, and in party each cell draws its own", () => {
  const deals = (preset, seeds = SEEDS) => seeds.map((seed) => conquest.setUp(optionsOf({ preset }), seed).rules);
  for (const rules of deals("classic")) expect(rules.toSorted()).toEqual([...RULES, ...RULES].sort());
  expect(new Set(deals("classic").map(String)).size).toBeGreaterThan(90);
  // Enough seeds to meet every deal, those of four like cells too.
  const many = Array.from({ length: 3000 }, (_, seed) => `${seed}`);
  expect(new Set(deals("party", many).map(String)).size).toBe(RULES.length ** 4);
});

test("a setting that is left out or undefined comes from the preset", () => {
  const options = optionsOf({ preset: "classic", points: 5, cells: undefined });
  expect(options).toMatchObject({ teamSize: 20, points: 5, cells: 8, checkFrom: 400, lastStage: 2000 });
  expect(optionsOf({ preset: undefined }).preset).toBe("party");
});
