import type { Redis } from "ioredis";
import type { Envelope } from "../match/effects.ts";
import { keys, type Lane } from "./keys.ts";
import { parseEnvelope } from "./records.ts";
import { defineScript, type Script } from "./script.ts";

/** How long a lane's job is trusted to come before the sweep adds one. */
export const SWEEP_GRACE = 3000;

export interface Owed {
  envelope: Envelope;
  /** As stored, to tell it from whatever has become the head meanwhile. */
  record: string;
}

const SETTLE = `
  if redis.call("LINDEX", KEYS[1], 0) == ARGV[2] then
    redis.call("LPOP", KEYS[1])
    redis.call("HDEL", KEYS[3], ARGV[1])
  end
  local following = redis.call("LINDEX", KEYS[1], 0)
  if not following then redis.call("ZREM", KEYS[2], ARGV[1]) end
  return following`;

const CLAIM = `
  local lanes = redis.call("ZRANGEBYSCORE", KEYS[1], "-inf", ARGV[1], "LIMIT", 0, ARGV[3])
  for _, lane in ipairs(lanes) do redis.call("ZADD", KEYS[1], ARGV[2], lane) end
  return lanes`;

const toOwed = (record: unknown): Owed | undefined =>
  typeof record === "string" ? { envelope: parseEnvelope(record), record } : undefined;

/** The messages that commits have left owing. One stays at the head of its lane until it is settled. */
export class Outbox {
  readonly #redis: Redis;
  readonly #settle: Script;
  readonly #claim: Script;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#settle = defineScript(redis, "settleEnvelope", 3, SETTLE);
    this.#claim = defineScript(redis, "claimLanes", 1, CLAIM);
  }

  async head(lane: Lane): Promise<Owed | undefined> {
    return toOwed(await this.#redis.lindex(keys.outbox(lane), 0));
  }

  async second(lane: Lane): Promise<Owed | undefined> {
    return toOwed(await this.#redis.lindex(keys.outbox(lane), 1));
  }

  /** Gives the lane's next message. Settling one twice takes nothing else with it. */
  async settle(lane: Lane, owed: Owed): Promise<Owed | undefined> {
    return toOwed(await this.#settle(keys.outbox(lane), keys.owed, keys.attempts, lane, owed.record));
  }

  /** Counts a failed attempt, and has the sweep come back at the time chosen for that count. */
  async postpone(lane: Lane, retryAt: (attempts: number) => number): Promise<void> {
    const attempts = await this.#redis.hincrby(keys.attempts, lane, 1);
    await this.#redis.zadd(keys.owed, "XX", retryAt(attempts), lane);
  }

  /** Lanes that should have a job by now. They are not given out again for a while. */
  async claimOverdue(now: number, count: number): Promise<Lane[]> {
    return (await this.#claim(keys.owed, now, now + SWEEP_GRACE, count)) as Lane[];
  }

  async lanesOwing(): Promise<number> {
    return this.#redis.zcard(keys.owed);
  }
}
