import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";

function* endlessText() {
  yield '{"choices":[{"message":{"content":"';
  for (;;) yield "and so on ".repeat(1000);
}

/** As OpenAI's reasoning models answer a request that has `max_tokens`. */
export const NO_MAX_TOKENS = {
  status: 400,
  error: {
    message:
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    type: "invalid_request_error",
    param: "max_tokens",
    code: "unsupported_parameter",
  },
};

/** As llama.cpp's server, build 9222, refuses a prompt that its context cannot hold. */
export const contextFull = (tokens, size) => ({
  status: 400,
  error: {
    code: 400,
    message: `request (${tokens} tokens) exceeds the available context size (${size} tokens), try increasing it`,
    type: "exceed_context_size_error",
    n_prompt_tokens: tokens,
    n_ctx: size,
  },
});

/** As the same server ends a reply at `max_tokens`, or sooner at the end of its context. */
export const cutOff = (content, prompt_tokens, completion_tokens) => ({
  body: {
    choices: [{ finish_reason: "length", index: 0, message: { role: "assistant", content } }],
    object: "chat.completion",
    usage: {
      completion_tokens,
      prompt_tokens,
      total_tokens: prompt_tokens + completion_tokens,
      prompt_tokens_details: { cached_tokens: 24 },
    },
  },
});

/** A region's name, from the view in a request. */
export const someRegion = ({ troopsByOwner }) => /\w+/.exec(Object.values(troopsByOwner)[0])[0];

/**
 * A loopback server that speaks the chat-completions protocol. `answer` gets each request, and gives a reply object,
 * text, `{ status }` for an error, `{ body }` for a whole response, `{ endless: true }` for one that goes on until the
 * caller hangs up, or undefined never to answer.
 */
export async function startModel() {
  const model = { requests: [], hangUps: 0, answer: () => ({ orders: [], reason: "I wait." }) };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const asked = {
      ...body,
      url: request.url,
      key: request.headers.authorization,
      ...JSON.parse(body.messages[1]?.content ?? "{}"),
    };
    model.requests.push(asked);
    const answer = await model.answer(asked);
    if (answer === undefined) return;
    const { status = 200, wait = "0.01", endless, error } = answer;
    response.writeHead(status, { "content-type": "application/json", "retry-after": wait });
    if (endless) return pipeline(Readable.from(endlessText()), response).catch(() => model.hangUps++);
    const content = typeof answer === "string" ? answer : JSON.stringify(answer);
    const sent =
      status === 200
        ? { choices: [{ message: { role: "assistant", content } }], usage: { total_tokens: 1000 } }
        : { error: { message: `Refused: ${body.messages[1]?.content}`, ...error } };
    response.end(JSON.stringify(answer.body ?? sent));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const budget = { calls: 10_000, tokens: 1e9 };
  model.settings = {
    baseUrl: `http://127.0.0.1:${server.address().port}/v1`,
    apiKey: "sk-secret",
    models: ["tiny", "big-one"],
    timeoutMs: 60_000,
    perMatch: budget,
    perServerDay: budget,
    perBotDay: budget,
  };
  model.close = () => server.close().closeAllConnections();
  return model;
}
