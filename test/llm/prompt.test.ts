import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeEach, expect, test } from "vitest";
import { rosterOf } from "../../src/agents/registry.ts";
import { territoryGuide } from "../../src/agents/territory/guide.ts";
import { streamFor } from "../../src/games/random.ts";
import { territory } from "../../src/games/territory/game.ts";
import { makeOrder } from "../../src/games/territory/orders/order-text.ts";
import { tokensIn } from "../../src/llm/tokens.ts";
import { someRegion, startModel } from "../support/model.ts";
import { modelTable } from "./table.ts";

const model = await startModel();
afterAll(model.close);
beforeEach(() => {
  model.requests.length = 0;
  model.answer = () => ({ orders: [], reason: "I wait." });
});

async function firstRequest(setting) {
  await modelTable(model.settings, setting).think();
  return model.requests.at(-1);
}

test("the first prompt of a classic match is estimated at under 1,700 tokens", async () => {
  const { messages } = await firstRequest();
  expect(tokensIn(messages.map(({ content }) => content).join(""))).toBeLessThan(1700);
});

test("every seat and turn of a match has the same system message and schema", async () => {
  const table = modelTable(model.settings, { people: ["red"], options: { rules: "campaign", fog: "deep" } });
  await table.think();
  table.run({ type: "send", by: "red", to: "blue", alsoTo: [{ seat: "green" }], text: "You two" });
  await table.think();
  await table.endTurn();
  expect(new Set(model.requests.map(({ seat, view }) => `${seat} ${view.turn}`)).size).toBe(6);
  expect(model.requests.some(({ advice }) => advice?.includes("alsoTo"))).toBe(true);
  expect(new Set(model.requests.map((asked) => JSON.stringify([asked.messages[0], asked.response_format]))).size).toBe(
    1,
  );
});

test("the schema takes a sound answer, and no unknown order, reader or enclosure", async () => {
  const { response_format, view } = await firstRequest();
  const fits = new Ajv2020().compile(response_format.json_schema.schema);
  const letter = { to: "red", text: "Peace?", enclosure: { type: "peace", turns: 3 } };
  const sound = { orders: [`spy ${someRegion(view)}`, "denounce red"], letters: [letter], reason: "So.", notes: "" };
  expect(fits(sound)).toBe(true);
  for (const flaw of [
    { orders: ["spy Atlantis"] },
    { orders: [`fortify ${someRegion(view)}`] },
    { letters: [{ ...letter, to: "cyan" }] },
    { letters: [{ ...letter, enclosure: { type: "surrender" } }] },
  ])
    expect(fits({ ...sound, ...flaw })).toBe(false);
});

test.each([
  ["none", undefined],
  ["public", ["everyone"]],
])("with press %s a model is offered no private letters", async (press, readers) => {
  const { messages, response_format } = await firstRequest({ terms: { press } });
  expect(messages[0].content).not.toMatch(/enclosure|to a seat/);
  expect(response_format.json_schema.schema.properties.letters?.items.properties.to.enum).toEqual(readers);
});

test.each([{}, { rules: "campaign", teams: "2v2", fog: "deep" }])(
  "through a random match of %j, every order fits the schema, and the view names each region once with its troops",
  (chosen) => {
    const { briefing } = territoryGuide;
    const options = { fog: "standard", length: 10, ...chosen };
    const player = rosterOf("territory").agents.find(({ name }) => name === "random");
    const kinds = new Set();
    let state = territory.setUp(options, "s");
    for (let turn = 1; !territory.winners(state); turn++, state = territory.resolve(state, "s")) {
      for (const seat of territory.living(state)) {
        const random = streamFor("s", `${turn} ${seat}`);
        for (const action of player.decide({ view: territory.view(state, seat), letters: [], random }).actions)
          state = territory.act(state, seat, action).value.state;
        const view = territory.view(state, seat);
        for (const order of view.draft) {
          kinds.add(order.type);
          expect(makeOrder(order, view.board)).toMatch(new RegExp(briefing.orders(view).pattern));
        }
        const told = briefing.describe(view);
        expect(JSON.stringify(told)).not.toMatch(/undefined|null|NaN|\[object/);
        expect(Object.values(told.troopsByOwner).join(", ").split(", ")).toHaveLength(view.board.length);
        for (const [id, { owner, troops }] of view.regions.entries())
          if (owner === seat)
            expect(told.troopsByOwner[seat]).toMatch(new RegExp(`${view.board[id].name} ${troops}\\b`));
      }
    }
    expect(kinds.size).toBe(chosen.rules ? 7 : 5);
  },
);
