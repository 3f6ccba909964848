import { expect, test } from "vitest";
import { findingOf, playBatch } from "../../../src/arena/conquest/findings.ts";
import { nameOf, TRIALS } from "../../../src/arena/conquest/trials.ts";
import { RULES } from "../../../src/games/conquest/rules.ts";

const placeOf = (name) => TRIALS.map(nameOf).indexOf(name);
const run = (name, count) =>
  findingOf(TRIALS[placeOf(name)], playBatch({ trial: placeOf(name), seed: "1", first: 0, count }));

test("dumb against dumb splits the wins, and half of their votes are right", () => {
  const { wins, curve } = run("dumb-vs-dumb", 20);
  expect(Math.min(...wins)).toBeGreaterThanOrEqual(6);
  expect(curve[0]).toEqual({ stage: 0, survivors: [20, 20], accuracy: [null, null] });
  expect(curve.at(-1).accuracy[0]).toBeCloseTo(0.5, 1);
});

test("god and intelli always beat the dumb, more of whom live against intelli", () => {
  const [god, intelli] = [run("god-vs-dumb", 10), run("intelli-vs-dumb", 10)];
  expect([...god.wins, ...intelli.wins]).toEqual([10, 0, 10, 0]);
  expect(god.estimates.diesOut.value).toBe(1);
  expect(god.curve[1].accuracy[0]).toBe(1);
  expect(intelli.survivors[1]).toBeGreaterThan(god.survivors[1] + 4);
  expect(intelli.curve.at(-1).accuracy[0]).toBeGreaterThan(intelli.curve[1].accuracy[0] + 0.1);
});

test("veterans keep their lore and their losses, and face a full team that knows nothing", () => {
  const teams = ["a", "b", "c", "d"].map((seed) =>
    TRIALS[placeOf("veteran-vs-novice")].lineUp([...RULES, ...RULES], seed),
  );
  const side = (which) => teams.flat().filter((fighter, player) => fighter && player % 2 === which);
  expect(side(0).length).toBeGreaterThan(60);
  expect(side(0).length).toBeLessThan(80);
  expect(side(0).every(({ lore }) => lore.some(Boolean))).toBe(true);
  expect(side(1).filter(({ lore }) => !lore.some(Boolean))).toHaveLength(80);
});
