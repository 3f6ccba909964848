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
}

export interface ChatMessage {
  role: "system" | "user" | "assistant";
  content: string;
}

/** `retryInMs` is absent when asking again cannot help. */
export type Completion = { text: string; tokens: number } | { status: number | undefined; retryInMs?: number };

export type Endpoint = (model: string, messages: readonly ChatMessage[], signal: AbortSignal) => Promise<Completion>;

const MOST_REPLY_TOKENS = 4000;
const CHARACTERS_A_TOKEN = 3;

const completionSchema = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullish() }) })),
  usage: z
    .object({ total_tokens: z.int().min(0) })
    .nullish()
    .catch(null),
});

/** Keeps only the status: a provider's error text may quote the prompt, letters and all. */
function failure(error: unknown): Completion {
  const { status, headers } = error instanceof APIError ? error : { status: undefined, headers: undefined };
  if (status !== undefined && status < 500 && status !== 429 && status !== 408) return { status };
  return { status, retryInMs: Number(headers?.get("retry-after") ?? Number.NaN) * SECOND || SECOND / 2 };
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
  });
  return async (model, messages, signal) => {
    try {
      const request = { model, messages: [...messages], max_tokens: MOST_REPLY_TOKENS };
      const { choices, usage } = completionSchema.parse(await client.chat.completions.create(request, { signal }));
      const text = choices[0]?.message.content ?? "";
      const characters = messages.reduce((sum, { content }) => sum + content.length, text.length);
      return { text, tokens: usage?.total_tokens || Math.ceil(characters / CHARACTERS_A_TOKEN) };
    } catch (error) {
      return failure(error);
    }
  };
}
