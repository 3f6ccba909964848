import OpenAI, { APIError } from "openai";
import { z } from "zod";
import type { Budget } from "../store/limits/spending.ts";
import { SECOND } from "../time/units.ts";
import { type Failure, failureOf, mayRefuseSchema, refusesMaxTokens } from "./failure.ts";

/** The operator's OpenAI-compatible endpoint, and what may be spent on it. */
export interface LlmSettings {
  baseUrl: string;
  apiKey?: string;
  models: string[];
  timeoutMs: number;
  /** How many tokens the models can hold, prompt and reply together. */
  contextTokens?: number;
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

export interface Answer {
  text: string;
  /** Of the prompt and the reply together. */
  tokens: number;
  promptTokens?: number;
  /** Of the prompt's, those that the server had kept from an earlier call. */
  cachedTokens?: number;
  /** As the server gave it, such as "stop", "length" or "content_filter". */
  finishReason?: string;
  /** The reply ran into the limit that we asked for, or into the server's own, which is usually its context. */
  cutOff?: "by-limit" | "by-server";
}

export type Completion = Answer | Failure;

export interface ReplyTerms {
  /** JSON Schema, for a server that can hold the model to one. */
  schema?: Record<string, unknown>;
  /** The room that the context has left, where that is known. */
  replyTokens?: number | undefined;
}

export type Endpoint = (
  model: string,
  messages: readonly ChatMessage[],
  signal: AbortSignal,
  terms?: ReplyTerms,
) => Promise<Completion>;

const MOST_REPLY_TOKENS = 4000;
/** A reasoning model's limit counts the thinking that it does not show. */
const MOST_REASONING_TOKENS = 16_000;
const MOST_REPLY_BYTES = 2 ** 20;
const CHARACTERS_A_TOKEN = 3;

const count = z.int().min(0).optional().catch(undefined);
const word = z
  .string()
  .regex(/^\w{1,40}$/)
  .optional()
  .catch(undefined);

const completionSchema = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullish() }), finish_reason: word })),
  usage: z
    .object({
      total_tokens: count,
      prompt_tokens: count,
      completion_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).nullish().catch(null),
    })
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

function failure(error: unknown): Failure {
  if (error instanceof EndlessReply) return { status: undefined, cause: "a reply of over 1 MiB" };
  if (error instanceof APIError) return failureOf(error);
  return { status: undefined, cause: "not a chat completion", retryInMs: SECOND / 2 };
}

function answerIn(body: unknown, messages: readonly ChatMessage[], limit: number): Answer {
  const { choices, usage } = completionSchema.parse(body);
  const text = choices[0]?.message.content ?? "";
  const finishReason = choices[0]?.finish_reason;
  const characters = messages.reduce((sum, { content }) => sum + content.length, text.length);
  const isShort = (usage?.completion_tokens ?? limit) < limit;
  return {
    text,
    tokens: usage?.total_tokens || Math.ceil(characters / CHARACTERS_A_TOKEN),
    promptTokens: usage?.prompt_tokens,
    cachedTokens: usage?.prompt_tokens_details?.cached_tokens,
    finishReason,
    ...(finishReason === "length" && { cutOff: isShort ? "by-server" : "by-limit" }),
  };
}

/** What a model has refused. Ollama ignores max_completion_tokens and OpenAI's reasoners refuse max_tokens, so only that can tell. */
interface Quirks {
  reasons?: true;
  takesNoSchema?: true;
}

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
  const known = new Map<string, Quirks>();
  return async (model, messages, signal, { schema, replyTokens = Number.POSITIVE_INFINITY } = {}) => {
    const quirks = { ...known.get(model) };
    for (;;) {
      const limit = Math.min(replyTokens, quirks.reasons ? MOST_REASONING_TOKENS : MOST_REPLY_TOKENS);
      const format = schema &&
        !quirks.takesNoSchema && { type: "json_schema" as const, json_schema: { name: "turn", schema } };
      try {
        const body = await client.chat.completions.create(
          {
            model,
            messages: [...messages],
            ...(quirks.reasons ? { max_completion_tokens: limit } : { max_tokens: limit }),
            ...(format && { response_format: format }),
          },
          { signal },
        );
        const answer = answerIn(body, messages, limit);
        // Only now, since the refusal may have had another cause.
        known.set(model, { ...known.get(model), ...quirks });
        return answer;
      } catch (error) {
        if (!(error instanceof APIError)) return failure(error);
        if (!quirks.reasons && refusesMaxTokens(error)) quirks.reasons = true;
        else if (format && mayRefuseSchema(error)) quirks.takesNoSchema = true;
        else return failure(error);
      }
    }
  };
}
