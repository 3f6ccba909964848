import type { Decision } from "../agents/agent.ts";
import type { GameTypes } from "../games/game.ts";
import type { Question } from "../service/reader.ts";
import type { Service } from "../service/service.ts";

export interface Mind {
  think(question: Question): Promise<Decision<GameTypes>>;
}

/** Asks every computer of a match that has something to decide, and stores their moves as one event. */
export async function playComputers(service: Service, mind: Mind, matchId: string): Promise<void> {
  const { turn, open } = await service.read.questions(matchId);
  if (open.length === 0) return;
  const moves = await Promise.all(
    open.map(async ({ question, answers }) => ({ ...(await mind.think(question)), ...answers })),
  );
  await service.apply(matchId, { type: "moves", turn, moves });
}
