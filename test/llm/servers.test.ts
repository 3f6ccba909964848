import { afterAll, beforeEach, expect, test } from "vitest";
import { MOST_CALLS } from "../../src/llm/consult.ts";
import { REPLY_TOKENS } from "../../src/llm/prompt.ts";
import { tokensIn } from "../../src/llm/tokens.ts";
import { contextFull, cutOff, startModel } from "../support/model.ts";
import { modelTable } from "./table.ts";

const model = await startModel();
afterAll(model.close);
beforeEach(() => {
  model.requests.length = 0;
});

const WAIT = { orders: [], reason: "I wait." };
const sizeOf = ({ messages }) => tokensIn(messages.map(({ content }) => content).join(""));

/** Yellow's first decision, with more letters waiting than a small context holds. */
async function decide(answer, settings = {}) {
  model.answer = answer;
  const table = modelTable({ ...model.settings, ...settings });
  for (const by of ["red", "blue", "green"])
    for (const _ of "abc") table.write(by, "yellow", "Hear me out. ".repeat(110));
  await table.think();
  return { table, ...table.decisions[0] };
}

test.each([
  [
    400,
    {
      code: 400,
      type: "invalid_request_error",
      message: 'response_format type must be one of "text" or "json_object"',
    },
  ],
  [422, { message: "Extra inputs are not permitted" }],
  [500, { message: "failed to parse grammar" }],
])("a server that refuses the schema with %i is asked without it, and from then on", async (status, error) => {
  const { table, lapse } = await decide((asked) => (asked.response_format ? { status, error } : WAIT));
  await table.endTurn();
  expect(lapse).toBeUndefined();
  expect(model.requests.map((asked) => asked.response_format?.type)).toEqual(["json_schema", undefined, undefined]);
});

test("a refusal for another cause does not cost a model its schema, and llama.cpp's word for it is logged", async () => {
  const { table, lapse } = await decide(() => ({ status: 400, error: { code: 400, type: "invalid_request_error" } }));
  expect([lapse, table.warnings[0].cause]).toEqual(["endpoint", "invalid_request_error"]);
  model.answer = () => WAIT;
  await table.endTurn();
  expect(model.requests.at(-1).response_format).toBeDefined();
});

test("a prompt that overflows is cut to the size that the server names, and the operator is told what to set", async () => {
  const { table, lapse } = await decide((asked) => (sizeOf(asked) > 2560 ? contextFull(sizeOf(asked), 2560) : WAIT));
  expect([lapse, model.requests.length]).toEqual([undefined, 2]);
  const [first, second] = model.requests;
  expect(sizeOf(second) + second.max_tokens).toBeLessThanOrEqual(2560);
  expect(second.max_tokens).toBeGreaterThanOrEqual(REPLY_TOKENS);
  expect([second.view, second.messages[0], second.response_format]).toEqual([
    first.view,
    first.messages[0],
    first.response_format,
  ]);
  expect(second.letters.map(({ from }) => from)).toEqual(["red", "blue", "green"]);
  expect(table.warnings).toMatchObject([
    { cause: "context_length_exceeded", contextTokens: 2560, advice: expect.stringContaining("LLM_CONTEXT_TOKENS") },
  ]);
  expect(JSON.stringify(table.warnings)).not.toContain("Hear me");
});

test.each([
  ["names its size", contextFull(3000, 1024)],
  ["names none", { status: 400, error: { code: "context_length_exceeded" } }],
  ["calls it a fault", { status: 500, error: { code: 500, message: "Context size has been exceeded." } }],
])("a full context whose server %s is only ever tried with less", async (_, refusal) => {
  expect((await decide(() => refusal)).fallback).toBe("context");
  const sizes = model.requests.map(sizeOf);
  expect(sizes.length).toBeGreaterThan(1);
  for (const [place, size] of sizes.slice(1).entries()) expect(size).toBeLessThan(sizes[place]);
});

test("a server that counts the reply's limit against its context is given one that fits", async () => {
  const error = {
    message: "'max_completion_tokens' is too large. This model's maximum context length is 4096 tokens.",
  };
  model.answer = (asked) => (sizeOf(asked) + asked.max_tokens <= 4096 ? WAIT : { status: 400, error });
  for (const [contextTokens, calls] of [
    [undefined, 2],
    [8192, 2],
    [4096, 1],
  ]) {
    model.requests.length = 0;
    const table = modelTable({ ...model.settings, contextTokens });
    await table.think();
    expect([table.decisions[0].lapse, model.requests.length]).toEqual([undefined, calls]);
  }
});

test.each([undefined, 2560])("repairs of long answers never outgrow a context of %s", async (contextTokens) => {
  const orders = Array.from({ length: 50 }, (_, count) => `dance ${count} ${"wildly ".repeat(4)}`);
  await decide(() => ({ orders, reason: "So." }), { contextTokens });
  expect(model.requests).toHaveLength(MOST_CALLS);
  for (const asked of model.requests) expect(sizeOf(asked) + REPLY_TOKENS).toBeLessThanOrEqual(contextTokens ?? 4096);
  expect(model.requests.at(-1).refused[0]).toContain("dance 0");
});

test("no repair is sent that the context cannot hold", async () => {
  expect((await decide(() => "Hm.", { contextTokens: 1024 })).fallback).toBe("nonsense");
  expect(model.requests).toHaveLength(1);
});

test("a larger context is filled with more of the letters", async () => {
  await decide(() => WAIT);
  await decide(() => WAIT, { contextTokens: 32_000 });
  expect(model.requests.map(({ letters }) => letters.length === 9)).toEqual([false, true]);
});

test("a reply that is cut off is named so to the model, the log and the record", async () => {
  const { table, fallback } = await decide(() => cutOff('{"orders": ["spy', 3000, 4000));
  expect(fallback).toBe("cut-off");
  expect(model.requests[1].refused).toEqual([expect.stringContaining("cut off")]);
  expect(table.warnings[0]).toMatchObject({ msg: "a language model's reply was cut off", finishReason: "length" });
  expect(table.warnings[0].advice).toBeUndefined();
});

test("a reply that runs into the end of the context gets more room next time", async () => {
  const { table, lapse } = await decide((asked) => (asked.refused ? WAIT : cutOff('{"orders": [', 3000, 72)));
  expect(lapse).toBeUndefined();
  expect(sizeOf(model.requests[1]) + REPLY_TOKENS).toBeLessThanOrEqual(3072);
  expect(table.warnings[0].advice).toContain("LLM_CONTEXT_TOKENS");
});

test("a whole answer is played though the chatter after it was cut off", async () => {
  const { reason } = await decide(() => cutOff(`${JSON.stringify(WAIT)} And furthermore`, 3000, 4000));
  expect([reason, model.requests.length]).toEqual([WAIT.reason, 1]);
});
