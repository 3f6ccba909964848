import type { Log } from "../log.ts";
import { hashOf } from "../service/tokens.ts";
import type { Spending } from "../store/limits/spending.ts";
import type { ChatMessage, Completion, Endpoint, LlmSettings, ReplyTerms } from "./endpoint.ts";
import { CONTEXT_FULL } from "./failure.ts";

export type Llm = LlmSettings & { endpoint: Promise<Endpoint> };

/** Make one and keep it: it learns what each model refuses. The client's library is large, so it is loaded only now. */
export const connect = (settings: LlmSettings): Llm => ({
  ...settings,
  endpoint: import("./endpoint.ts").then((it) => it.endpointAt(settings)),
});

/** One call, failed or not. */
export interface Exchange {
  model: string;
  messages: readonly ChatMessage[];
  completion: Completion;
  /** Zero for a call that failed. */
  tokens: number;
}

export interface MeterDeps {
  spending: Pick<Spending, "reserveCall" | "addTokens">;
  log: Pick<Log, "warn">;
  now(): number;
  /** It is given letters and views, so the bot has none. */
  onExchange?(exchange: Exchange): void;
}

/** The match that pays for a model's calls, and waits for them. */
export interface Payer {
  id: string;
  guildId: string;
  hostId: string;
  turnMs: number;
}

/** Undefined once a budget is spent. */
export type Call = (messages: readonly ChatMessage[], terms?: ReplyTerms) => Promise<Completion | undefined>;

const MORE_CONTEXT = "Give the model a larger context, and set LLM_CONTEXT_TOKENS to its size.";

/** Never the text, which may quote letters. */
function warnOf(completion: Completion, about: object, log: MeterDeps["log"]): void {
  if ("status" in completion) {
    if (completion.cause !== CONTEXT_FULL) log.warn({ ...about, ...completion }, "a call to a language model failed");
    else log.warn({ ...about, ...completion, advice: MORE_CONTEXT }, "a prompt did not fit a language model's context");
    return;
  }
  const { cutOff, finishReason, tokens, promptTokens } = completion;
  if (!cutOff && finishReason !== "content_filter") return;
  const advice = cutOff === "by-server" ? `${MORE_CONTEXT} Or lift the server's own limit on replies.` : undefined;
  log.warn({ ...about, finishReason, tokens, promptTokens, advice }, "a language model's reply was cut off");
}

/** Runs work whose calls count against every budget and share one time-out. */
export async function metered<T>(
  llm: Llm,
  { spending, log, now, onExchange }: MeterDeps,
  { model, payer, stopping }: { model: string; payer: Payer; stopping: AbortSignal },
  work: (call: Call, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const timeUp = new AbortController();
  const timer = setTimeout(() => timeUp.abort(), Math.min(llm.timeoutMs, payer.turnMs));
  const signal = AbortSignal.any([stopping, timeUp.signal]);
  const account = {
    matchId: payer.id,
    guildId: payer.guildId,
    host: hashOf(`spent ${payer.hostId || payer.guildId}`),
    now: now(),
  };
  const budgets = [llm.perMatch, llm.perServerDay, llm.perBotDay, llm.perPersonDay] as const;
  const call: Call = async (messages, terms) => {
    if (!(await spending.reserveCall(account, ...budgets))) return undefined;
    const completion = await (await llm.endpoint)(model, messages, signal, terms);
    onExchange?.({
      model,
      messages: [...messages],
      completion,
      tokens: "tokens" in completion ? completion.tokens : 0,
    });
    if ("tokens" in completion) await spending.addTokens(account, completion.tokens);
    if (!signal.aborted) warnOf(completion, { id: payer.id, model }, log);
    return completion;
  };
  return work(call, signal).finally(() => clearTimeout(timer));
}
