import { expect, test } from "vitest";
import { CAST } from "../../../src/agents/territory/diplomacy/cast.ts";
import { easyPlayer } from "../../../src/agents/territory/diplomacy/players.ts";
import { MOST_READ } from "../../../src/agents/territory/diplomacy/replies/reply.ts";
import { playMatch } from "../../../src/arena/play.ts";
import { pick, streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { smallMatch } from "../../games/territory/table.ts";
import { parlour, termsOf, wordsOf } from "./parlour.ts";

/** Blue has opened the turn, and has no proposal of its own on the table. */
function withBlue(character = "hollis", { troops = [3, 9, 4, 5, 2], state = smallMatch(), ...more } = {}) {
  state.position.troops = troops;
  const it = parlour(state, { blue: character }, { random: () => 0.69, ...more });
  expect(it.ask("blue")).toEqual([]);
  return it;
}
const meaning = (it, ...readings) => it.say("", "blue", { understood: { readings } });
const offersTo = (it) => it.view().offers.filter(({ status }) => status === "open");
const goods = (some) => ({ gold: 0, iron: 0, food: 0, ...some });

test("a yes is not taken for either of two things that await an answer", () => {
  const it = withBlue("aldous");
  it.say("Peace for 8 turns?");
  it.say("Can we keep Elm as a DMZ?");
  const words = wordsOf(it.say("ok sure"));
  expect(words).toMatch(/peace and .*Elm.* await your answer, so press Accept on whichever you mean/);
  expect(words).not.toMatch(/you say yes/i);
});

test.each([
  ["aldous", 8, "I agree"],
  ["hollis", 6, "too long"],
  ["fenwick", 2, "too long"],
])(
  "asked for 8 turns of peace, %s says so and proposes %i, which binds only once accepted",
  (character, turns, why) => {
    const it = withBlue(character);
    const letters = it.say("Peace for 8 turns?");
    expect(termsOf(letters)).toEqual([{ type: "peace", turns }]);
    expect(wordsOf(letters)).toMatch(new RegExp(`8 turns of peace.*${why}`));
    expect(wordsOf(it.say("Deal."))).toContain("press Accept");
    expect(wordsOf(it.say("no thanks"))).toContain("press Decline");
    expect(it.view().pacts).toBeUndefined();
    expect(it.accept(letters[0])).toEqual([]);
    expect(it.view().pacts).toMatchObject([{ last: turns }]);
    expect(wordsOf(it.say("Peace for 2 turns?"))).toContain(`peace already, to the end of turn ${turns}`);
  },
);

test.each(CAST)("$name, down to one region, joins against someone who is about to win", ({ id }) => {
  const state = territory.setUp({ fog: "standard" }, "s");
  state.position.owners = state.position.owners.map((_, region) => [1, 0, 0, 2][region] ?? 3);
  const it = parlour(state, { blue: id });
  const letters = it.say("Yellow has 11 regions and wins next turn unless we both hit him. Truce?");
  expect(
    termsOf(letters)
      .map(({ type, target }) => target ?? type)
      .sort(),
  ).toEqual(["peace", "yellow"]);
  expect(wordsOf(letters)).toContain("Yellow, who holds 11 of the 12");
});

test("a warning that its own view bears out makes it readier for a truce and a joint attack, and a false one does not", () => {
  const asked = (green) => {
    const it = withBlue("gudrun", { troops: [1, 1, 6, green, 2] });
    const warned = meaning(it, { type: "warning", target: "green" });
    const terms = termsOf(meaning(it, { type: "peace", turns: 3 }, { type: "attack", target: "green" }));
    return {
      warned,
      types: terms.map(({ type }) => type),
      target: JSON.parse(it.memories.blue.today.planned)[0].target,
    };
  };
  const [real, empty] = [asked(20), asked(1)];
  expect(real).toMatchObject({ types: ["peace", "attack"], target: "green" });
  expect(empty).toMatchObject({ types: [], target: undefined });
  expect(real.warned).toEqual(empty.warned);
});

test("a trade is answered by its own offer: as asked if that pays, and else at its price", () => {
  const it = withBlue();
  it.say("I'll give you 6 gold for 1 iron");
  expect(offersTo(it)).toMatchObject([{ from: "blue", give: goods({ iron: 1 }), get: goods({ gold: 6 }) }]);
  const words = wordsOf(it.say("I'll give you 1 gold for 2 iron"));
  const [{ give, get }, another] = offersTo(it);
  expect(another).toBeUndefined();
  expect(get.gold / give.iron).toBeGreaterThan(1 / 2);
  expect(words).toContain(`I offer my ${give.iron} iron for your ${get.gold} gold`);
  it.act("red", { type: "answer", from: "blue", number: 2, accept: true });
  expect(wordsOf(it.say("I'll give you 6 gold for 1 iron"))).toContain("only once a turn");
  it.pass({ played: true });
  expect(it.view().events).toContainEqual(expect.objectContaining({ type: "traded" }));
});

test("a demand is paid by a gift if it is cheap and the threat is real, and one for nothing named gets a question", () => {
  const it = withBlue("dunstan");
  expect(wordsOf(meaning(it, { type: "demand" }))).toMatch(/how much.*\?$/);
  expect(wordsOf(it.say("Pay me 5 gold or I take Crag."))).toContain("will not pay");
  expect(offersTo(it)).toEqual([]);
  it.say("Pay me 2 gold or I take Crag.");
  expect(offersTo(it)).toMatchObject([{ give: goods({ gold: 2 }), get: goods({}) }]);
});

test("a gift that sweetens a refused peace is not asked for", () => {
  const it = withBlue("gudrun", { troops: [1, 1, 9, 1, 2] });
  expect(termsOf(meaning(it, { type: "trade", give: { gold: 3 }, get: {} }, { type: "peace" }))).toEqual([]);
  expect(offersTo(it)).toEqual([]);
});

test.each([false, true])("a yes to a proposal that has lapsed brings it afresh (delayed: %s)", (delayed) => {
  const it = withBlue("hollis", { delayed });
  it.say("Peace for 4 turns?");
  it.pass();
  it.pass();
  const letters = it.say("Deal.");
  expect(termsOf(letters)).toEqual([{ type: "peace", turns: 4 }]);
  expect(wordsOf(letters)).toContain("afresh");
});

test("its offer to keep out binds its orders while it is open", () => {
  const it = withBlue();
  expect(termsOf(it.say("Can we keep Ashford as a DMZ?"))).toMatchObject([{ type: "keep-out", region: "Ashford" }]);
  expect(JSON.parse(it.memories.blue.today.planned)[0].closed).toEqual([0]);
});

test("someone who asks for offers only to tie its hands must make their own", () => {
  const it = withBlue("hollis", { troops: [3, 9, 9, 5, 2] });
  it.say("Peace for 4 turns?");
  it.say("I'll give you 6 gold for 1 iron");
  it.act("red", { type: "add", text: "move 1 Birch to Crag" });
  it.pass();
  const peace = it.say("Peace for 5 turns?");
  expect(termsOf(peace)).toEqual([]);
  expect(wordsOf(peace)).toContain("propose it yourself");
  expect(wordsOf(it.say("I'll give you 6 gold for 1 iron"))).toContain("make the offer yourself");
});

test("a letter that it cannot read gets a question and no deal, and so does a model's nonsense about one", () => {
  const it = withBlue();
  for (const understood of [undefined, { readings: [{ type: "peace", turns: -1 }] }, "peace"])
    expect(it.say("The zeppelin marmalade of quux", "blue", { understood })).toEqual([
      { from: "blue", to: "red", text: expect.stringMatching(/\?$/) },
    ]);
  expect(wordsOf(meaning(it, { type: "keep-out", region: "@everyone" }))).not.toContain("everyone");
  expect(offersTo(it)).toEqual([]);
});

test("it reads so many letters a turn from one writer, says so, and reads again in the next", () => {
  const it = withBlue();
  const answers = Array.from({ length: MOST_READ + 1 }, () => wordsOf(it.say("who is winning?")));
  expect(answers.map((words) => words.includes("you have the most land"))).toEqual([
    ...Array(MOST_READ).fill(true),
    false,
  ]);
  expect(answers.at(-2)).toContain("until next turn");
  it.pass();
  expect(wordsOf(it.say("who is winning?"))).toContain("you have the most land, with 2 regions");
});

test("asked who is winning, it counts land points too, unless the fog hides them", () => {
  const answerUnder = (fog) => {
    const state = { ...smallMatch(), fog };
    state.position.owners = [0, 0, 1, 2, 2];
    return wordsOf(parlour(state, { blue: "hollis" }).say("who is winning?"));
  };
  expect(answerUnder("standard")).toMatch(
    /you and Green have the most land.*Green has the best score, with 3 land points/,
  );
  expect(answerUnder("deep")).toMatch(/2 regions each.*points decide, and the fog hides those/);
  expect(answerUnder("deep")).not.toContain("land points");
});

test("support asked for in words is weighed as the proposal would be, and promises nothing", () => {
  const state = smallMatch({ rules: "campaign" });
  state.rules.teams = [
    ["red", "blue"],
    ["green", "yellow"],
  ];
  const it = withBlue("hollis", { state });
  expect(wordsOf(it.say("support me at Birch with 20"))).toMatch(/support of 20 troops at Birch, but I cannot/);
  expect(wordsOf(it.say("support me at Birch with 2"))).toMatch(/I would send 2 troops in turn 1;.*Ask for support/);
  expect(it.view("blue").draft.filter(({ type }) => type === "support")).toEqual([]);
  const enclosure = it.enclose("red", "blue", { type: "support", region: "Birch", turn: 1, troops: 2 });
  expect(termsOf(it.say("", "blue", { enclosure }))).toMatchObject([{ type: "accept" }]);
});

test("each reader answers the terms of a letter to several, and only one the rest", () => {
  const it = parlour(territory.setUp({ fog: "standard" }, "s"), { blue: "aldous", green: "marrow", yellow: "isaura" });
  const seats = ["blue", "green", "yellow"];
  for (const seat of seats) it.ask(seat);
  const answering = (text) =>
    seats.filter((seat) => it.say(text, seat, { alsoTo: seats.filter((other) => other !== seat) }).length > 0);
  expect(["Peace for 3 turns?", "hello", "wibble"].map(answering)).toEqual([seats, ["yellow"], ["yellow"]]);
});

test("a program that answers every letter gets one reply a turn to terms, and none to chatter", () => {
  const repliesTo = (text) => {
    const chatterer = { name: "chatterer", decide: () => ({ actions: [], letters: [{ to: "blue", text }] }) };
    const counts = [];
    const onTurn = (_, __, { letters }) => counts.push(letters.filter(({ from }) => from === "blue").length);
    playMatch(territory, { fog: "standard", players: 2, length: 8 }, "s", [chatterer, easyPlayer], {
      live: true,
      onTurn,
    });
    return counts;
  };
  expect(new Set(repliesTo("Peace for 3 turns?"))).toEqual(new Set([1]));
  expect(repliesTo("hello").slice(0, 2)).toEqual([0, 0]);
});

test.each([{}, { teams: "2v2" }, { rules: "campaign", fog: "deep" }, { teams: "2v2v2", rules: "campaign" }])(
  "whatever a letter is read as, the rules take the reply: %o",
  (options) => {
    const random = streamFor(JSON.stringify(options), "readings");
    const state = territory.setUp({ fog: "standard", length: 8, ...options }, "s");
    const it = parlour(state, { blue: "corvina", green: "dunstan" });
    const number = () => (random() < 0.2 ? undefined : pick(random, [0, 1, 2, 3, 7, 11, 10_000_000]));
    const some = () => ({ [pick(random, ["gold", "iron", "food"])]: number() });
    const reading = () => ({
      type: pick(random, "peace attack demand trade keep-out support open-maps warning accept decline".split(" ")),
      target: pick(random, ["red", "blue", "green", "yellow", "white"]),
      region: pick(random, state.board).name,
      turns: number(),
      give: some(),
      get: some(),
      ...some(),
    });
    while (!it.state.ending) {
      for (const seat of Array(5).fill(["blue", "green"]).flat()) {
        const understood = {
          readings: [reading(), reading(), reading()],
          question: random() < 0.5 ? "wishes" : undefined,
        };
        const letters = it.say("", seat, { understood });
        expect(wordsOf(letters)).toMatch(/^[A-Z].*[.?!]$/);
        expect(wordsOf(letters)).not.toMatch(/undefined|NaN| {2}|: (and|but) /);
        const [letter] = letters.filter(({ enclosure }) => enclosure);
        if (letter && random() < 0.3) it.accept(letter);
      }
      it.pass();
    }
  },
);
