import { z } from "zod";
import type { Decision } from "../agents/agent.ts";
import type { Guide } from "../agents/guide.ts";
import { guideOf } from "../agents/guides.ts";
import { rosterOf } from "../agents/registry.ts";
import type { GameTypes } from "../games/game.ts";
import { gameNamed } from "../games/registry.ts";
import type { Models } from "../jobs/thinking.ts";
import type { Log } from "../log.ts";
import type { AgentRunner, ModelContext, Question, Reader } from "../service/reader.ts";
import { hashOf } from "../service/tokens.ts";
import type { Spending } from "../store/limits/spending.ts";
import { consult, type Lapse } from "./consult.ts";
import type { Endpoint, LlmSettings } from "./endpoint.ts";
import { promptFor } from "./prompt.ts";
import type { Reply } from "./reply.ts";

/** Each letter or offer has it asked again, and two models would write to each other for ever. */
export const MOST_DECISIONS_A_TURN = 3;

const memorySchema = z
  .object({ notes: z.string(), turn: z.int(), decisions: z.int() })
  .catch({ notes: "", turn: 0, decisions: 0 });

interface ModelSeatsDeps {
  read: Reader;
  spending: Spending;
  agentRunner: AgentRunner;
  log: Log;
  now(): number;
}

/** Plays the seats of language models. With no settings, a built-in player takes each of their turns. */
export class ModelSeats implements Models {
  readonly #deps: ModelSeatsDeps;
  readonly #llm: (LlmSettings & { endpoint: Promise<Endpoint> }) | undefined;

  constructor(settings: LlmSettings | undefined, deps: ModelSeatsDeps) {
    this.#deps = deps;
    // Loaded only by a bot that has models, since its library is large.
    this.#llm = settings && { ...settings, endpoint: import("./endpoint.ts").then((it) => it.endpointAt(settings)) };
  }

  async play(
    question: Question,
    modelContext: ModelContext,
    stopping: AbortSignal,
  ): Promise<Decision<GameTypes> & { fallback?: Lapse }> {
    const { match, played } = modelContext.snapshot;
    const before = memorySchema.parse(question.memory);
    const memory = { ...before, turn: match.turn, decisions: before.turn === match.turn ? before.decisions + 1 : 1 };
    if (memory.decisions > MOST_DECISIONS_A_TURN) return { actions: [], memory };
    const guide = guideOf(match);

    const reply = await this.#ask(guide, modelContext, before.notes, stopping);
    stopping.throwIfAborted();
    if (typeof reply !== "string") {
      const { orders, letters, reason, notes = before.notes } = reply;
      return { actions: [guide.submit(orders)], letters, reason, memory: { ...memory, notes } };
    }
    this.#deps.log.warn(
      { id: match.id, seat: modelContext.snapshot.seat, lapse: reply },
      "a language model gave no turn",
    );
    if (played) return { actions: [], memory };
    const standIn = {
      ...question,
      agent: rosterOf(match.game).caretaker,
      memory: undefined,
      letters: [],
      mayWrite: false,
    };
    const { actions, reason } = await this.#deps.agentRunner.think(standIn, { ...modelContext.asker, stopping });
    return { actions, reason, memory, fallback: reply };
  }

  async #ask(guide: Guide, modelContext: ModelContext, notes: string, stopping: AbortSignal): Promise<Reply | Lapse> {
    const { read, spending, log, now } = this.#deps;
    const { snapshot, model, asker } = modelContext;
    const { match, seat } = snapshot;
    const llm = this.#llm;
    if (!llm?.models.includes(model)) return "endpoint";
    const game = gameNamed(match.game);
    const timeUp = new AbortController();
    const timer = setTimeout(() => timeUp.abort(), Math.min(llm.timeoutMs, match.terms.turnMs));
    const signal = AbortSignal.any([stopping, timeUp.signal]);
    const account = { matchId: match.id, guildId: asker.guildId, host: hashOf(`spent ${match.hostId}`), now: now() };
    const budgets = [llm.perMatch, llm.perServerDay, llm.perBotDay, llm.perPersonDay] as const;
    return consult({
      game,
      signal,
      prompt: promptFor(game, guide, modelContext, notes),
      async call(messages) {
        if (!(await spending.reserveCall(account, ...budgets))) return undefined;
        const completion = await (await llm.endpoint)(model, messages, signal);
        if ("tokens" in completion) await spending.addTokens(account, completion.tokens);
        else if (!signal.aborted) log.warn({ id: match.id, model, ...completion }, "a call to a language model failed");
        return completion;
      },
      async rehearse({ orders, letters }) {
        const tried = await read.rehearse(match.id, seat, guide.submit(orders), letters);
        if (!tried.ok) return { problems: [tried.reason], playable: false };
        const refused = guide.refusals(tried.value.receipt, tried.value.view);
        return {
          problems: [...refused.map(({ order, reason }) => `${order}: ${reason}`), ...tried.value.unsent],
          playable: orders.length === 0 || refused.length < orders.length,
        };
      },
    }).finally(() => clearTimeout(timer));
  }
}
