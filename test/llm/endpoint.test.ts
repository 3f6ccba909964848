import { afterAll, beforeEach, expect, test } from "vitest";
import { checkModels } from "../../src/llm/check.ts";
import { endpointAt } from "../../src/llm/endpoint.ts";
import { NO_MAX_TOKENS, startModel } from "../support/model.ts";

const model = await startModel();
afterAll(model.close);
beforeEach(() => {
  model.requests.length = model.hangUps = 0;
});

const ask = (endpoint, name = "tiny") =>
  endpoint(name, [{ role: "user", content: "Hi" }], new AbortController().signal);
const limitsAsked = () => model.requests.map((asked) => [asked.model, asked.max_tokens, asked.max_completion_tokens]);

test("only a model that has refused max_tokens is sent max_completion_tokens, and from then on", async () => {
  model.answer = (asked) => (asked.model === "big-one" && asked.max_tokens ? NO_MAX_TOKENS : "Hello");
  const endpoint = endpointAt(model.settings);
  for (const name of ["big-one", "big-one", "tiny"]) expect((await ask(endpoint, name)).text).toBe("Hello");
  expect(limitsAsked()).toEqual([
    ["big-one", 4000, undefined],
    ["big-one", undefined, 16_000],
    ["big-one", undefined, 16_000],
    ["tiny", 4000, undefined],
  ]);
});

test("any other 400 is not asked again, and gives only a code that is one word", async () => {
  const endpoint = endpointAt(model.settings);
  for (const [code, cause] of [
    ["context_length_exceeded", "context_length_exceeded"],
    ["Red wrote: attack at dawn", "refused"],
  ]) {
    model.answer = () => ({ status: 400, error: { code } });
    expect(await ask(endpoint)).toEqual({ status: 400, cause });
  }
  expect(model.requests).toHaveLength(2);
});

test("a 400 that names max_completion_tokens for another reason does not cost a model its max_tokens", async () => {
  const endpoint = endpointAt(model.settings);
  model.answer = (asked) =>
    asked.max_tokens
      ? { status: 400, error: { message: "max_tokens or max_completion_tokens is too large" } }
      : { status: 400 };
  expect((await ask(endpoint)).status).toBe(400);
  model.answer = () => "Hello";
  await ask(endpoint);
  expect(limitsAsked().at(-1)).toEqual(["tiny", 4000, undefined]);
});

test.each([
  [200, { status: undefined, cause: "a reply of over 1 MiB" }],
  [400, { status: 400, cause: "refused" }],
])("an endless reply with status %i is hung up on", async (status, failure) => {
  model.answer = () => ({ status, endless: true });
  expect(await ask(endpointAt(model.settings))).toEqual(failure);
  await expect.poll(() => model.hangUps, { timeout: 60_000 }).toBe(1);
});

test("a reply just under 1 MiB is read whole", async () => {
  model.answer = () => "a".repeat(2 ** 20 - 200);
  expect((await ask(endpointAt(model.settings))).text).toHaveLength(2 ** 20 - 200);
});

test.each([
  ["ok", /tiny answers/, (asked) => (asked.max_tokens ? NO_MAX_TOKENS : "ready")],
  ["problem", /tiny says nothing/, () => ""],
  [
    "problem",
    /\(401 invalid_api_key\).*Check LLM_API_KEY/,
    () => ({ status: 401, error: { code: "invalid_api_key" } }),
  ],
  ["problem", /\(404 refused\).*LLM_MODELS/, () => ({ status: 404 })],
  ["problem", /\(a reply of over 1 MiB\)/, () => ({ endless: true })],
  ["problem", /took over 0.2 s.*LLM_TIMEOUT_SECONDS/, () => undefined, { timeoutMs: 200 }],
])("the doctor's word on a model is %s: %s", async (level, text, answer, settings = {}) => {
  model.answer = answer;
  const findings = await checkModels({ ...model.settings, models: ["tiny"], ...settings });
  expect(findings).toEqual([{ level, text: expect.stringMatching(text) }]);
});

test("the doctor says when nothing listens at the endpoint", async () => {
  const gone = await startModel();
  gone.close();
  const [{ text }] = await checkModels(gone.settings);
  expect(text).toMatch(/\(no answer\).*LLM_BASE_URL/);
});
