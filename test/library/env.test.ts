import { expect, test } from "vitest";
import * as conquest from "../../src/conquest.ts";
import { parseReplay } from "../../src/replay/replay-text.ts";
import { verify } from "../../src/replay/verify.ts";
import { createEnv, legalOrders, territory } from "../../src/territory.ts";

const bySeat = (seats, valueFor) => Object.fromEntries(seats.map((seat) => [seat, valueFor(seat)]));
const homeOf = ({ board, regions, seat }) => board[regions.findIndex(({ owner }) => owner === seat)].name;

function started(options, seed = "seed") {
  const env = createEnv(options);
  env.reset(seed);
  return env;
}

const SIZES = [2, 3, 4, 5, 6, 7, 8].map((players) => ({ players }));
const TEAMS = ["2v2", "3v3", "4v4", "2v2v2", "2v2v2v2"].map((teams) => ({ teams }));
const TERRITORY = [createEnv, territory, "scripted"];
/** Two turns of every size and rule set, and a few whole matches. */
const GAMES = [
  ...[...SIZES, ...TEAMS].flatMap((size) => [
    [{ ...size, rules: "classic" }, 2, ...TERRITORY],
    [{ ...size, rules: "campaign", fog: "deep" }, 2, ...TERRITORY],
  ]),
  [{ players: 2, length: 8 }, Infinity, ...TERRITORY],
  [{ teams: "2v2", rules: "campaign", length: 8 }, Infinity, ...TERRITORY],
  [{ teamSize: 3, points: 2 }, Infinity, conquest.createEnv, conquest.conquest, "sleuth"],
  [{ teamSize: 1, lastStage: 4 }, Infinity, conquest.createEnv, conquest.conquest, "dumb"],
  [{ teamSize: 10 }, 2, conquest.createEnv, conquest.conquest, "god"],
  [{ preset: "classic" }, 2, conquest.createEnv, conquest.conquest, "intelli"],
];

test.each(GAMES)("%j is the match that the rules make of the seed, and each seat sees its view", (...given) => {
  const [options, turns, create, game, player] = given;
  const env = create(options);
  const rules = game.schemas.options.parse(options);
  let state = game.setUp(rules, "7");
  let last = env.reset(7);
  for (let played = 0; !game.winners(state); played++) {
    if (played === turns) return;
    expect([env.done, env.agents]).toEqual([false, game.living(state)]);
    expect(Object.values(last.rewards).filter(Boolean)).toEqual([]);
    const orders = bySeat(env.agents, (seat) => env.suggest(seat, player));
    last = env.step(orders);
    state = game.resolve(game.redraft(state, orders).value, "7");
    const seen = (seat) => ({ view: game.view(state, seat), letters: [], proclamations: [] });
    expect(JSON.stringify(last.observations)).toBe(JSON.stringify(bySeat(game.seats(rules), seen)));
  }
  const winners = game.winners(state);
  expect([env.done, env.agents, env.winners]).toEqual([true, [], winners]);
  const rewardOf = (seat) => (winners.length === 0 ? 0 : winners.includes(seat) ? 1 : -1);
  expect(last.rewards).toEqual(bySeat(game.seats(rules), rewardOf));
});

test("a match with talking computers repeats by its seed, and its replay verifies", () => {
  const env = createEnv({ players: 3, rules: "campaign", length: 8, computers: "easy" });
  function play(seed) {
    env.reset(seed);
    env.act("red", { letters: [{ to: "blue", enclosure: { type: "peace", turns: 3 } }] });
    while (!env.done) env.step({ red: { orders: env.suggest("red", "scripted"), reason: "By rote" } });
    return env.replay();
  }
  const replay = play("one");
  expect(env.reset("two").observations.red.view.board).not.toEqual(replay.opening.board);
  expect(play("one")).toEqual(replay);
  expect(replay.letters.map(({ from }) => from)).toEqual(expect.arrayContaining(["red", "blue"]));
  expect(replay.turns[0].remarks.red).toEqual({ reason: "By rote" });
  expect(verify(parseReplay(JSON.stringify(replay)).value).ok).toBe(true);
});

test("a seat's observation is the same whatever the others order and write to each other", () => {
  const quiet = started({ fog: "deep" });
  const busy = quiet.clone();
  const orders = [`deploy 1 ${homeOf(busy.observe("blue").view)}`, "trade green 1 gold for 1 iron"];
  const letters = [{ to: "green", text: "Secret", enclosure: { type: "peace", turns: 3 } }];
  expect(busy.act("blue", { orders, letters })).toEqual([]);
  expect(busy.observe("green")).toMatchObject({ view: { offers: [{ from: "blue" }] }, letters: [{ text: "Secret" }] });
  expect(JSON.stringify(busy.observe("red"))).toBe(JSON.stringify(quiet.observe("red")));
  expect(JSON.stringify(busy.step().observations.red.letters)).toBe("[]");
  const alone = started({ computers: "scripted" });
  expect(Object.keys(alone.step().observations)).toEqual(["red"]);
  expect(() => alone.observe("blue")).toThrow('"blue" is not a seat of yours: choose from red.');
});

test("seats strike a trade and a peace within a turn, and delayed letters wait for the next", () => {
  const env = started({ players: 3 });
  const letters = [
    { to: "Blue", enclosure: { type: "peace", turns: 3 } },
    { to: ["blue", "green"], text: "Both" },
    { to: "everyone", text: "Hear me" },
  ];
  env.act("red", { orders: "trade blue 2 gold for 1 iron", letters });
  const { view, letters: got } = env.observe("blue");
  expect(got[1]).toEqual({ from: "red", to: "blue", alsoTo: ["green"], text: "Both", turn: 1, arrives: 1 });
  const accept = { to: "red", enclosure: { type: "accept", id: got[0].enclosure.id } };
  const orders = legalOrders(view).filter(({ type }) => type === "trade");
  const { red } = env.step({ blue: { orders, letters: [accept] } }).observations;
  expect(red.view.events.map(({ type }) => type)).toContain("traded");
  expect(red).toMatchObject({ view: { pacts: [{ to: "blue" }] }, proclamations: [{ from: "red", text: "Hear me" }] });

  const slow = started({ press: "turn" });
  slow.act("red", { letters: [{ to: "blue", text: "Later" }] });
  expect(slow.observe("blue").letters).toEqual([]);
  expect(slow.step().observations.blue.letters).toMatchObject([{ text: "Later" }]);
});

test("an action sends 12 letters at most, and a seat 60 in a turn", () => {
  const env = started({ players: 2 });
  const send = () => env.act("red", { letters: Array(13).fill({ to: "blue", text: "Hello" }) }).length;
  expect(Array.from({ length: 6 }, send)).toEqual([1, 1, 1, 1, 1, 13]);
  env.step();
  expect(send()).toBe(1);
});

test("a computer answers a proposal before the turn ends", () => {
  const env = started({ computers: "easy" });
  env.act("red", { letters: [{ to: "blue", enclosure: { type: "attack", target: "green" } }] });
  const answers = env.observe("red").letters.filter(({ from }) => from === "blue");
  expect(answers.map(({ enclosure }) => enclosure?.type)).toContainEqual(expect.stringMatching(/accept|decline/));
});

test.each([
  ["dance", { order: "dance", reason: /is not an order/ }],
  [["develop Atlantis"], { order: "develop Atlantis", reason: /Atlantis/i }],
  [["fortify $home"], { reason: /campaign/ }],
  [["deploy 999 $home"], { reason: /deploy at most/ }],
  [Array(61).fill("spy $home"), { reason: /at most 60/ }],
  [[{ type: "spy", region: 99 }], { order: "#0", reason: /no region 99/ }],
  [[{ type: "deploy", region: 0, troops: -3 }], { order: "#0", reason: /troops/ }],
  [[null], { order: "#0", reason: /no order/ }],
  [null, { reason: /no action/ }],
  [42, { reason: /no action/ }],
  [{ order: ["spy $home"] }, { reason: /"order"/ }],
  [{ letters: [{ to: "pink", text: "Hello" }] }, { letter: 0, reason: /one of red, blue/ }],
  [{ letters: [{ to: [], text: "Hello" }] }, { letter: 0, reason: /no letter. to:/ }],
  [{ letters: [{ to: "blue", enclosure: { type: "gift" } }] }, { letter: 0, reason: /enclosure.type/ }],
  [{ letters: [{ to: "blue", text: "x".repeat(1501) }] }, { letter: 0, reason: /1500 characters/ }],
])("bad action %# is reported to its seat, and the turn is played", (action, { reason, ...which }) => {
  const env = started();
  const red = JSON.parse(JSON.stringify(action).replaceAll("$home", homeOf(env.observe("red").view)));
  const { infos, observations } = env.step({ red });
  expect(infos.red.refused).toMatchObject([{ ...which, reason: expect.stringMatching(reason) }]);
  expect([infos.blue.refused, observations.red.view.turn]).toEqual([[], 2]);
});

test("good orders stand beside bad ones, and a list with none leaves the draft", () => {
  const env = started();
  const develop = legalOrders(env.observe("red").view)[0];
  expect(env.act("red", [7, develop, "dance"])).toHaveLength(2);
  expect(env.act("red", [7])).toHaveLength(1);
  expect(env.step().observations.red.view.regions[develop.region].developed).toBe(true);
});

test("a clone, and whatever is handed out, can be changed without changing the match", () => {
  const options = { players: 2, computers: "easy", length: 8 };
  const [env, twin] = [started(options), started(options)];
  function ruin(value) {
    for (const key of Object.keys(value)) {
      if (value[key] && typeof value[key] === "object") ruin(value[key]);
      delete value[key];
    }
  }
  const clone = env.clone();
  while (!clone.done) ruin(clone.step({ red: { letters: [{ to: "blue", text: "Peace for 3 turns?" }] } }));
  ruin(clone.replay());
  clone.reset("another");
  ruin(env.observe("red"));
  env.suggest("red", "random");
  const late = env.clone();
  while (!twin.done) {
    const expected = twin.step();
    expect([env.step(), late.step()]).toEqual([expected, expected]);
  }
});

test("when your last seat falls, the step plays on to the end, and the reward comes once", () => {
  const env = conquest.createEnv({ points: 1, teamSize: 5, lastStage: 8, computers: "god" });
  const fell = ["d", "f", "k"].filter((seed) => {
    let last = env.reset(seed);
    while (env.agents.length > 0) last = env.step({ sun1: "attack" });
    expect([env.done, last.terminations]).toEqual([true, { sun1: true }]);
    const { view } = last.observations.sun1;
    return view.points <= 0 && view.last.stage < view.stage;
  });
  expect(fell).not.toEqual([]);
  expect(env.step({ sun1: "hold" })).toMatchObject({
    rewards: { sun1: 0 },
    infos: { sun1: { refused: [{ reason: expect.stringContaining("is over") }] } },
  });
});

test("The Conquest has letters only within a team, and only if they are asked for", () => {
  const letters = ["team", "moon1"].map((to) => ({ to, text: "Red is MINMAX" }));
  const [silent, talking] = [{}, { teamLetters: true }].map((options) => conquest.createEnv(options));
  for (const env of [silent, talking]) env.reset(1);
  expect(silent.act("sun1", { letters })).toMatchObject([{ letter: 0 }, { letter: 1 }]);
  expect(talking.act("sun1", { letters })).toMatchObject([{ letter: 1 }]);
  expect(["sun2", "moon1"].map((seat) => talking.observe(seat).letters.length)).toEqual([1, 0]);
});

test("a mistake in the call throws, names its cause, and changes nothing", () => {
  expect(() => createEnv({ player: 6 })).toThrow('no option "player"');
  expect(() => createEnv({ players: 9 })).toThrow("from 2 to 8");
  expect(() => createEnv({ players: 3, teams: "2v2" })).toThrow("2v2 is for 4 players");
  expect(() => createEnv({ computers: "clever" })).toThrow(/"clever" is not a built-in player.*scripted/);
  expect(() => createEnv({ computers: { white: "easy" } })).toThrow('"white" is not a seat');
  expect(() => conquest.createEnv({ press: "turn" })).toThrow('no option "press"');
  expect(() => createEnv().step()).toThrow("call reset first");
  expect(() => createEnv().reset({ seed: 1 })).toThrow("text or a number");
  const env = started();
  const before = env.observe("red");
  expect(() => env.step({ red: legalOrders(before.view).slice(0, 1), rde: [] })).toThrow('"rde" is not a seat');
  expect(() => env.replay()).toThrow("not over");
  expect(env.observe("red")).toEqual(before);
});
