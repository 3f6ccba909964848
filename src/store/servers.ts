import type { Redis } from "ioredis";
import { z } from "zod";
import { MINUTE } from "../time/units.ts";
import { keys } from "./keys.ts";
import { defineFormat, type Format } from "./records.ts";
import { defineScript, type Script } from "./script.ts";

const houseRulesSchema = z.object({
  /** Options of `/match new`, as they were typed. */
  defaults: z.record(z.string(), z.string()).default({}),
  /** Who may start a match. Moderators always may. */
  hosts: z.union([z.literal(["everyone", "moderators"]), z.object({ roleId: z.string() })]).default("everyone"),
  /** Of lobbies, matches and exhibitions at once. */
  limit: z.int().min(1).optional(),
  /** The role that new lobbies mention. */
  ping: z.string().optional(),
});
export type HouseRules = z.infer<typeof houseRulesSchema>;

const FORMATS: { [R in keyof Required<HouseRules>]: Format<HouseRules[R]> } = {
  defaults: defineFormat("serverDefaults", houseRulesSchema.shape.defaults),
  hosts: defineFormat("serverHosts", houseRulesSchema.shape.hosts),
  limit: defineFormat("serverLimit", houseRulesSchema.shape.limit),
  ping: defineFormat("serverPing", houseRulesSchema.shape.ping),
};

/** A place that is held for a match lapses, so that a crash cannot cost the server one for good. */
export const HOLD_MS = 5 * MINUTE;

/** Lua, for every script that gives a match one of its server's places: the limit that stops it, if one does. */
export const LIMIT_REACHED = `
  local function limitReached(rules, places, matchId, now)
    redis.call("ZREMRANGEBYSCORE", places, "-inf", now)
    local record = redis.call("HGET", rules, "limit")
    if not record or redis.call("ZSCORE", places, matchId) then return false end
    local limit = cjson.decode(record).data
    return redis.call("ZCARD", places) >= limit and limit
  end`;

const HOLD = `${LIMIT_REACHED}
  local limit = limitReached(KEYS[1], KEYS[2], ARGV[1], ARGV[2])
  if not limit then redis.call("ZADD", KEYS[2], "GT", ARGV[3], ARGV[1]) end
  return limit`;

// Neither this nor HOLD touches the place of a match that is stored, which a doubled job may ask for again.
const RELEASE = `if redis.call("ZSCORE", KEYS[1], ARGV[1]) ~= "inf" then redis.call("ZREM", KEYS[1], ARGV[1]) end`;

/** What each server has chosen for its matches, and the places that they take. */
export class Servers {
  readonly #redis: Redis;
  readonly #hold: Script;
  readonly #release: Script;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#hold = defineScript(redis, "holdPlace", 2, HOLD);
    this.#release = defineScript(redis, "releasePlace", 1, RELEASE);
  }

  async rules(guildId: string): Promise<HouseRules> {
    const records = await this.#redis.hgetall(keys.server(guildId));
    const chosen = Object.entries(FORMATS).flatMap(([rule, { parse }]) =>
      records[rule] ? [[rule, parse(records[rule])]] : [],
    );
    return houseRulesSchema.parse(Object.fromEntries(chosen));
  }

  async set<R extends keyof HouseRules>(guildId: string, rule: R, value: HouseRules[R]): Promise<void> {
    FORMATS[rule].checkReplaceable(await this.#redis.hget(keys.server(guildId), rule));
    if (value === undefined) await this.#redis.hdel(keys.server(guildId), rule);
    else await this.#redis.hset(keys.server(guildId), rule, FORMATS[rule].make(value));
  }

  /** The ids of its lobbies and running matches. */
  async live(guildId: string): Promise<string[]> {
    return this.#redis.zrangebyscore(keys.places(guildId), "+inf", "+inf");
  }

  /** Keeps a place for a match that is not stored yet. When there is none left, gives the server's limit. */
  async hold(guildId: string, matchId: string, now: number): Promise<number | undefined> {
    const limit = await this.#hold(keys.server(guildId), keys.places(guildId), matchId, now, now + HOLD_MS);
    return limit === null ? undefined : Number(limit);
  }

  async release(guildId: string, matchId: string): Promise<void> {
    await this.#release(keys.places(guildId), matchId);
  }
}
