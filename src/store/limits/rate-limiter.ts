import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { keys } from "../keys.ts";
import { defineScript, NOW, type Script } from "../script.ts";

const WINDOW_MS = 1000;
/** For the place of a process that was killed, or of a request that hangs. */
const LEASE_MS = 5000;
const KEPT_FOR_URGENT = 1;
const LONGEST_NAP_MS = 100;

// Gives how many places it took, and how long to wait if none. ARGV: the most places, 1 if urgent, then the places' ids.
const TAKE = `${NOW}
  redis.call("ZREMRANGEBYSCORE", KEYS[1], "-inf", now - 1)
  -- These two are for what was noted before the clock was set back.
  redis.call("ZREMRANGEBYSCORE", KEYS[1], now + ${2 * LEASE_MS}, "+inf")
  if redis.call("PTTL", KEYS[2]) > ${WINDOW_MS} then redis.call("DEL", KEYS[2]) end
  local urgent = ARGV[2] == "1"
  local count = math.min(#ARGV - 2, tonumber(ARGV[1]) - redis.call("ZCARD", KEYS[1]))
  if count > 0 and (urgent or redis.call("EXISTS", KEYS[2]) == 0) then
    for at = 1, count do redis.call("ZADD", KEYS[1], now + ${LEASE_MS}, ARGV[2 + at]) end
    if urgent then redis.call("DEL", KEYS[2]) end
    return { count, 0 }
  end
  if urgent then redis.call("SET", KEYS[2], 1, "PX", ${2 * LONGEST_NAP_MS}) end
  local first = redis.call("ZRANGE", KEYS[1], 0, 0, "WITHSCORES")[2]
  return { 0, math.max(2, (tonumber(first) or now) - now + 1) }`;

const FREE = `${NOW}
  redis.call("ZADD", KEYS[1], now + ${WINDOW_MS}, ARGV[1])`;

interface Waiter {
  id: string;
  admit(): void;
  fail(error: unknown): void;
}

/**
 * So many requests a second, among all processes. A request holds a place until a second after its answer, so however
 * it is delayed on the way, the far end never counts more.
 */
export class RateLimiter {
  readonly #take: Script;
  readonly #free: Script;
  readonly #perSecond: number;
  readonly #urgent: Waiter[] = [];
  readonly #patient: Waiter[] = [];

  constructor(redis: Redis, perSecond: number) {
    this.#take = defineScript(redis, "takeRequestSlots", 2, TAKE);
    this.#free = defineScript(redis, "freeRequestSlot", 1, FREE);
    this.#perSecond = perSecond;
  }

  /** What is urgent goes ahead of what is not, and has a place to itself. */
  async spend<T>(urgent: boolean, request: () => Promise<T>): Promise<T> {
    const id = randomUUID();
    const line = urgent ? this.#urgent : this.#patient;
    await new Promise<void>((admit, fail) => {
      if (line.push({ id, admit, fail }) === 1) void this.#serve(line, urgent);
    });
    return request().finally(() => void this.#free(keys.allowance, id).catch(() => undefined));
  }

  /** Asks for a whole line at once: a busy process cannot make fifty trips to Redis a second, one after another. */
  async #serve(line: Waiter[], urgent: boolean): Promise<void> {
    const most = this.#perSecond - (urgent ? 0 : KEPT_FOR_URGENT);
    try {
      while (line.length > 0) {
        const ids = line.slice(0, most).map(({ id }) => id);
        const taken = await this.#take(keys.allowance, keys.giveWay, most, Number(urgent), ...ids);
        const [count, wait] = taken as [number, number];
        for (const { admit } of line.splice(0, count)) admit();
        if (wait > 0) await sleep(Math.min(wait, LONGEST_NAP_MS));
      }
    } catch (error) {
      for (const { fail } of line.splice(0)) fail(error);
    }
  }
}
