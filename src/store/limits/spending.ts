import type { Redis } from "ioredis";
import { DAY } from "../../time/units.ts";
import { keys } from "../keys.ts";
import { defineScript, type Script } from "../script.ts";

export interface Budget {
  calls: number;
  tokens: number;
}

export interface Account {
  matchId: string;
  guildId: string;
  /** A hash, since the count outlasts /privacy delete by up to two days. */
  host?: string;
  now: number;
}

const NO_LIMIT: Budget = { calls: Number.MAX_SAFE_INTEGER, tokens: Number.MAX_SAFE_INTEGER };

/** Longer than the longest match. */
const MATCH_LIFE = 400 * DAY;

// ARGV, for each key: the most calls, the most tokens, and how long the count is kept.
const RESERVE = `
  for index, key in ipairs(KEYS) do
    local spent = redis.call("HMGET", key, "calls", "tokens")
    for part = 1, 2 do
      if tonumber(spent[part] or 0) >= tonumber(ARGV[3 * index - 3 + part]) then return 0 end
    end
  end
  for index, key in ipairs(KEYS) do
    redis.call("HINCRBY", key, "calls", 1)
    redis.call("PEXPIRE", key, ARGV[3 * index])
  end
  return 1`;

const keysOf = ({ matchId, guildId, host = "", now }: Account): string[] => [
  keys.spentByMatch(matchId),
  keys.spentByServer(guildId, Math.floor(now / DAY)),
  keys.spentByBot(Math.floor(now / DAY)),
  keys.spentByHost(host, Math.floor(now / DAY)),
];

/** What language models have cost, counted across every worker. */
export class Spending {
  readonly #redis: Redis;
  readonly #reserve: Script;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#reserve = defineScript(redis, "reserveCall", 4, RESERVE);
  }

  /** False when any budget is spent. Tokens are known only afterwards, so calls in flight can overrun those. */
  async reserveCall(
    account: Account,
    match: Budget,
    server: Budget,
    bot = NO_LIMIT,
    host = NO_LIMIT,
  ): Promise<boolean> {
    const daily = [server, bot, host].flatMap(({ calls, tokens }) => [calls, tokens, 2 * DAY]);
    const limits = [match.calls, match.tokens, MATCH_LIFE, ...daily];
    return (await this.#reserve(...keysOf(account), ...limits)) === 1;
  }

  async addTokens(account: Account, tokens: number): Promise<void> {
    await Promise.all(keysOf(account).map((key) => this.#redis.hincrby(key, "tokens", tokens)));
  }
}
