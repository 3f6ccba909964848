import type { ChainableCommander, Redis } from "ioredis";
import { z } from "zod";
import { PREFIX } from "../keys.ts";
import { timeOn } from "../script.ts";

/**
 * One key, in terms that any Redis takes. A hash alternates fields and values, a sorted set members and scores, and a
 * key that does not exist is of type `none`.
 */
export const keyEntrySchema = z.object({
  key: z.string().startsWith(`${PREFIX}:`),
  type: z.enum(["none", "string", "list", "set", "hash", "zset"]),
  words: z.array(z.string()),
  expiresAt: z.int().optional(),
});
export type KeyEntry = z.infer<typeof keyEntrySchema>;

const READS = {
  none: ["EXISTS"],
  string: ["GET"],
  list: ["LRANGE", 0, -1],
  set: ["SMEMBERS"],
  hash: ["HGETALL"],
  zset: ["ZRANGE", 0, -1, "WITHSCORES"],
} as const;

const WRITES = { string: "SET", list: "RPUSH", set: "SADD", hash: "HSET", zset: "ZADD" } as const;

/** Even, so that no pair is split. */
const WORDS_A_COMMAND = 1000;

async function resultsOf(pipeline: ChainableCommander): Promise<unknown[]> {
  return ((await pipeline.exec()) ?? []).map(([error, result]) => {
    if (error) throw error;
    return result;
  });
}

/** A few at a time, so that other clients are served in between. A key may come twice. */
export async function* scanKeys(redis: Redis, match = `${PREFIX}:*`): AsyncGenerator<string[]> {
  for await (const found of redis.scanStream({ match, count: 100 })) if (found.length > 0) yield found;
}

export async function readEntries(redis: Redis, names: readonly string[]): Promise<KeyEntry[]> {
  const [now, types] = await Promise.all([timeOn(redis), resultsOf(redis.pipeline(names.map((key) => ["type", key])))]);
  const heads = names.map((key, index) => ({ key, type: keyEntrySchema.shape.type.parse(types[index]) }));
  const reads = redis.pipeline();
  for (const { key, type } of heads) {
    const [command, ...rest] = READS[type];
    reads.call(command, key, ...rest).pttl(key);
  }
  const results = await resultsOf(reads);
  return heads.map(({ key, type }, index) => {
    const words = type === "none" ? [] : ([results[2 * index] ?? []].flat() as string[]);
    const life = Number(results[2 * index + 1]);
    return words.length > 0
      ? { key, type, words, ...(life >= 0 && { expiresAt: now + life }) }
      : { key, type: "none", words };
  });
}

/** Each replaces whatever its key held. */
export async function writeEntries(redis: Redis, entries: readonly KeyEntry[]): Promise<void> {
  const writes = redis.pipeline();
  for (const { key, type, words, expiresAt } of entries) {
    writes.del(key);
    if (type === "none") continue;
    for (let at = 0; at < words.length; at += WORDS_A_COMMAND) {
      const some = words.slice(at, at + WORDS_A_COMMAND);
      // ZADD takes each score before its member.
      writes.call(WRITES[type], key, ...(type === "zset" ? some.reverse() : some));
    }
    if (expiresAt !== undefined) writes.pexpireat(key, expiresAt);
  }
  await resultsOf(writes);
}
