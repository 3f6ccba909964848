import { isDeepStrictEqual } from "node:util";
import type { Redis } from "ioredis";
import type { Post } from "../../match/effects.ts";
import type { Letter } from "../../match/letters/letter.ts";
import { keys, type Lane, laneOf } from "../keys.ts";
import { isPacked } from "../packing.ts";
import { envelopeFormat, letterFormat, parseEnvelope } from "../records.ts";
import { defineScript, type Script } from "../script.ts";

// By value, since the list may have moved on. ARGV: the old record, the new one or nothing, and the list's lane.
const REPLACE = `
  local at = redis.call("LPOS", KEYS[1], ARGV[1])
  if not at then return end
  if ARGV[2] ~= "" then return redis.call("LSET", KEYS[1], at, ARGV[2]) end
  redis.call("LREM", KEYS[1], 1, ARGV[1])
  if redis.call("EXISTS", KEYS[1]) == 0 then redis.call("ZREM", KEYS[2], ARGV[3]) end`;

/** What matches leave of a person outside their records: in indexes, others' mailboxes and owed messages. */
export class Erasure {
  readonly #redis: Redis;
  readonly #replace: Script;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#replace = defineScript(redis, "replaceInList", 2, REPLACE);
  }

  /** The matches whose records hold their id. */
  async matchesNaming(personId: string): Promise<string[]> {
    return this.#redis.smembers(keys.named(personId));
  }

  async lanesOwing(): Promise<Lane[]> {
    return this.#redis.zrange(keys.owed, "0", "-1");
  }

  async rewriteLetters(matchId: string, owner: string, rewrite: (letter: Letter) => Letter): Promise<void> {
    const key = keys.mailbox(matchId, owner);
    // Only computers' letters are ever packed.
    for (const record of (await this.#redis.lrange(key, 0, -1)).filter((stored) => !isPacked(stored))) {
      const letter = letterFormat.parse(record);
      const next = rewrite(letter);
      if (!isDeepStrictEqual(next, letter)) await this.#replace(key, keys.owed, record, letterFormat.make(next));
    }
  }

  /** A message keeps its nonce, so one that is rewritten in flight still arrives once. Only `suspects` are parsed. */
  async rewritePosts(
    lane: Lane,
    suspects: (record: string) => boolean,
    rewrite: (post: Post) => Post | undefined,
  ): Promise<void> {
    const key = keys.outbox(lane);
    for (const record of (await this.#redis.lrange(key, 0, -1)).filter(suspects)) {
      const envelope = parseEnvelope(record);
      const post = rewrite(envelope.post);
      if (isDeepStrictEqual(post, envelope.post)) continue;
      await this.#replace(key, keys.owed, record, post ? envelopeFormat.make({ ...envelope, post }) : "", lane);
    }
  }

  /** What a match owes them, and where their card and their place in its past are noted. */
  async dropFrom(matchId: string, personId: string): Promise<void> {
    const lane = laneOf(matchId, { kind: "person", id: personId });
    await this.#redis
      .multi()
      .del(keys.outbox(lane))
      .zrem(keys.owed, lane)
      .hdel(keys.attempts, lane)
      .hdel(keys.busy, lane)
      .hdel(keys.cards(matchId), `${lane}.live`)
      .zrem(keys.past(personId), matchId)
      .exec();
  }
}
