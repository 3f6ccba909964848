import type { Redis } from "ioredis";
import { UNMENTIONED_GAP } from "../match/limits.ts";
import type { Downtime } from "../match/match.ts";
import { SECOND } from "../time/units.ts";
import { keys } from "./keys.ts";
import { defineScript, NOW, type Script, timeOn } from "./script.ts";

export const BEAT_EVERY = SECOND;
/** A longer silence, of the gateway or of all workers, is downtime from its first moment. */
export const LONGEST_SILENCE = 5 * SECOND;

export interface Uptime {
  up: boolean;
  /** All that there has ever been, a gap that is still open included. */
  downtime: Downtime;
}

// ARGV[1] is the longest silence. `tally` counts the gap, if it is one, from the older of the two beats until a time.
const STATE = `${NOW}
  local stored = redis.call("HMGET", KEYS[1], "gateway", "worker", "ms", "long")
  local beats = { gateway = tonumber(stored[1]) or now, worker = tonumber(stored[2]) or now }
  local ms, long = tonumber(stored[3]) or 0, tonumber(stored[4]) or 0
  local since = math.min(beats.gateway, beats.worker)
  local function tally(time)
    if time - since <= tonumber(ARGV[1]) then return 0 end
    ms = ms + time - since
    if time - since > ${UNMENTIONED_GAP} then long = long + 1 end
    return 1
  end`;

const READ = `${STATE}
  local down = tally(now)
  return { down, ms, long }`;

// ARGV[2] is the role, and ARGV[3] the time between its beats.
// While the other role is still silent, a gap stays open: the beat is stored apart, and joins when both are back.
const BEAT = `${STATE}
  local role, other = ARGV[2], ARGV[2] == "gateway" and "worker" or "gateway"
  if stored[1] and math.abs(now - beats[role]) < 0.9 * tonumber(ARGV[3]) then return 0 end
  if now - since > tonumber(ARGV[1]) then
    redis.call("HSET", KEYS[1], role .. "-back", now)
    local back = math.max(beats[other], tonumber(redis.call("HGET", KEYS[1], other .. "-back")) or 0)
    if now - back > tonumber(ARGV[1]) then return 1 end
    tally(now)
    beats[other] = now
  end
  redis.call("HSET", KEYS[1], role, now, other, beats[other], "ms", ms, "long", long)
  return 1`;

/** The heartbeat, on Redis's clock. Players can play only while a gateway and a worker both beat. */
export class Heartbeat {
  readonly #redis: Redis;
  readonly #read: Script;
  readonly #beat: Script;
  readonly #silenceMs: number;

  constructor(redis: Redis, silenceMs = LONGEST_SILENCE) {
    this.#redis = redis;
    this.#read = defineScript(redis, "readHeartbeat", 1, READ);
    this.#beat = defineScript(redis, "writeHeartbeat", 1, BEAT);
    this.#silenceMs = silenceMs;
  }

  async read(): Promise<Uptime> {
    const [down, ms, long] = (await this.#read(keys.pulse, this.#silenceMs)) as [number, number, number];
    return { up: down === 0, downtime: { ms, long } };
  }

  /** How long ago each role last beat: infinity if it never has. */
  async silences(): Promise<{ gateway: number; worker: number }> {
    const [beats, now] = await Promise.all([this.#redis.hgetall(keys.pulse), timeOn(this.#redis)]);
    const of = (role: string): number =>
      now - Math.max(...[role, `${role}-back`].map((field) => Number(beats[field] ?? Number.NEGATIVE_INFINITY)));
    return { gateway: of("gateway"), worker: of("worker") };
  }

  /** How many long gaps every match has been woken for. */
  async gapsTold(): Promise<number> {
    return Number(await this.#redis.hget(keys.pulse, "told"));
  }

  async setGapsTold(long: number): Promise<void> {
    await this.#redis.hset(keys.pulse, "told", long);
  }

  /** Whether any process of the bot is at work. */
  async isBeating(): Promise<boolean> {
    return Object.values(await this.silences()).some((ms) => ms <= this.#silenceMs);
  }

  /** False when another process has just beaten for this role. */
  async beat(role: "gateway" | "worker", everyMs = BEAT_EVERY): Promise<boolean> {
    return (await this.#beat(keys.pulse, this.#silenceMs, role, everyMs)) === 1;
  }
}
