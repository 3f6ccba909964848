import type { Redis } from "ioredis";
import { keys } from "./keys.ts";
import { defineScript, type Script } from "./script.ts";

const UNSHELVE = `
  for _, id in ipairs(redis.call("SMEMBERS", KEYS[1])) do redis.call("ZADD", KEYS[2], "NX", ARGV[1], id) end
  redis.call("DEL", KEYS[1])
  for _, lane in ipairs(redis.call("ZRANGEBYSCORE", KEYS[3], "+inf", "+inf")) do redis.call("ZADD", KEYS[3], ARGV[1], lane) end`;

/** Matches whose jobs fail. Nothing here touches a record. */
export class Faults {
  readonly #redis: Redis;
  readonly #unshelve: Script;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#unshelve = defineScript(redis, "unshelveMatches", 3, UNSHELVE);
  }

  /** Gives the number of failures in a row. */
  count(job: string, matchId: string): Promise<number> {
    return this.#redis.hincrby(keys.failures, `${job}.${matchId}`, 1);
  }

  async clear(job: string, matchId: string): Promise<void> {
    await this.#redis.hdel(keys.failures, `${job}.${matchId}`);
  }

  async shelve(matchId: string): Promise<void> {
    await this.#redis.multi().sadd(keys.shelved, matchId).zrem(keys.due, matchId).exec();
  }

  /** Parked lanes too. */
  async unshelve(now: number): Promise<void> {
    await this.#unshelve(keys.shelved, keys.due, keys.owed, now);
  }

  async counts(): Promise<{ held: number; shelved: number; parked: number }> {
    const [held, shelved, parked] = await Promise.all([
      this.#redis.scard(keys.held),
      this.#redis.scard(keys.shelved),
      this.#redis.zcount(keys.owed, "+inf", "+inf"),
    ]);
    return { held, shelved, parked };
  }

  held(): Promise<string[]> {
    return this.#redis.smembers(keys.held);
  }

  shelved(): Promise<string[]> {
    return this.#redis.smembers(keys.shelved);
  }
}
