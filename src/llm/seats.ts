import type { Decision } from "../agents/agent.ts";
import type { GameTypes } from "../games/game.ts";
import type { Models } from "../jobs/thinking.ts";
import type { AgentRunner, ModelContext, Question, Reader, VoiceContext } from "../service/reader.ts";
import type { LlmSettings } from "./endpoint.ts";
import { connect, type Llm, type MeterDeps, metered } from "./meter.ts";
import { type ModelDecision, playModel } from "./player.ts";
import { type Ask, decideWithVoice } from "./voice.ts";

interface ModelSeatsDeps extends MeterDeps {
  read: Pick<Reader, "rehearse">;
  agentRunner: AgentRunner;
}

/** Plays the seats of language models, and lends built-in players a voice. With no settings, built-in players do it all. */
export class ModelSeats implements Models {
  readonly #deps: ModelSeatsDeps;
  readonly #llm: Llm | undefined;

  constructor(settings: LlmSettings | undefined, deps: ModelSeatsDeps) {
    this.#deps = deps;
    this.#llm = settings && connect(settings);
  }

  play(question: Question, context: ModelContext, stopping: AbortSignal): Promise<ModelDecision> {
    const { read, agentRunner, ...meter } = this.#deps;
    const { match, seat } = context.snapshot;
    return playModel(this.#llm, question, context, stopping, {
      ...meter,
      rehearse: (action, letters) => read.rehearse(match.id, seat, action, letters),
      standIn: (asked) => agentRunner.think(asked, { ...context.asker, stopping }),
    });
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
}
