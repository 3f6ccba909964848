import { setTimeout as sleep } from "node:timers/promises";
import type { Game } from "../games/game.ts";
import { CONTEXT_FULL } from "./failure.ts";
import type { Call } from "./meter.ts";
import { type Prompter, REPLY_TOKENS, type Repair } from "./prompt.ts";
import { parseReply, type Reply } from "./reply.ts";

/** For one decision, repairs and retries together. */
export const MOST_CALLS = 4;

/** With less room than this for the reply, a repair is not worth a call. */
const LEAST_REPLY_TOKENS = 150;
/** Of a prompt that a server found too long. */
const SHRUNK_TO = 0.75;
const CUT_OFF = "Your answer was too long, and was cut off. Be much briefer.";

/** Why a model gave no turn, as the record has it. */
export type Lapse = "time-out" | "nonsense" | "budget" | "endpoint" | "context" | "cut-off";

export interface Consultation {
  game: Game;
  prompter: Prompter;
  /** The reply's, as JSON Schema. */
  schema: Record<string, unknown>;
  /** The model's context, if the operator has stated it. */
  contextTokens?: number | undefined;
  signal: AbortSignal;
  call: Call;
  /** What the match would refuse, and whether any of the orders would run. */
  rehearse(reply: Reply): Promise<{ problems: string[]; playable: boolean }>;
}

/** Asks until nothing is refused. When that never happens, the last answer with an order that runs is played as it is. */
export async function consult(consultation: Consultation): Promise<Reply | Lapse> {
  const { game, prompter, schema, signal, call, rehearse } = consultation;
  let playable: Reply | undefined;
  let lapse: Lapse = "nonsense";
  let repair: Repair | undefined;
  /** The model's context as far as it is known, and the most that a prompt may take of it. */
  let context = consultation.contextTokens;
  let most = context && context - REPLY_TOKENS;
  let overflowed: { tokens: number; room: number | undefined } | undefined;
  const learn = (stated: number): void => {
    context = Math.min(stated, context ?? stated);
    most = Math.min(context - REPLY_TOKENS, most ?? context);
  };

  for (let calls = 1; calls <= MOST_CALLS && !signal.aborted; calls++) {
    const { messages, tokens } = prompter(most, repair);
    const isCramped = context !== undefined && context - tokens < LEAST_REPLY_TOKENS;
    const room = context && Math.max(context - tokens, LEAST_REPLY_TOKENS);
    if (overflowed && tokens >= overflowed.tokens) {
      // Some servers count the reply's limit against the context, so a lower one that fits is a change too.
      const hasLowerLimit = room !== undefined && !isCramped && room < (overflowed.room ?? Number.POSITIVE_INFINITY);
      if (!hasLowerLimit) break;
    }
    if (repair && isCramped) break;

    const completion = await call(messages, { schema, replyTokens: room });
    if (!completion) return playable ?? "budget";
    if ("status" in completion) {
      if (completion.cause === CONTEXT_FULL) {
        lapse = "context";
        overflowed = { tokens, room };
        most = Math.floor(tokens * SHRUNK_TO);
        if (completion.contextTokens) learn(completion.contextTokens);
        continue;
      }
      lapse = "endpoint";
      if (completion.retryInMs === undefined || calls === MOST_CALLS) break;
      await sleep(Math.min(completion.retryInMs, 2 ** 30), undefined, { signal }).catch(() => undefined);
      continue;
    }
    overflowed = undefined;
    const reply = parseReply(game, completion.text);
    if (!reply.ok) {
      lapse = completion.cutOff ? "cut-off" : "nonsense";
      repair = { problems: [completion.cutOff ? CUT_OFF : reply.reason] };
      if (completion.cutOff === "by-server") learn(completion.tokens);
      continue;
    }
    const tried = await rehearse(reply.value);
    if (tried.problems.length === 0) return reply.value;
    if (tried.playable) playable = reply.value;
    lapse = "nonsense";
    repair = { orders: reply.value.orders, problems: tried.problems };
  }
  return playable ?? (signal.aborted ? "time-out" : lapse);
}
