import type { Redis } from "ioredis";
import { type Contender, contenderKey, isOwned, type LadderEntry, ladderEntrySchema } from "../../ratings/ladder.ts";
import { keys, makePending, type Pending } from "../keys.ts";
import type { Stored } from "../matches.ts";
import { defineFormat } from "../records.ts";
import { defineScript, type Script } from "../script.ts";
import type { Personal } from "./personal.ts";

/** The standings of one server in one game. */
export interface Ladder {
  guildId: string;
  game: string;
}

/** A record in a field of some other hash, to be replaced if it is still as it was `read`, which is empty for none. */
export interface Rewrite {
  key: string;
  field: string;
  read: string;
  record: string;
}

const ratingFormat = defineFormat("rating", ladderEntrySchema);

const makeLadderId = ({ guildId, game }: Ladder): string => `${guildId}.${game}`;

// KEYS: the queue, the match and its ladder. ARGV: the match's entry in the queue, the revision that was read, the
// ladder's id, then as JSON each record that was read, each to write with its owner's index, and the rewrites.
// The revision guards against a deletion, which takes a person out of the match before it takes their standing.
const SETTLE = `
  if not redis.call("ZSCORE", KEYS[1], ARGV[1]) then return 1 end
  if redis.call("HGET", KEYS[2], "revision") ~= ARGV[2] then return 0 end
  for field, record in pairs(cjson.decode(ARGV[4])) do
    if (redis.call("HGET", KEYS[3], field) or "") ~= record then return 0 end
  end
  local rewrites = cjson.decode(ARGV[6])
  for _, it in ipairs(rewrites) do
    if (redis.call("HGET", it.key, it.field) or "") ~= it.read then return 0 end
  end
  for _, it in ipairs(rewrites) do redis.call("HSET", it.key, it.field, it.record) end
  for _, write in ipairs(cjson.decode(ARGV[5])) do
    redis.call("HSET", KEYS[3], write.field, write.record)
    if write.index then redis.call("SADD", write.index, ARGV[3]) end
  end
  redis.call("ZREM", KEYS[1], ARGV[1])
  return 1`;

const fieldsOf = (id: string): string[] => [contenderKey({ kind: "person", id }), contenderKey({ kind: "agent", id })];

/** Ratings and reliability, and the queue of matches that have yet to count in them. */
export class Ladders implements Personal {
  readonly #redis: Redis;
  readonly #settle: Script;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#settle = defineScript(redis, "settleMatch", 3, SETTLE);
  }

  /** In the order that they ended. */
  async pending(): Promise<Pending[]> {
    return (await this.#redis.zrange(keys.unsettled, "0", "-1")).map((entry) => {
      const [guildId = "", matchId = ""] = entry.split(".");
      return { guildId, matchId };
    });
  }

  /** Counts a match and takes it off the queue, in one step. False if something that was read has changed since. */
  async settle(
    { match, revision }: Stored,
    contenders: readonly Contender[],
    update: (before: ReadonlyMap<string, LadderEntry>) => LadderEntry[],
    rewrites: readonly Rewrite[] = [],
  ): Promise<boolean> {
    const ladderId = makeLadderId(match);
    const ladder = keys.ladder(ladderId);
    const fields = contenders.map(contenderKey);
    const records = fields.length > 0 ? await this.#redis.hmget(ladder, ...fields) : [];
    const read = Object.fromEntries(fields.map((field, index) => [field, records[index] ?? ""]));
    const before = records.flatMap((record) => (record ? ratingFormat.parse(record) : []));
    const writes = update(new Map(before.map((standing) => [contenderKey(standing), standing]))).map((standing) => ({
      field: contenderKey(standing),
      record: ratingFormat.make(standing),
      ...(isOwned(standing) && { index: keys.laddersOf(standing.id) }),
    }));
    const entry = makePending({ guildId: match.guildId, matchId: match.id });
    const words = [entry, revision, ladderId, ...[read, writes, rewrites].map((it) => JSON.stringify(it))];
    return (await this.#settle(keys.unsettled, keys.match(match.id), ladder, ...words)) === 1;
  }

  /** For a match whose record is gone. */
  async drop(pending: Pending): Promise<void> {
    await this.#redis.zrem(keys.unsettled, makePending(pending));
  }

  async standings(ladder: Ladder): Promise<LadderEntry[]> {
    const records = await this.#redis.hvals(keys.ladder(makeLadderId(ladder)));
    return records.map((record) => ratingFormat.parse(record));
  }

  /** Their own standings and their agent's, in every server. */
  async exportOf(personId: string): Promise<(LadderEntry & Ladder)[]> {
    const found = (await this.#redis.smembers(keys.laddersOf(personId))).sort().map(async (ladderId) => {
      const [guildId = "", game = ""] = ladderId.split(".");
      const records = await this.#redis.hmget(keys.ladder(ladderId), ...fieldsOf(personId));
      return records.flatMap((record) => (record ? { guildId, game, ...ratingFormat.parse(record) } : []));
    });
    return (await Promise.all(found)).flat();
  }

  async erase(personId: string): Promise<void> {
    const index = keys.laddersOf(personId);
    for (const ladderId of await this.#redis.smembers(index)) {
      await this.#redis
        .multi()
        .hdel(keys.ladder(ladderId), ...fieldsOf(personId))
        .srem(index, ladderId)
        .exec();
    }
  }
}
