import { z } from "zod";
import type { Decision } from "../agents/agent.ts";
import { guideOf } from "../agents/guides.ts";
import { rosterOf } from "../agents/registry.ts";
import type { GameTypes } from "../games/game.ts";
import { gameNamed } from "../games/registry.ts";
import type { Result } from "../games/result.ts";
import type { Outgoing } from "../match/letters/letters.ts";
import type { Rehearsal } from "../match/play.ts";
import type { ModelContext, Question } from "../service/reader.ts";
import { allow, allowanceSchema } from "./allowance.ts";
import { consult, type Lapse } from "./consult.ts";
import { type Llm, type MeterDeps, metered } from "./meter.ts";
import { addressesIn, prompterFor } from "./prompt.ts";
import { constraintFor, type Reply } from "./reply.ts";

const memorySchema = allowanceSchema.extend({ notes: z.string() }).catch({ notes: "", turn: 0, asks: {}, noticed: [] });

/** What one decision needs from whoever runs the match: the bot, or the arena. */
export interface PlayerDeps extends MeterDeps {
  /** What would become of this seat's action and letters. Nothing is stored. */
  rehearse(action: unknown, letters: readonly Outgoing[]): Result<Rehearsal> | Promise<Result<Rehearsal>>;
  /** Asks the built-in player that the question names. */
  standIn(question: Question): Decision<GameTypes> | Promise<Decision<GameTypes>>;
}

export interface ModelDecision extends Decision<GameTypes> {
  /** Why the model gave nothing. Orders that it gave earlier in the turn stand. */
  lapse?: Lapse;
  /** The same, if it had given none, so that these are a built-in player's. */
  fallback?: Lapse;
}

async function ask(
  llm: Llm | undefined,
  context: ModelContext,
  notes: string,
  stopping: AbortSignal,
  deps: PlayerDeps,
): Promise<Reply | Lapse> {
  const { snapshot, model, asker } = context;
  const { match } = snapshot;
  if (!llm?.models.includes(model)) return "endpoint";
  const [game, guide] = [gameNamed(match.game), guideOf(match)];
  const payer = { id: match.id, guildId: asker.guildId, hostId: match.hostId, turnMs: match.terms.turnMs };
  return metered(llm, deps, { model, payer, stopping }, (call, signal) =>
    consult({
      game,
      signal,
      prompter: prompterFor(game, guide.briefing, context, notes),
      schema: constraintFor(game, guide.briefing.orders(snapshot.view), addressesIn(game, match)),
      contextTokens: llm.contextTokens,
      call,
      async rehearse({ orders, letters }) {
        const tried = await deps.rehearse(guide.submit(orders), letters);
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

/** One decision of a language model's seat. Rejects once `stopping` is aborted. */
export async function playModel(
  llm: Llm | undefined,
  question: Question,
  context: ModelContext,
  stopping: AbortSignal,
  deps: PlayerDeps,
): Promise<ModelDecision> {
  const { match, seat, played } = context.snapshot;
  const before = memorySchema.parse(question.memory);
  const { decides, after } = allow(before, question, context.snapshot, guideOf(match).briefing);
  const memory = { ...before, ...after };
  if (!decides) return { actions: [], memory };

  const reply = await ask(llm, context, before.notes, stopping, deps);
  stopping.throwIfAborted();
  if (typeof reply !== "string") {
    const { orders, letters, reason, notes = before.notes } = reply;
    return { actions: [guideOf(match).submit(orders)], letters, reason, memory: { ...memory, notes } };
  }
  deps.log.warn({ id: match.id, seat, lapse: reply }, "a language model gave no turn");
  if (played) return { actions: [], memory, lapse: reply };
  const agent = rosterOf(match.game).caretaker;
  const { actions, reason } = await deps.standIn({
    ...question,
    agent,
    memory: undefined,
    letters: [],
    mayWrite: false,
  });
  return { actions, reason, memory, lapse: reply, fallback: reply };
}
