import { expect, test } from "vitest";
import { territory } from "../../src/games/territory/game.ts";
import { decideWithVoice } from "../../src/llm/voice.ts";

const board = ["Birch", "Tyrne"].map((name) => ({ name }));
const view = { board, rules: { players: 4 }, secret: "12 troops in the fog" };
const PLAIN = { to: "red", text: "Let Birch rest. Peace for 4 turns?", enclosure: { type: "peace", turns: 4 } };

/** Blue, a computer, gets a letter from Red and answers with `letter`. */
async function exchange({ reading, wording, letter = PLAIN, letters = [{ from: "red", text: "parley?" }] }) {
  const question = {
    game: territory.id,
    character: "aldous",
    names: { red: "Annika", blue: "Sir Aldous", green: "Gudrun" },
    memory: "a plot",
    view,
    letters,
  };
  const seen = { asked: [] };
  const ask = async (system, data) => {
    seen.asked.push({ system, ...data });
    return JSON.stringify(data.character ? wording : reading);
  };
  const decision = await decideWithVoice(question, { seat: "blue", people: ["red"] }, ask, async ({ letters }) => {
    seen.understood = letters[0]?.understood;
    return { actions: ["its orders"], letters: [letter] };
  });
  return { ...seen, decision, sent: decision.letters[0] };
}

test("the model reads the one letter and rewords the other, and sees no secret, no person's name, and never both", async () => {
  const reading = { readings: [{ type: "peace" }] };
  const text = "Pray let Birch rest, and let there be peace for four turns.";
  const { asked, understood, decision } = await exchange({ reading, wording: { text, enclosure: { type: "accept" } } });
  expect(understood).toEqual(reading);
  expect(decision).toEqual({ actions: ["its orders"], letters: [{ ...PLAIN, text }] });
  expect(asked.map(({ letter }) => letter)).toEqual(["parley?", PLAIN.text]);
  expect(JSON.stringify(asked)).not.toMatch(/in the fog|a plot|its orders|Annika/);
  expect(JSON.stringify(asked[1])).not.toContain("parley");
});

test.each([
  ["nothing", undefined],
  ["an unknown type", { readings: [{ type: "surrender" }] }],
  ["a region that is not on the map", { readings: [{ type: "keep-out", region: "@everyone" }] }],
  ["a player who is not in the match", { readings: [{ type: "attack", target: "cyan" }] }],
  ["an attack on the reader", { readings: [{ type: "attack", target: "blue" }] }],
  ["no meaning", { readings: [] }],
])("a reading with %s is left to the built-in reader", async (_, reading) => {
  expect((await exchange({ reading })).understood).toBeUndefined();
});

test.each([
  "Let Birch rest. Peace for nine turns?",
  "Let Birch rest. Peace for ever and always, or 4 turns?",
  "Let Birch rest. Peace?",
  "Let Tyrne rest. Peace for 4 turns?",
  "Let Birch rest. Peace for 4 turns, and I will send you gold.",
  "Let Birch rest. Peace for 4 turns, while I deal with Gudrun?",
  "Let Birch rest. Peace for 4 turns, and let us share maps.",
  "I accept. Let Birch rest. Peace for 4 turns?",
  "Let Birch rest. Peace for 4 turns? https://x.test",
  "Let Birch rest.\nPeace for 4 turns?",
  `Let Birch rest. Peace for 4 turns? ${"Verily. ".repeat(20)}`,
  "",
  7,
])("the computer's own words are sent in place of %j", async (text) => {
  expect((await exchange({ wording: { text } })).sent).toEqual(PLAIN);
});

test("a refusal cannot be reworded into a yes", async () => {
  const letter = { to: "red", text: "I think not.", enclosure: { type: "decline", id: 11 } };
  const sent = async (text) => (await exchange({ letter, wording: { text } })).sent.text;
  expect([await sent("Gladly."), await sent("I must decline.")]).toEqual([letter.text, "I must decline."]);
});

test("letters between computers, and one that names a person, never reach the model", async () => {
  const letters = [{ from: "green", text: "Peace?" }];
  for (const letter of [
    { ...PLAIN, to: "green" },
    { ...PLAIN, text: "Well met, Annika." },
  ])
    expect((await exchange({ letters, letter })).asked).toEqual([]);
});
