import type { Redis } from "ioredis";
import { keys } from "./keys.ts";
import { defineScript, type Script } from "./script.ts";

const UNSHELVE = `
  for _, id in ipairs(redis.call("SMEMBERS", KEYS[1])) do redis.call("ZADD", KEYS[2], "NX", ARGV[1], id) end
  redis.call("DEL", KEYS[1])`;

/** Matches whose jobs fail. Nothing here touches a record. */
export class Faults {
  readonly #redis: Redis;
  readonly #unshelve: Script;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#unshelve = defineScript(redis, "unshelveMatches", 2, UNSHELVE);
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

  async unshelve(now: number): Promise<void> {
    await this.#unshelve(keys.shelved, keys.due, now);
  }

  held(): Promise<string[]> {
    return this.#redis.smembers(keys.held);
  }

  shelved(): Promise<string[]> {
    return this.#redis.smembers(keys.shelved);
  }
}
