import type { Decision } from "../agents/agent.ts";
import { rosterOf } from "../agents/registry.ts";
import type { GameTypes } from "../games/game.ts";
import type { Log } from "../log.ts";
import type { AgentRunner, Asker, Question } from "../service/reader.ts";
import { SECOND } from "../time/units.ts";
import { FairQueue } from "./fair-queue.ts";

export const USUAL_THINKING_MS = 30 * SECOND;

/** Beyond those that matches share: one for advice, and one for a decision that is overdue. */
export const SPARE_THREADS = 2;

export interface ThinkingPlan {
  slots: number;
  /** On a thread, which is ended if `signal` is aborted. */
  run(question: Question, signal: AbortSignal): Promise<Decision<GameTypes>>;
  timeoutMs?: number;
  log?: Log;
}

/** Shares the threads on which computers think, and lets none of them hold one for ever. */
export class Thinking implements AgentRunner {
  readonly #plan: ThinkingPlan;
  readonly #queue: FairQueue;
  /** Advice searches too, so it keeps to its one thread. Those who wait for it take turns. */
  readonly #advice = new FairQueue(1);
  readonly #timeoutMs: number;
  #spareIsTaken = false;

  constructor(plan: ThinkingPlan) {
    this.#plan = plan;
    this.#queue = new FairQueue(plan.slots);
    this.#timeoutMs = plan.timeoutMs ?? USUAL_THINKING_MS;
  }

  async think(question: Question, asker?: Asker & { stopping?: AbortSignal }): Promise<Decision<GameTypes>> {
    if (!asker) return this.#advise(question);
    await this.#queue.enter(Number(asker.unattended), asker.guildId);
    let onSpare = false;
    const timeUp = new AbortController();
    const stepAside = setInterval(() => {
      if (onSpare) return;
      if (!this.#spareIsTaken) {
        this.#spareIsTaken = onSpare = true;
        this.#queue.leave();
      } else if (this.#queue.isWanted()) timeUp.abort();
    }, this.#timeoutMs / 10);
    try {
      asker.stopping?.throwIfAborted();
      return await this.#inTime(question, timeUp);
    } finally {
      clearInterval(stepAside);
      if (onSpare) this.#spareIsTaken = false;
      else this.#queue.leave();
    }
  }

  async #advise(question: Question): Promise<Decision<GameTypes>> {
    await this.#advice.enter(0, question.key);
    return this.#inTime(question).finally(() => this.#advice.leave());
  }

  async #inTime(question: Question, timeUp = new AbortController()): Promise<Decision<GameTypes>> {
    const { game, agent, memory } = question;
    const timer = setTimeout(() => timeUp.abort(), this.#timeoutMs);
    const reserve = rosterOf(game).reserve.name;
    try {
      return await this.#plan.run(question, timeUp.signal);
    } catch (error) {
      if (!timeUp.signal.aborted || agent === reserve) throw error;
    } finally {
      clearTimeout(timer);
    }
    this.#plan.log?.error({ game, agent, reserve }, "a computer ran out of time to think, so a simpler one played");
    const { actions } = await this.#inTime({ ...question, agent: reserve, memory: undefined, letters: [] });
    return { actions, memory, reason: "I ran out of time to think, so I played by rote." };
  }
}
