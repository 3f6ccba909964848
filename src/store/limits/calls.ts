import type { Redis } from "ioredis";
import { MINUTE } from "../../time/units.ts";
import { keys } from "../keys.ts";
import { defineScript, type Script } from "../script.ts";

/** As long as an interaction can be answered. */
const SEEN_LIFE = 15 * MINUTE;

// ARGV: the most calls, and the length of the window that the first one opens. A clock that is set back
// does not lengthen it.
const COUNT = `
  local calls = redis.call("INCR", KEYS[1])
  if calls == 1 or redis.call("PTTL", KEYS[1]) > tonumber(ARGV[2]) then redis.call("PEXPIRE", KEYS[1], ARGV[2]) end
  if calls <= tonumber(ARGV[1]) then return 0 end
  return math.max(1, redis.call("PTTL", KEYS[1]))`;

/** What each token or person has done lately, by a hash that names them, counted across every process. */
export class Calls {
  readonly #redis: Redis;
  readonly #count: Script;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#count = defineScript(redis, "countCall", 1, COUNT);
  }

  /** 0 when the call is allowed, and otherwise the milliseconds until one is. */
  async count(hash: string, most: number, windowMs: number): Promise<number> {
    return Number(await this.#count(keys.calls(hash), most, windowMs));
  }

  /** As `count`, without counting. */
  async wait(hash: string, most: number): Promise<number> {
    const [calls, left] = await Promise.all([this.#redis.get(keys.calls(hash)), this.#redis.pttl(keys.calls(hash))]);
    return Number(calls) < most ? 0 : Math.max(1, left);
  }

  /** True for only the first process to ask about an interaction or a message. */
  async isFirst(eventId: string): Promise<boolean> {
    return (await this.#redis.set(keys.seen(eventId), 1, "PX", SEEN_LIFE, "NX")) !== null;
  }
}
