import type { Log } from "../log.ts";
import { hashOf } from "../service/tokens.ts";
import type { Spending } from "../store/limits/spending.ts";
import type { ChatMessage, Completion, Endpoint, LlmSettings } from "./endpoint.ts";

export type Llm = LlmSettings & { endpoint: Promise<Endpoint> };

export interface MeterDeps {
  spending: Spending;
  log: Log;
  now(): number;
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
  { spending, log, now }: MeterDeps,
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
    if ("tokens" in completion) await spending.addTokens(account, completion.tokens);
    else if (!signal.aborted) log.warn({ id: payer.id, model, ...completion }, "a call to a language model failed");
    return completion;
  };
  return work(call, signal).finally(() => clearTimeout(timer));
}
