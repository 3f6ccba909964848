import type { Redis } from "ioredis";
import type { Envelope } from "../../match/effects.ts";
import { MINUTE } from "../../time/units.ts";
import { LONGEST_SILENCE } from "../heartbeat.ts";
import { keys, type Lane } from "../keys.ts";
import { parseEnvelope } from "../records.ts";
import { defineScript, NOW, type Script } from "../script.ts";
import { Leases } from "./leases.ts";

/** How long a lane's job is trusted to come before the sweep adds one. */
export const SWEEP_GRACE = 3000;

export interface Owed {
  envelope: Envelope;
  /** As stored, to tell it from whatever has become the head meanwhile. */
  record: string;
}

// ARGV: the lane, the record, and 1 if the recipient is still busy.
const SETTLE = `
  if redis.call("LINDEX", KEYS[1], 0) == ARGV[2] then
    redis.call("LPOP", KEYS[1])
    redis.call("HDEL", KEYS[3], ARGV[1])
    redis.call("DEL", KEYS[5])
  end
  local following = redis.call("LINDEX", KEYS[1], 0)
  if not following then redis.call("ZREM", KEYS[2], ARGV[1]) end
  if not following or ARGV[3] ~= "1" then redis.call("HDEL", KEYS[4], ARGV[1]) end
  return following`;

// Neither of these two notes anything of a lane that has been deleted meanwhile.
const COUNT_ATTEMPT = `${NOW}
  if not redis.call("ZSCORE", KEYS[1], ARGV[1]) then return 1 end
  if redis.call("HLEN", KEYS[2]) == 0 then redis.call("DEL", KEYS[3]) end
  redis.call("SET", KEYS[3], now, "NX")
  return redis.call("HINCRBY", KEYS[2], ARGV[1], 1)`;

const NOTE_BUSY = `
  if redis.call("ZSCORE", KEYS[1], ARGV[1]) then redis.call("HSETNX", KEYS[2], ARGV[1], ARGV[2]) end
  return redis.call("HGET", KEYS[2], ARGV[1]) or ARGV[2]`;

const STALLED = `${NOW}
  if redis.call("HLEN", KEYS[1]) == 0 then return 0 end
  return math.abs(now - (tonumber(redis.call("GET", KEYS[2])) or now))`;

// No lane is put off for as long as a minute, so one that lies further ahead dates from before the clock was set back.
const CLAIM = `
  local lanes = redis.call("ZRANGEBYSCORE", KEYS[1], "-inf", ARGV[1], "LIMIT", 0, ARGV[3])
  if #lanes == 0 then lanes = redis.call("ZRANGEBYSCORE", KEYS[1], ARGV[1] + ${MINUTE}, "(+inf", "LIMIT", 0, ARGV[3]) end
  for _, lane in ipairs(lanes) do redis.call("ZADD", KEYS[1], ARGV[2], lane) end
  return lanes`;

const toOwed = (record: unknown): Owed | undefined =>
  typeof record === "string" ? { envelope: parseEnvelope(record), record } : undefined;

/** The messages that commits have left owing. One stays at the head of its lane until it is settled. */
export class Outbox {
  readonly leases: Leases;
  readonly #redis: Redis;
  readonly #settle: Script;
  readonly #claim: Script;
  readonly #countAttempt: Script;
  readonly #noteBusy: Script;
  readonly #stalled: Script;

  constructor(redis: Redis) {
    this.leases = new Leases(redis);
    this.#redis = redis;
    this.#settle = defineScript(redis, "settleEnvelope", 5, SETTLE);
    this.#countAttempt = defineScript(redis, "countAttempt", 3, COUNT_ATTEMPT);
    this.#stalled = defineScript(redis, "readStall", 2, STALLED);
    this.#noteBusy = defineScript(redis, "noteBusy", 2, NOTE_BUSY);
    this.#claim = defineScript(redis, "claimLanes", 1, CLAIM);
  }

  async head(lane: Lane): Promise<Owed | undefined> {
    return toOwed(await this.#redis.lindex(keys.outbox(lane), 0));
  }

  async second(lane: Lane): Promise<Owed | undefined> {
    return toOwed(await this.#redis.lindex(keys.outbox(lane), 1));
  }

  /** Gives the lane's next message. Settling one twice takes nothing else with it. */
  async settle(lane: Lane, owed: Owed, stillBusy = false): Promise<Owed | undefined> {
    const lanes = [keys.owed, keys.attempts, keys.busy, keys.stalled];
    return toOwed(await this.#settle(keys.outbox(lane), ...lanes, lane, owed.record, Number(stillBusy)));
  }

  /** Notes that the recipient is too busy, and gives the time since which they have been so without a break. */
  async busySince(lane: Lane, now: number): Promise<number> {
    return Number(await this.#noteBusy(keys.owed, keys.busy, lane, now));
  }

  async clearBusy(lane: Lane): Promise<void> {
    await this.#redis.hdel(keys.busy, lane);
  }

  /** Counts a failed attempt, and has the sweep come back at the time chosen for that count. */
  async postpone(lane: Lane, retryAt: (attempts: number) => number): Promise<void> {
    const attempts = Number(await this.#countAttempt(keys.owed, keys.attempts, keys.stalled, lane));
    await this.revisit(lane, retryAt(attempts));
  }

  /** Has the sweep come back then, if the lane still owes anything. */
  async revisit(lane: Lane, at: number): Promise<void> {
    await this.#redis.zadd(keys.owed, "XX", at, lane);
  }

  /** Its messages are kept, and the sweep passes it by until a worker starts. False if it was parked already. */
  async park(lane: Lane): Promise<boolean> {
    return Number(await this.#redis.zadd(keys.owed, "XX", "CH", "+inf", lane)) === 1;
  }

  /** Lanes that should have a job by now. They are not given out again for a while. */
  async claimOverdue(now: number, count: number): Promise<Lane[]> {
    return (await this.#claim(keys.owed, now, now + SWEEP_GRACE, count)) as Lane[];
  }

  /** Whether messages have been failing for a while, and none has got through meanwhile. */
  async isStalled(): Promise<boolean> {
    return Number(await this.#stalled(keys.attempts, keys.stalled)) > LONGEST_SILENCE;
  }

  async lanesFailing(): Promise<number> {
    return this.#redis.hlen(keys.attempts);
  }

  async lanesOwing(): Promise<number> {
    return this.#redis.zcard(keys.owed);
  }
}
