import { expect, test } from "vitest";
import { intelli } from "../../../src/agents/conquest/intelli.ts";
import { sleuth, suspects } from "../../../src/agents/conquest/sleuth.ts";
import { voteOf } from "../../../src/agents/conquest/strategy.ts";
import { dumb, godOf } from "../../../src/agents/conquest/yardsticks.ts";
import { bestVote, pointsFor, RULES, VOTES } from "../../../src/games/conquest/rules.ts";
import { between, pick, streamFor } from "../../../src/games/random.ts";

const sightOf = (random) => ({
  cell: between(random, 0, 3),
  friends: between(random, 1, 6),
  enemies: between(random, 0, 6),
});

function fightOf(random) {
  const [sight, action] = [sightOf(random), pick(random, VOTES)];
  return {
    ...sight,
    action,
    points: pointsFor(RULES[sight.cell], sight.friends, sight.enemies, action, pick(random, VOTES)),
  };
}

const TRAITS = [
  ({ friends, enemies }) => friends % 2 === 0 && enemies % 2 === 1,
  ({ friends, enemies }) => friends % 2 === 1 && enemies % 2 === 0,
  ({ friends, enemies }) => friends < enemies,
  ({ friends, enemies }) => friends > enemies,
];

const literalSum = (memories, now, action) =>
  memories
    .filter((then) => then.cell === now.cell && then.action === action)
    .reduce((sum, then) => sum + then.points * (1 + TRAITS.filter((holds) => holds(then) && holds(now)).length), 0);

test("intelli's sums are those of a list of every fight, in a memory that does not grow", () => {
  const random = streamFor("intelli", "test");
  const [lore, memories] = [intelli.blank(4), []];
  for (let fight = 0; fight < 1000; fight++) {
    memories.push(fightOf(random));
    intelli.learn(lore, memories.at(-1));
    const now = sightOf(random);
    expect(intelli.lean(lore, now)).toBe(literalSum(memories, now, "attack") - literalSum(memories, now, "hold"));
  }
  expect(lore).toHaveLength(intelli.blank(4).length);
});

test.each([dumb, intelli, sleuth])("$name tosses a coin when it knows nothing", (strategy) => {
  const vote = (roll) => voteOf(strategy, strategy.blank(1), { cell: 0, friends: 2, enemies: 3 }, () => roll);
  expect([vote(0.49), vote(0.5)]).toEqual(["attack", "hold"]);
});

test("god attacks exactly when favoured", () => {
  const random = streamFor("god", "test");
  for (let fight = 0; fight < 300; fight++) {
    const sight = sightOf(random);
    expect(voteOf(godOf(RULES), [], sight, random)).toBe(
      bestVote(RULES[sight.cell], sight.friends, sight.enemies) ?? "hold",
    );
  }
});

test.each([
  [2, 3, "attack", 2, ["EVENODD", "MINMAX"]],
  [2, 3, "hold", -1, ["ODDEVEN", "MAXMIN"]],
  [2, 3, "hold", 0, RULES],
  [1, 3, "attack", 0, ["EVENODD", "ODDEVEN"]],
  [1, 3, "hold", 1, ["MINMAX"]],
])("after %i against %i, %s and %i points, sleuth suspects %j", (friends, enemies, action, points, rules) => {
  const lore = sleuth.blank(2);
  sleuth.learn(lore, { cell: 1, friends, enemies, action, points });
  expect([suspects(lore, 0), suspects(lore, 1)]).toEqual([RULES, rules]);
});

test("sleuth comes to each cell's true rule, and then votes as well as god", () => {
  const random = streamFor("sleuth", "test");
  const lore = sleuth.blank(4);
  for (let fight = 0; fight < 200; fight++) sleuth.learn(lore, fightOf(random));
  expect(RULES.map((_, cell) => suspects(lore, cell))).toEqual(RULES.map((rule) => [rule]));
  for (let fight = 0; fight < 200; fight++) {
    const sight = sightOf(random);
    const best = bestVote(RULES[sight.cell], sight.friends, sight.enemies);
    if (best) expect(voteOf(sleuth, lore, sight, random)).toBe(best);
  }
});
