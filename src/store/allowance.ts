import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { keys } from "./keys.ts";
import { defineScript, NOW, type Script } from "./script.ts";

const WINDOW_MS = 1000;
/** For the place of a process that was killed, or of a request that hangs. */
const LEASE_MS = 5000;
const KEPT_FOR_URGENT = 2;
const LONGEST_NAP_MS = 100;

// Gives 0, or how long to wait. ARGV: the place's id, the most places, 1 if it is urgent.
const TAKE = `${NOW}
  redis.call("ZREMRANGEBYSCORE", KEYS[1], "-inf", now - 1)
  local urgent = ARGV[3] == "1"
  if redis.call("ZCARD", KEYS[1]) < tonumber(ARGV[2]) and (urgent or redis.call("EXISTS", KEYS[2]) == 0) then
    redis.call("ZADD", KEYS[1], now + ${LEASE_MS}, ARGV[1])
    if urgent then redis.call("DEL", KEYS[2]) end
    return 0
  end
  if urgent then redis.call("SET", KEYS[2], 1, "PX", ${2 * LONGEST_NAP_MS}) end
  local first = redis.call("ZRANGE", KEYS[1], 0, 0, "WITHSCORES")[2]
  return math.max(2, (tonumber(first) or now) - now + 1)`;

const FREE = `${NOW}
  redis.call("ZADD", KEYS[1], now + ${WINDOW_MS}, ARGV[1])`;

/**
 * So many requests a second, among all processes. A request holds a place until a second after its answer, so however
 * it is delayed on the way, the far end never counts more.
 */
export class Allowance {
  readonly #take: Script;
  readonly #free: Script;
  readonly #perSecond: number;
  /** One asks Redis at a time, and the rest wait behind it in order. */
  readonly #lines: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()];

  constructor(redis: Redis, perSecond: number) {
    this.#take = defineScript(redis, "takeAllowance", 2, TAKE);
    this.#free = defineScript(redis, "freeAllowance", 1, FREE);
    this.#perSecond = perSecond;
  }

  /** What is urgent goes ahead of what is not, and has a few places to itself. */
  async spend<T>(urgent: boolean, request: () => Promise<T>): Promise<T> {
    const id = randomUUID();
    const line = Number(urgent);
    const take = async (): Promise<void> => {
      const most = this.#perSecond - (urgent ? 0 : KEPT_FOR_URGENT);
      for (;;) {
        const wait = Number(await this.#take(keys.allowance, keys.giveWay, id, most, line));
        if (wait === 0) return;
        await sleep(Math.min(wait, LONGEST_NAP_MS));
      }
    };
    this.#lines[line] = this.#lines[line]?.then(take, take) ?? take();
    await this.#lines[line];
    return request().finally(() => void this.#free(keys.allowance, id).catch(() => undefined));
  }
}
