import type { Redis } from "ioredis";
import { keys } from "../keys.ts";
import { defineScript, type Script } from "../script.ts";

// ARGV: the most calls, and the length of the window that the first one opens. A clock that is set back
// does not lengthen it.
const COUNT = `
  local calls = redis.call("INCR", KEYS[1])
  if calls == 1 or redis.call("PTTL", KEYS[1]) > tonumber(ARGV[2]) then redis.call("PEXPIRE", KEYS[1], ARGV[2]) end
  if calls <= tonumber(ARGV[1]) then return 0 end
  return math.max(1, redis.call("PTTL", KEYS[1]))`;

/** Each token's calls, counted across every process. */
export class Calls {
  readonly #count: Script;

  constructor(redis: Redis) {
    this.#count = defineScript(redis, "countCall", 1, COUNT);
  }

  /** 0 when the call is allowed, and otherwise the milliseconds until one is. */
  async count(tokenHash: string, most: number, windowMs: number): Promise<number> {
    return Number(await this.#count(keys.calls(tokenHash), most, windowMs));
  }
}
