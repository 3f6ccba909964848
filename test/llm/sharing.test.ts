import { afterAll, beforeEach, expect, test } from "vitest";
import { ASKS_A_MODEL, ASKS_A_PLAYER } from "../../src/llm/allowance.ts";
import { inboxWithin, LETTERS_SHOWN } from "../../src/llm/inbox.ts";
import { tokensOf } from "../../src/llm/tokens.ts";
import { startModel } from "../support/model.ts";
import { modelTable } from "./table.ts";

const model = await startModel();
afterAll(model.close);
beforeEach(() => {
  model.requests.length = 0;
  model.answer = () => ({ orders: [], reason: "I wait." });
});

/** Yellow is the model, and has given its first orders. */
async function opened(options) {
  const table = modelTable(model.settings, options);
  await table.think();
  /** How many calls the deed brings about. */
  const callsFor = async (deed) => {
    const before = model.requests.length;
    deed();
    await table.think();
    return model.requests.length - before;
  };
  return { table, callsFor };
}

test("a rival who writes without end uses up only their own share of a model's decisions, until the next turn", async () => {
  const { table, callsFor } = await opened();
  const calls = [];
  for (const by of ["red", "red", "red", "red", "blue", "red", "green", "blue", "blue", "green", "green"])
    calls.push(await callsFor(() => table.write(by, "yellow", `From ${by}`)));
  expect(calls).toEqual([1, 1, 0, 0, 1, 0, 1, 1, 0, 1, 0]);
  expect(model.requests).toHaveLength(1 + 3 * ASKS_A_PLAYER);
  await table.endTurn();
  expect(model.requests.at(-1).letters).toHaveLength(calls.length);
  expect(await callsFor(() => table.write("red", "yellow", "Again"))).toBe(1);
});

test("offers count against their maker, and an old offer lends nothing to another's letter", async () => {
  const { table, callsFor } = await opened();
  expect(await callsFor(() => table.order("blue", "trade yellow 1 gold for 1 iron"))).toBe(1);
  expect(model.requests.at(-1).view.offers).toEqual(["blue's, to accept order: trade blue 1 iron for 1 gold"]);
  const calls = [];
  for (const gold of [1, 2, 3])
    calls.push(await callsFor(() => table.order("red", `trade yellow ${gold} gold for 1 iron`)));
  calls.push(await callsFor(() => table.write("red", "yellow", "Well?")));
  calls.push(await callsFor(() => table.write("blue", "yellow", "Well?")));
  expect(calls).toEqual([1, 1, 0, 0, 1]);
});

test("the answer to its own offer has a model asked again", async () => {
  model.answer = () => ({ orders: ["trade red 1 gold for 1 iron"], reason: "Iron." });
  const { table, callsFor } = await opened();
  expect(await callsFor(() => table.order("red", "trade yellow 1 iron for 1 gold"))).toBe(1);
  expect(model.requests.at(-1).view.offers).toEqual(["yours, accepted: trade red 1 gold for 1 iron"]);
});

test("models that answer everything stop, and leave a person their share", async () => {
  const models = ["blue", "green", "yellow"];
  model.answer = ({ seat }) => ({
    orders: [],
    letters: models.filter((other) => other !== seat).map((to) => ({ to, text: "And you?" })),
    reason: "I talk.",
  });
  const { table, callsFor } = await opened({ people: ["red"] });
  expect(model.requests.length).toBeGreaterThan(models.length);
  expect(model.requests.length).toBeLessThanOrEqual(models.length * (1 + 2 * ASKS_A_MODEL));
  await callsFor(() => table.write("red", "yellow", "A word?"));
  expect(model.requests.some(({ letters = [] }) => letters.some(({ text }) => text === "A word?"))).toBe(true);
});

test("the notes of an earlier release are kept", async () => {
  const table = modelTable(model.settings);
  table.match.seats.at(-1).computer.memory = { notes: "Red lies", turn: 1, decisions: 3 };
  await table.think();
  expect(model.requests[0].notes).toBe("Red lies");
});

test.each([
  ["short", "Listen"],
  ["long", "Listen to me now. ".repeat(83)],
  ["costly", "🐉7".repeat(700)],
])("a flood of %s letters hides nobody else's", async (_, text) => {
  const { table } = await opened();
  table.write("blue", "yellow", "Peace?");
  table.write("green", "yellow", "Beware of Red.");
  for (let count = 0; count < 2 * LETTERS_SHOWN; count++) table.write("red", "yellow", `${count} ${text}`);
  await table.think();
  const { letters } = model.requests.at(-1);
  expect(letters.slice(0, 2).map(({ text }) => text)).toEqual(["Peace?", "Beware of Red."]);
  expect(letters.at(-1).text).toMatch(/^31 /);
  expect(letters.length).toBeLessThanOrEqual(LETTERS_SHOWN);
});

test("room is shared equally, proclamations included, and what one writer leaves goes to the others", () => {
  const long = "word ".repeat(300);
  const letter = (from, text) => ({ turn: 2, from, to: "yellow", text });
  const inbox = {
    letters: [letter("red", "Old"), letter("red", long), letter("blue", "Hi")],
    proclamations: [{ from: "green", text: long }],
  };
  const { letters, proclamations } = inboxWithin(inbox, 300, 2);
  expect(letters.map(({ text }) => text)).toEqual([expect.stringMatching(/^word .* \[cut\]$/), "Hi"]);
  for (const words of [letters[0], proclamations[0]]) expect(tokensOf(words)).toBeGreaterThan(125);
  expect(tokensOf([...letters, ...proclamations])).toBeLessThanOrEqual(300);
  expect(inboxWithin(inbox, 2000, 2)).toEqual(inbox);
  expect(inboxWithin(inbox, -5, 2)).toEqual({ letters: [], proclamations: [] });
});
