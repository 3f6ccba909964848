import type { Redis } from "ioredis";
import { VIEW_STAGES, type ViewDelivery, type ViewStage } from "../../match/clock/unshown.ts";
import type { Envelope } from "../../match/effects.ts";
import { keys } from "../keys.ts";
import { defineScript, type Script } from "../script.ts";

// A mark is a field of its match's hash, so that one read gives both. It holds: nonce, turn, owed since, stage, time.
const FIELD = "view:";

export const markField = (seat: string): string => FIELD + seat;

/** The field and the value that say that this message is owed, if it holds a view that a turn must wait for. */
export function markOf({ nonce, post }: Envelope, now: number): [string, string] | undefined {
  if (post.type !== "turn" || post.brief.match.phase !== "playing" || post.brief.out) return undefined;
  return [markField(post.brief.seat), [nonce, post.brief.match.turn, now, "owed", now].join(" ")];
}

/** By seat. */
export function deliveriesIn(hash: Readonly<Record<string, string>>): Record<string, ViewDelivery> {
  const deliveries: Record<string, ViewDelivery> = {};
  for (const [field, mark] of Object.entries(hash)) {
    if (!field.startsWith(FIELD)) continue;
    const [, turn, owedSince, named, at] = mark.split(" ");
    const stage = VIEW_STAGES.find((known) => known === named) ?? "owed";
    deliveries[field.slice(FIELD.length)] = { turn: Number(turn), stage, owedSince: Number(owedSince), at: Number(at) };
  }
  return deliveries;
}

// ARGV: the field, the nonce, the stage and the time. A view that has gone out stays so, however often it is sent again.
const ADVANCE = `
  local mark = redis.call("HGET", KEYS[1], ARGV[1])
  if not mark then return 0 end
  local nonce, rest, stage = string.match(mark, "^(%S+) (%S+ %S+) (%S+)")
  if nonce == ARGV[2] and stage ~= "out" then
    redis.call("HSET", KEYS[1], ARGV[1], table.concat({ nonce, rest, ARGV[3], ARGV[4] }, " "))
  end
  return 1`;

/** How far each seat's latest view has got. */
export class ViewMarks {
  readonly #advance: Script;

  constructor(redis: Redis) {
    this.#advance = defineScript(redis, "advanceViewMark", 1, ADVANCE);
  }

  /** False if the seat has no mark, as when an earlier release left the view owing. */
  async advance(matchId: string, seat: string, nonce: string, stage: ViewStage, now: number): Promise<boolean> {
    return (await this.#advance(keys.match(matchId), markField(seat), nonce, stage, now)) === 1;
  }
}
