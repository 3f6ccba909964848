import type { Redis } from "ioredis";
import { type Match, mailboxesOf } from "../match/match.ts";
import { namedIn } from "../match/privacy/forgetting.ts";
import { keys, makePending } from "./keys.ts";
import type { Stored } from "./matches.ts";
import { pack, unpack } from "./packing.ts";
import { defineScript, type Script, type Write, wordsOf, writesFrom } from "./script.ts";

const UNLESS_CHANGED = `if redis.call("HGET", KEYS[1], "revision") ~= ARGV[1] then return end`;

// KEYS: the match, its channel and that channel's finales. ARGV: the revision that was read, the match's id, the writes.
const DROP = `${UNLESS_CHANGED} ${writesFrom(3)}
  if redis.call("HGET", KEYS[2], "last") ~= ARGV[2] then return end
  local earlier = redis.call("ZRANGE", KEYS[3], -1, -1)[1]
  if earlier then redis.call("HSET", KEYS[2], "last", earlier) else redis.call("HDEL", KEYS[2], "last") end`;

const SCANNED_ALL = "done";

const mailboxKeys = (match: Match): string[] => mailboxesOf(match).map((owner) => keys.mailbox(match.id, owner));

/** Matches that are over. A change here is dropped if the match was committed meanwhile, which queues it again. */
export class Archive {
  readonly #redis: Redis;
  readonly #rewrite: Script;
  readonly #drop: Script;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#rewrite = defineScript(redis, "packMatch", 1, `${UNLESS_CHANGED} ${writesFrom(2)}`);
    this.#drop = defineScript(redis, "dropMatch", 3, DROP);
  }

  /** Queues some more of the matches that an earlier release stored, until it has seen them all. */
  async scan(now: number): Promise<void> {
    const from = (await this.#redis.get(keys.archiveScan)) ?? "0";
    if (from === SCANNED_ALL) return;
    const [next, found] = await this.#redis.scan(from, "MATCH", keys.match("*"), "COUNT", 1000);
    const scored = found.flatMap((key) => [now, key.slice(keys.match("").length)]);
    if (found.length > 0) await this.#redis.zadd(keys.unpacked, "NX", ...scored);
    await this.#redis.set(keys.archiveScan, next === "0" ? SCANNED_ALL : next);
  }

  unpackedBy(time: number, count: number): Promise<string[]> {
    return this.#redis.zrangebyscore(keys.unpacked, "-inf", time, "LIMIT", 0, count);
  }

  packedAndEndedBy(time: number, count: number): Promise<string[]> {
    return this.#redis.zrangebyscore(keys.packed, "-inf", time, "LIMIT", 0, count);
  }

  async postpone(id: string, until: number): Promise<void> {
    await this.#redis.multi().zadd(keys.unpacked, until, id).zrem(keys.packed, id).exec();
  }

  /** For a match that is gone, or is not over and so will queue itself. */
  async pass(id: string, stored: Stored | undefined): Promise<void> {
    if (stored) await this.#rewrite(keys.match(id), stored.revision, ...wordsOf([["ZREM", keys.unpacked, id]]));
    else await this.#redis.multi().zrem(keys.unpacked, id).zrem(keys.packed, id).exec();
  }

  /** It still owes somebody a message, or has yet to count in the standings. */
  async hasLooseEnds({ id, guildId, posted }: Match): Promise<boolean> {
    const found = await Promise.all([
      this.#redis.zscore(keys.unsettled, makePending({ guildId, matchId: id })),
      ...Object.keys(posted).map((recipient) => this.#redis.zscore(keys.owed, `${id}.${recipient}`)),
    ]);
    return found.some((score) => score !== null);
  }

  /** People's letters stay as they are, to be redacted or burnt one by one. An exhibition's are kept with it. */
  async pack({ match, revision }: Stored, endedAt: number): Promise<void> {
    const { id } = match;
    const record = await this.#redis.hget(keys.match(id), "record");
    if (!record) return;
    const writes: Write[] = [
      ["HSET", keys.match(id), "record", await pack(unpack(record))],
      ["DEL", keys.cards(id), keys.spentByMatch(id)],
      ["ZREM", keys.unpacked, id],
      ["ZADD", keys.packed, endedAt, id],
    ];
    for (const list of [keys.history(id), ...(match.terms.exhibition ? mailboxKeys(match) : [])]) {
      const records = (await this.#redis.lrange(list, 0, -1)).flatMap(unpack);
      if (records.length > 0) writes.push(["DEL", list], ["RPUSH", list, await pack(records)]);
    }
    await this.#rewrite(keys.match(id), revision, ...wordsOf(writes));
  }

  /** With every index that leads to it. What it did to the standings stays. */
  async drop({ match, revision }: Stored): Promise<void> {
    const { id, channelId } = match;
    const people = namedIn(match);
    const sorted = [keys.unpacked, keys.packed, keys.due, keys.finales(channelId), ...people.map(keys.past)];
    const writes: Write[] = [
      ["DEL", keys.match(id), keys.history(id), keys.cards(id), keys.spentByMatch(id), ...mailboxKeys(match)],
      ...sorted.map((set) => ["ZREM", set, id]),
      ...[keys.shelved, ...people.map(keys.named)].map((set) => ["SREM", set, id]),
    ];
    await this.#drop(
      keys.match(id),
      keys.channel(channelId),
      keys.finales(channelId),
      revision,
      id,
      ...wordsOf(writes),
    );
  }
}
