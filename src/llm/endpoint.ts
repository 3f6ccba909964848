import OpenAI, { APIError } from "openai";
import { z } from "zod";
import type { Budget } from "../store/limits/spending.ts";
import { SECOND } from "../time/units.ts";

/** The operator's OpenAI-compatible endpoint, and what may be spent on it. */
export interface LlmSettings {
  baseUrl: string;
  apiKey?: string;
  models: string[];
  timeoutMs: number;
  perMatch: Budget;
  perServerDay: Budget;
  perBotDay?: Budget;
  /** For all the matches that one person hosts. */
  perPersonDay?: Budget;
}

export interface ChatMessage {
  role: "system" | "user" | "assistant";
  content: string;
}

/** `retryInMs` is absent when asking again cannot help. */
export type Completion =
  { text: string; tokens: number } | { status: number | undefined; cause: string; retryInMs?: number };

export type Endpoint = (model: string, messages: readonly ChatMessage[], signal: AbortSignal) => Promise<Completion>;

const MOST_REPLY_TOKENS = 4000;
/** A reasoning model's limit counts the thinking that it does not show. */
const MOST_REASONING_TOKENS = 16_000;
const MOST_REPLY_BYTES = 2 ** 20;
const CHARACTERS_A_TOKEN = 3;

const completionSchema = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullish() }) })),
  usage: z
    .object({ total_tokens: z.int().min(0) })
    .nullish()
    .catch(null),
});

class EndlessReply extends Error {}

/** Not every endpoint obeys the limit on tokens. */
const cappedFetch: typeof fetch = async (url, init) => {
  const response = await fetch(url, init);
  let bytes = 0;
  const cap = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MOST_REPLY_BYTES) throw new EndlessReply();
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(cap), response);
};

/** Keeps only the status and the error's code: a provider's error text may quote the prompt, letters and all. */
function failure(error: unknown): Completion {
  if (error instanceof EndlessReply) return { status: undefined, cause: "a reply of over 1 MiB" };
  if (!(error instanceof APIError)) return { status: undefined, cause: "not a chat completion", retryInMs: SECOND / 2 };
  const { status, headers, code } = error;
  const cause = status === undefined ? "no answer" : (/^\w{1,40}$/.exec(code ?? "")?.[0] ?? "refused");
  if (status !== undefined && status < 500 && status !== 429 && status !== 408) return { status, cause };
  return { status, cause, retryInMs: Number(headers?.get("retry-after") ?? Number.NaN) * SECOND || SECOND / 2 };
}

const refusesMaxTokens = (error: unknown): boolean =>
  error instanceof APIError && error.status === 400 && error.message.includes("max_completion_tokens");

export function endpointAt({ baseUrl, apiKey = "none" }: LlmSettings): Endpoint {
  // The library's own retries would neither count against a budget nor stop waiting at the time-out.
  const client = new OpenAI({
    baseURL: baseUrl,
    apiKey,
    organization: null,
    project: null,
    maxRetries: 0,
    logLevel: "off",
    fetch: cappedFetch,
  });
  // Ollama ignores max_completion_tokens and OpenAI's reasoning models refuse max_tokens, so only a refusal can tell.
  const reasoners = new Set<string>();
  async function complete(model: string, messages: ChatMessage[], signal: AbortSignal): Promise<unknown> {
    const ask = (limit: object): Promise<unknown> =>
      client.chat.completions.create({ model, messages, ...limit }, { signal });
    try {
      if (!reasoners.has(model)) return await ask({ max_tokens: MOST_REPLY_TOKENS });
    } catch (error) {
      if (!refusesMaxTokens(error)) throw error;
    }
    const completion = await ask({ max_completion_tokens: MOST_REASONING_TOKENS });
    reasoners.add(model);
    return completion;
  }
  return async (model, messages, signal) => {
    try {
      const { choices, usage } = completionSchema.parse(await complete(model, [...messages], signal));
      const text = choices[0]?.message.content ?? "";
      const characters = messages.reduce((sum, { content }) => sum + content.length, text.length);
      return { text, tokens: usage?.total_tokens || Math.ceil(characters / CHARACTERS_A_TOKEN) };
    } catch (error) {
      return failure(error);
    }
  };
}
