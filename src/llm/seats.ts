import { z } from "zod";
import type { Decision } from "../agents/agent.ts";
import type { Guide } from "../agents/guide.ts";
import { guideOf } from "../agents/guides.ts";
import { rosterOf } from "../agents/registry.ts";
import type { GameTypes } from "../games/game.ts";
import { gameNamed } from "../games/registry.ts";
import type { Models } from "../jobs/thinking.ts";
import type { AgentRunner, ModelContext, Question, Reader, VoiceContext } from "../service/reader.ts";
import { consult, type Lapse } from "./consult.ts";
import type { LlmSettings } from "./endpoint.ts";
import { type Llm, type MeterDeps, metered } from "./meter.ts";
import { promptFor } from "./prompt.ts";
import type { Reply } from "./reply.ts";
import { type Ask, decideWithVoice } from "./voice.ts";

/** Each letter or offer has it asked again, and two models would write to each other for ever. */
export const MOST_DECISIONS_A_TURN = 3;

const memorySchema = z
  .object({ notes: z.string(), turn: z.int(), decisions: z.int() })
  .catch({ notes: "", turn: 0, decisions: 0 });

interface ModelSeatsDeps extends MeterDeps {
  read: Reader;
  agentRunner: AgentRunner;
}

/** Plays the seats of language models, and lends built-in players a voice. With no settings, built-in players do it all. */
export class ModelSeats implements Models {
  readonly #deps: ModelSeatsDeps;
  readonly #llm: Llm | undefined;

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

  async voice(question: Question, context: VoiceContext, stopping: AbortSignal): Promise<Decision<GameTypes>> {
    const { model, asker, match } = context;
    const think = (asked: Question): Promise<Decision<GameTypes>> =>
      this.#deps.agentRunner.think(asked, { ...asker, stopping });
    const llm = this.#llm;
    if (!llm?.models.includes(model)) return think(question);
    const payer = { ...match, guildId: asker.guildId };
    // One failure ends the decision's calls, so that a dead provider costs one time-out and not two.
    let hasFailed = false;
    const ask: Ask = async (system, data) => {
      if (hasFailed) return undefined;
      const completion = await metered(llm, this.#deps, { model, payer, stopping }, (call) =>
        call([
          { role: "system", content: system },
          { role: "user", content: JSON.stringify(data) },
        ]),
      );
      if (completion && "text" in completion) return completion.text;
      hasFailed = true;
      return undefined;
    };
    const decision = await decideWithVoice(question, context, ask, think);
    stopping.throwIfAborted();
    return decision;
  }

  async #ask(guide: Guide, modelContext: ModelContext, notes: string, stopping: AbortSignal): Promise<Reply | Lapse> {
    const { read } = this.#deps;
    const { snapshot, model, asker } = modelContext;
    const { match, seat } = snapshot;
    const llm = this.#llm;
    if (!llm?.models.includes(model)) return "endpoint";
    const game = gameNamed(match.game);
    const payer = { id: match.id, guildId: asker.guildId, hostId: match.hostId, turnMs: match.terms.turnMs };
    return metered(llm, this.#deps, { model, payer, stopping }, (call, signal) =>
      consult({
        game,
        signal,
        prompt: promptFor(game, guide, modelContext, notes),
        call,
        async rehearse({ orders, letters }) {
          const tried = await read.rehearse(match.id, seat, guide.submit(orders), letters);
          if (!tried.ok) return { problems: [tried.reason], playable: false };
          const refused = guide.refusals(tried.value.receipt, tried.value.view);
          return {
            problems: [...refused.map(({ order, reason }) => `${order}: ${reason}`), ...tried.value.unsent],
            playable: orders.length === 0 || refused.length < orders.length,
          };
        },
      }),
    );
  }
}
