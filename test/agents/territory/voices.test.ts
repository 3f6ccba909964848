import { expect, test } from "vitest";
import { CAST, roleBySeat } from "../../../src/agents/territory/diplomacy/cast.ts";
import { VOICES } from "../../../src/agents/territory/diplomacy/voices/voices.ts";
import { scriptedPlayer } from "../../../src/agents/territory/scripted.ts";
import { pick, shuffled, streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { smallMatch } from "../../games/territory/table.ts";
import { parlour, wordsOf } from "./parlour.ts";

/** A sentence runs to a full stop, a question mark or an exclamation mark. Two are the same if their words are. */
const sentencesIn = (text) =>
  text
    .split(/[.?!]/)
    .map((sentence) => (sentence.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join(" "))
    .filter(Boolean);

const repeatsIn = (items) => items.toSorted().filter((item, place, all) => item === all[place - 1]);

test("no two lines of the cast share a sentence, and no two characters a phrase", () => {
  const voices = Object.values(VOICES);
  const lines = voices.flatMap((voice) => Object.values(voice.lines).flat());
  expect(repeatsIn(lines.flatMap(sentencesIn))).toEqual([]);
  expect(repeatsIn(voices.flatMap(({ openers, echoes }) => [...openers, ...echoes]).flatMap(sentencesIn))).toEqual([]);
  expect(lines.filter((line) => /\{(?!(you|mine|theirs|foe|count|scene)\})/.test(line))).toEqual([]);
  expect(voices.flatMap((voice) => voice.lines.puzzled).filter((line) => !line.endsWith("?"))).toEqual([]);
});

const LETTERS = [
  "Peace for 8 turns?",
  "truce?",
  "Let's both go after green.",
  "Pay me 2 gold or else",
  "I'll give you 4 gold for 1 iron",
  "Watch out, yellow is about to win.",
  "who is winning?",
  "how many troops do you have?",
  "Deal.",
  "hello",
  "wibble",
];

test.each([
  { seed: "still", played: false, delayed: false, rules: "classic", texts: LETTERS.slice(0, 1) },
  { seed: "war", played: true, delayed: false, rules: "campaign", texts: LETTERS },
  { seed: "slow", played: false, delayed: true, rules: "classic", texts: LETTERS },
])("no sentence comes twice among seven computers in 50 turns, and each answers every letter: $seed", (given) => {
  const { seed, played, delayed, rules, texts } = given;
  const random = streamFor(seed, "person");
  const opening = territory.setUp({ fog: "standard", players: 8, length: 50, rules }, seed);
  const cast = shuffled(random, CAST);
  const seats = territory.living(opening).slice(1);
  const it = parlour(opening, Object.fromEntries(seats.map((seat, place) => [seat, cast[place].id])), { delayed });
  let written = 0;
  while (!it.state.ending) {
    const living = territory.living(it.state);
    for (const seat of living.filter((colour) => colour !== "red")) {
      if (!living.includes("red")) it.ask(seat);
      else {
        written++;
        expect(wordsOf(it.say(pick(random, texts), seat))).not.toBe("");
      }
    }
    if (played && living.includes("red"))
      for (const action of scriptedPlayer.decide({ view: it.view(), letters: [], random }).actions)
        it.act("red", action);
    it.pass({ played });
  }
  expect(written).toBeGreaterThan(played ? 50 : 349);
  expect(repeatsIn(it.sent.flatMap(({ text }) => sentencesIn(text)))).toEqual([]);
  expect(it.sent.filter(({ text }) => !text || /[{}]|undefined|NaN/.test(text))).toEqual([]);
  expect(Math.max(...Object.values(it.memories).map((memory) => JSON.stringify(memory).length))).toBeLessThan(2000);
});

test("a seat plays the character that it was dealt, with its temper, unless its memory has another", () => {
  const it = parlour(smallMatch(), { blue: "brannoch" });
  expect(wordsOf(it.say("who are you?"))).toContain("I am Brannoch, a computer");
  expect(it.memories.blue.temper).toBe("warlord");
  // As the last release stored it.
  const today = { turn: 0, letters: {}, told: [] };
  it.memories.blue = {
    temper: "fox",
    trust: { red: 3 },
    approached: {},
    bought: {},
    said: { peace: 1 },
    voice: 9,
    today,
  };
  it.ask("blue");
  expect(it.memories.blue).toMatchObject({ temper: "fox", trust: { red: 3 } });
});

test("seats that were dealt no character take different ones, which change with the map", () => {
  const casts = ["a", "b", "c"].map((seed) => {
    const state = territory.setUp({ fog: "deep", players: 8 }, seed);
    return territory.living(state).map((seat) => roleBySeat(territory.view(state, seat)).id);
  });
  expect(casts.flatMap(repeatsIn)).toEqual([]);
  expect(repeatsIn(casts.map(String))).toEqual([]);
});

test("a letter recalls last turn's battle only to the one who fought it", () => {
  const it = parlour(smallMatch(), { blue: "hollis", green: "isaura" });
  it.state.position.troops = [1, 30, 1, 5, 2];
  it.state.position.owners[4] = 1;
  it.act("red", { type: "add", text: "move 20 Birch to Crag" });
  it.pass();
  expect(wordsOf(it.say("hello"))).toContain("Loss of Crag to your forces");
  expect(wordsOf(it.say("hello"))).not.toContain("Crag");
  expect(wordsOf(it.say("hello", "green"))).not.toContain("Crag");
});

test.each([
  [{ matches: 1, won: 1, betrayed: 1 }, "played once before, when you won and you betrayed me.", "I do not trust you"],
  [
    { matches: 3, lost: 2, wronged: 1 },
    "3 matches before, and of those I won 2 and I betrayed you in 1.",
    "I trust you",
  ],
  [{ matches: 1 }, "we have played once before.", "I have nothing against you"],
])("someone met before is greeted once with the record, which sets the first trust: %o", (record, greeting, regard) => {
  const acquaintances = { red: { won: 0, lost: 0, betrayed: 0, wronged: 0, ...record } };
  const it = parlour(smallMatch(), { blue: "elspeth" }, { acquaintances });
  expect(wordsOf(it.ask("blue"))).toContain(greeting);
  it.pass();
  const answer = wordsOf(it.say("", "blue", { understood: { readings: [], question: "relations" } }));
  expect(answer).toContain(regard);
  expect(answer).not.toContain("played");
});

test("habits tell characters of one temper apart", () => {
  const trustAfter = (character, smallTalk) => {
    const it = parlour(smallMatch(), { blue: character });
    for (const _ of [1, 2, 3]) it.say("", "blue", { understood: { readings: [], smallTalk } });
    return it.memories.blue.trust.red ?? 0;
  };
  expect([trustAfter("jasper", "taunt"), trustAfter("brannoch", "taunt")]).toEqual([-1, 0.3]);
  expect([trustAfter("aldous", "apology"), trustAfter("elspeth", "apology")]).toEqual([0.6, 0]);
});
