import type { Log } from "../log.ts";
import { hashOf } from "../service/tokens.ts";
import type { Spending } from "../store/limits/spending.ts";
import type { ChatMessage, Completion, Endpoint, LlmSettings } from "./endpoint.ts";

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
export type Call = (messages: readonly ChatMessage[]) => Promise<Completion | undefined>;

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
  const account = { matchId: payer.id, guildId: payer.guildId, host: hashOf(`spent ${payer.hostId}`), now: now() };
  const budgets = [llm.perMatch, llm.perServerDay, llm.perBotDay, llm.perPersonDay] as const;
  const call: Call = async (messages) => {
    if (!(await spending.reserveCall(account, ...budgets))) return undefined;
    const completion = await (await llm.endpoint)(model, messages, signal);
    onExchange?.({
      model,
      messages: [...messages],
      completion,
      tokens: "tokens" in completion ? completion.tokens : 0,
    });
    if ("tokens" in completion) await spending.addTokens(account, completion.tokens);
    else if (!signal.aborted) log.warn({ id: payer.id, model, ...completion }, "a call to a language model failed");
    return completion;
  };
  return work(call, signal).finally(() => clearTimeout(timer));
}
