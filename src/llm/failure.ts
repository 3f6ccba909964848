import { SECOND } from "../time/units.ts";

/** OpenAI's code, which stands for every server's way of saying it. */
export const CONTEXT_FULL = "context_length_exceeded";

export interface Failure {
  status: number | undefined;
  cause: string;
  /** Absent when asking the same again cannot help. */
  retryInMs?: number;
  /** The size of a full context, if the server gave it. */
  contextTokens?: number;
}

/** What the client's library keeps of an error's response. */
export interface Refusal {
  status: number | undefined;
  headers: Headers | undefined;
  message: string;
  code: unknown;
  type: unknown;
}

const FULL =
  /context.length.exceeded|exceed.context.size|maximum context length|context size has been exceeded|prompt is too long/i;
const CONTEXT_SIZE = /(?:context size \(|maximum context length is )(\d{3,8}) tokens/;
const NAMES_SCHEMA = /response_format|schema|grammar/i;

const isFull = ({ status, code, type, message }: Refusal): boolean =>
  [400, 413, 422, 500].includes(status ?? 0) && FULL.test(`${code} ${type} ${message}`);

export const refusesMaxTokens = (refusal: Refusal): boolean =>
  refusal.status === 400 && refusal.message.includes("max_completion_tokens") && !isFull(refusal);

/** Servers word this in too many ways to list, so any bad request may be it, and only asking without tells. */
export const mayRefuseSchema = (refusal: Refusal): boolean =>
  !isFull(refusal) &&
  ([400, 422, 501].includes(refusal.status ?? 0) || (refusal.status === 500 && NAMES_SCHEMA.test(refusal.message)));

/** Keeps only the status and the error's code: a provider's error text may quote the prompt, letters and all. */
export function failureOf(refusal: Refusal): Failure {
  const { status, headers, code, type, message } = refusal;
  if (isFull(refusal)) {
    const size = CONTEXT_SIZE.exec(message)?.[1];
    return { status, cause: CONTEXT_FULL, ...(size && { contextTokens: Number(size) }) };
  }
  // llama.cpp's code is only the status again, and its type says more.
  const word = [code, type].find((it): it is string => typeof it === "string" && /^\w{1,40}$/.test(it));
  const cause = status === undefined ? "no answer" : (word ?? "refused");
  if (status !== undefined && status < 500 && status !== 429 && status !== 408) return { status, cause };
  return { status, cause, retryInMs: Number(headers?.get("retry-after") ?? Number.NaN) * SECOND || SECOND / 2 };
}
