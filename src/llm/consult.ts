import { setTimeout as sleep } from "node:timers/promises";
import type { Game } from "../games/game.ts";
import type { ChatMessage } from "./endpoint.ts";
import type { Call } from "./meter.ts";
import { repairRequest } from "./prompt.ts";
import { parseReply, type Reply } from "./reply.ts";

/** For one decision, repairs and retries together. */
export const MOST_CALLS = 4;

/** Why a model gave no turn, as the record has it. */
export type Lapse = "time-out" | "nonsense" | "budget" | "endpoint";

export interface Consultation {
  game: Game;
  prompt: ChatMessage[];
  signal: AbortSignal;
  call: Call;
  /** What the match would refuse, and whether any of the orders would run. */
  rehearse(reply: Reply): Promise<{ problems: string[]; playable: boolean }>;
}

/** Asks until nothing is refused. When that never happens, the last answer with an order that runs is played as it is. */
export async function consult({ game, prompt, signal, call, rehearse }: Consultation): Promise<Reply | Lapse> {
  const messages = [...prompt];
  let playable: Reply | undefined;
  let lapse: Lapse = "nonsense";
  for (let calls = 1; calls <= MOST_CALLS && !signal.aborted; calls++) {
    const completion = await call(messages);
    if (!completion) return playable ?? "budget";
    if ("status" in completion) {
      lapse = "endpoint";
      if (completion.retryInMs === undefined || calls === MOST_CALLS) break;
      await sleep(Math.min(completion.retryInMs, 2 ** 30), undefined, { signal }).catch(() => undefined);
      continue;
    }
    lapse = "nonsense";
    const reply = parseReply(game, completion.text);
    const tried = reply.ok ? await rehearse(reply.value) : { problems: [reply.reason], playable: false };
    if (reply.ok && tried.problems.length === 0) return reply.value;
    if (reply.ok && tried.playable) playable = reply.value;
    messages.push(...repairRequest(completion.text, tried.problems));
  }
  return playable ?? (signal.aborted ? "time-out" : lapse);
}
