import { expect, test } from "vitest";
import { intelli } from "../../../src/agents/conquest/intelli.ts";
import { dumbPlayer, godPlayer, intelliPlayer, sleuthPlayer } from "../../../src/agents/conquest/players.ts";
import { sleuth } from "../../../src/agents/conquest/sleuth.ts";
import { dumb, godOf } from "../../../src/agents/conquest/yardsticks.ts";
import { oracleNamed, rosters } from "../../../src/agents/registry.ts";
import { playBout } from "../../../src/arena/conquest/bout.ts";
import { playMatch } from "../../../src/arena/play.ts";
import { conquest } from "../../../src/games/conquest/game.ts";
import { streamFor } from "../../../src/games/random.ts";
import { optionsOf, played, voted, world } from "../../games/conquest/scenario.ts";

const ask = (player, state, memory?) =>
  player.decide({
    view: conquest.view(state, "sun1"),
    memory: structuredClone(memory),
    letters: [],
    random: () => 0.9,
  });

const opening = world(["MINMAX"], 3, { sun3: { points: 0 } });
const afterWin = played(opening, { sun1: "attack" });

test.each([intelliPlayer, sleuthPlayer])("$name, asked twice in a stage, learns once and votes once", (player) => {
  const blank = ask(player, opening);
  const first = ask(player, afterWin, blank.memory);
  expect([blank.actions, first.actions]).toEqual([[{ vote: "hold" }], [{ vote: "attack" }]]);
  expect(ask(player, voted(afterWin, { sun1: "attack" }), first.memory)).toEqual({ actions: [], memory: first.memory });
});

test.each([intelliPlayer, sleuthPlayer])("$name takes over a seat with what its notebook teaches", (player) => {
  const later = played(afterWin, { sun1: "attack" });
  const all = [opening, afterWin, later].reduce((memory, state) => ask(player, state, memory).memory, undefined);
  const another = ask(player === intelliPlayer ? sleuthPlayer : intelliPlayer, afterWin).memory;
  for (const left of [undefined, another, { notes: "a language model's" }]) {
    expect(ask(player, later, left)).toEqual({ actions: [{ vote: "attack" }], memory: all });
  }
});

test("dumb remembers nothing, and the dead do not vote", () => {
  expect(ask(dumbPlayer, afterWin)).toEqual({ actions: [{ vote: "hold" }] });
  expect(ask(dumbPlayer, world(["MINMAX"], 2, { sun1: { points: 0 } })).actions).toEqual([]);
});

test("god alone is an oracle, and a host who picks it is told so", () => {
  const { choices } = rosters.conquest;
  expect(Object.keys(choices).filter((name) => oracleNamed("conquest", name))).toEqual(["god"]);
  expect(choices.god).toContain("sees the hidden rules");
});

test.each([
  ["party", "dumb", "dumb"],
  ["party", "intelli", "sleuth"],
  ["classic", "god", "dumb"],
  ["classic", "sleuth", "intelli"],
])("an experiment's %s game of %s against %s is the match with the same seed and coins", (preset, ...names) => {
  const options = optionsOf({ preset, points: 6, lastStage: 60 });
  const { rules } = conquest.setUp(options, "seed");
  const god = { name: "god", decide: (situation) => godPlayer.foresee(situation, rules) };
  const seated = (known) =>
    conquest.seats(options).map((_, player) => known.find(({ name }) => name === names[player % 2]));
  const moments = [];
  const agents = seated([dumbPlayer, intelliPlayer, sleuthPlayer, god]).map(({ name, decide }, player) => {
    // An experiment gives each fighter one coin for the whole game.
    const random = streamFor("seed", `agent/${conquest.seats(options)[player]}`);
    return { name, decide: (situation) => decide({ ...situation, random }) };
  });
  const { state } = playMatch(conquest, options, "seed", agents, {
    onTurn: (_, after) => moments.push(after.timeline.at(-1)),
  });
  const fighters = seated([dumb, intelli, sleuth, godOf(rules)]).map((strategy) => ({
    strategy,
    lore: strategy.blank(options.cells),
  }));
  const { verdict, points, tallies } = playBout(options, rules, fighters, "seed");
  expect(moments.length).toBeGreaterThanOrEqual(15);
  expect(tallies.slice(1)).toMatchObject(moments);
  expect([verdict, points]).toEqual([state.outcome, state.players.map((player) => player.points)]);
  for (const figure of ["right", "decisive"]) {
    const total = (side) => state.players.reduce((sum, player, at) => sum + (at % 2 === side ? player[figure] : 0), 0);
    expect(tallies.at(-1)[figure]).toEqual([total(0), total(1)]);
  }
});
