import type { Decision } from "../agents/agent.ts";
import type { GameTypes } from "../games/game.ts";
import type { Alarms } from "../service/committer.ts";
import type { AgentRunner, ModelContext, Question, Questions, VoiceContext } from "../service/reader.ts";
import type { Service } from "../service/service.ts";

export interface Models {
  /** Rejects once `stopping` is aborted, and the question then waits for the next worker. */
  play(
    question: Question,
    modelContext: ModelContext,
    stopping: AbortSignal,
  ): Promise<Decision<GameTypes> & { fallback?: string }>;
  /** A built-in player's decision, its letters read and worded by a model as far as that works. Rejects likewise. */
  voice(question: Question, voiceContext: VoiceContext, stopping: AbortSignal): Promise<Decision<GameTypes>>;
}

const needsModel = ({ modelContext, voiceContext }: Questions["open"][number]): boolean =>
  Boolean(modelContext ?? voiceContext);

/** Asks every built-in player of a match that has something to decide, and stores their moves as one event. */
export async function playComputers(
  service: Service,
  agentRunner: AgentRunner,
  alarms: Alarms,
  stopping: AbortSignal,
  matchId: string,
): Promise<void> {
  const { turn, open } = await service.read.questions(matchId);
  // Language models have a queue of their own, so that a slow provider holds up no other match.
  const ofModel = open.find(needsModel);
  if (ofModel) await alarms.consult(matchId, ofModel.asker.unattended);
  const moves = await Promise.all(
    open
      .filter((it) => !needsModel(it))
      .map(async ({ question, asker, answers }) => ({
        ...(await agentRunner.think(question, { ...asker, stopping })),
        ...answers,
      })),
  ).catch((error: unknown) => (stopping.aborted ? [] : Promise.reject(error)));
  if (moves.length > 0) await service.apply(matchId, { type: "moves", turn, moves });
}

/** Each answer is stored as it comes, since it has been paid for. */
export async function playModels(
  service: Service,
  models: Models,
  stopping: AbortSignal,
  matchId: string,
): Promise<void> {
  const { turn, open } = await service.read.questions(matchId);
  const played = await Promise.allSettled(
    open.map(async ({ question, modelContext, voiceContext, answers }) => {
      const decision = modelContext
        ? await models.play(question, modelContext, stopping)
        : voiceContext && (await models.voice(question, voiceContext, stopping));
      if (decision) await service.apply(matchId, { type: "moves", turn, moves: [{ ...decision, ...answers }] });
    }),
  );
  for (const result of played) if (result.status === "rejected" && !stopping.aborted) throw result.reason;
}
