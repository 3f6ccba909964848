import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import {
  type CommunityRecord,
  dossierIn,
  forgetIn,
  type Kind,
  kindOf,
  namedBy,
  type RecordId,
  type Records,
} from "../community/kinds.ts";
import { type League, leagueSchema } from "../community/league/league.ts";
import { queueSchema } from "../community/queue/queue.ts";
import { seasonsSchema } from "../community/seasons.ts";
import { gameNamed } from "../games/registry.ts";
import { ok, type Result } from "../games/result.ts";
import { keys } from "./keys.ts";
import type { Personal } from "./people/personal.ts";
import { defineFormat, type Format, unlessUnreadable } from "./records.ts";
import { defineScript, type Script, type Write, wordsOf, writesFrom } from "./script.ts";

const FORMATS: { [K in Kind]: Format<Records[K]> } = {
  queue: defineFormat("queue", queueSchema),
  league: defineFormat("league", leagueSchema, ({ setup }) => {
    setup.options = gameNamed(setup.game).schemas.options.parse(setup.options);
  }),
  seasons: defineFormat("seasons", seasonsSchema),
};

// Both are long overdue, so the sweep brings back a job that is killed. A record that is stirred while a job has it
// stays due when that job is done, since the job may have looked too early.
const STIRRED = 0;
const IN_HAND = 1;

/** For the commit of anything that a record should look at. */
export const stir = (id: string): Write => ["ZADD", keys.communityDue, STIRRED, id];

const COMMIT = `
  if (redis.call("HGET", KEYS[1], "revision") or "") ~= ARGV[1] then return 0 end
  ${writesFrom(2)}
  return 1`;

// ARGV: the record's id, and the time.
const TAKE = `
  local due = redis.call("ZSCORE", KEYS[1], ARGV[1])
  if not due or tonumber(due) > tonumber(ARGV[2]) then return 0 end
  redis.call("ZADD", KEYS[1], ${IN_HAND}, ARGV[1])
  return 1`;

// ARGV: the record's id, and when it is next due, if ever.
const REST = `
  if tonumber(redis.call("ZSCORE", KEYS[1], ARGV[1])) ~= ${IN_HAND} then return 0 end
  if ARGV[2] == "" then redis.call("ZREM", KEYS[1], ARGV[1]) else redis.call("ZADD", KEYS[1], ARGV[2], ARGV[1]) end
  return 1`;

/** The sets that hold a record's id. */
const setsOf = (record: CommunityRecord | undefined): string[] =>
  record
    ? [...namedBy(record).map(keys.communityOf), ...(record.kind === "league" ? [keys.leagues(record.guildId)] : [])]
    : [];

export interface Editing<R> {
  /** The record to begin with, if none is stored. */
  fresh?: R;
  /** It is the record's own job that edits, so no other is called for. */
  byJob?: boolean;
  /** It is deleted if this holds after the edit. */
  isSpent?(record: R): boolean;
}

/** Queues, leagues and seasons, and when each is next due. */
export class Community implements Personal {
  readonly #redis: Redis;
  readonly #commit: Script;
  readonly #take: Script;
  readonly #rest: Script;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#commit = defineScript(redis, "commitCommunity", 1, COMMIT);
    this.#take = defineScript(redis, "takeCommunity", 1, TAKE);
    this.#rest = defineScript(redis, "restCommunity", 1, REST);
  }

  async load<K extends Kind>(id: RecordId<K>): Promise<Records[K] | undefined> {
    const text = await this.#redis.hget(keys.community(id), "record");
    return text ? FORMATS[kindOf(id) as K].parse(text) : undefined;
  }

  /**
   * Stores what `change` does to the record, all or nothing, and runs it again if another commit came first. A refusal
   * stores nothing. Undefined if there is no such record.
   */
  async edit<K extends Kind, T>(
    id: RecordId<K>,
    change: (record: Records[K]) => Result<T>,
    { fresh, byJob, isSpent }: Editing<Records[K]> = {},
  ): Promise<Result<T> | undefined> {
    const [key, format] = [keys.community(id), FORMATS[kindOf(id) as K]];
    // Each lost race means that another commit went through, so this cannot spin without progress.
    for (;;) {
      const { revision = "", record: text } = await this.#redis.hgetall(key);
      const record = text ? format.parse(text) : structuredClone(fresh);
      if (!record) return undefined;
      const [had, before] = [setsOf(text ? record : undefined), text && format.make(record)];
      const result = change(record);
      if (!result.ok) return result;
      const kept = isSpent?.(record) ? undefined : record;
      const [has, after] = [setsOf(kept), kept && format.make(kept)];
      if (after === before) return result;
      const writes: Write[] = [
        // Not a count, which would start again when a record is deleted and made anew.
        after ? ["HSET", key, "revision", randomUUID(), "record", after] : ["DEL", key],
        ...has.filter((set) => !had.includes(set)).map((set) => ["SADD", set, id]),
        ...had.filter((set) => !has.includes(set)).map((set) => ["SREM", set, id]),
        ...(byJob ? [] : [stir(id)]),
      ];
      if (await this.#commit(key, revision, ...wordsOf(writes))) return result;
    }
  }

  /** For the record's own job, whose changes are never refused, and call for no other job. */
  async advance<K extends Kind, T>(id: RecordId<K>, change: (record: Records[K]) => T): Promise<T | undefined> {
    const done = await this.edit(id, (record) => ok(change(record)), { byJob: true });
    return done?.ok ? done.value : undefined;
  }

  /** Oldest first. One that cannot be read is left out. */
  async leaguesIn(guildId: string): Promise<League[]> {
    const ids = (await this.#redis.smembers(keys.leagues(guildId))) as League["id"][];
    const leagues = await Promise.all(ids.map((id) => this.load(id).catch(unlessUnreadable)));
    return leagues.flatMap((league) => league ?? []).sort((a, b) => a.createdAt - b.createdAt);
  }

  async dueBy(time: number, count: number): Promise<RecordId[]> {
    return (await this.#redis.zrangebyscore(keys.communityDue, "-inf", time, "LIMIT", 0, count)) as RecordId[];
  }

  /** False if it is not due. Otherwise it stays due until `rest`. */
  async take(id: RecordId, now: number): Promise<boolean> {
    return (await this.#take(keys.communityDue, id, now)) === 1;
  }

  /** False if it has been stirred since it was taken, and so is still due. */
  async rest(id: RecordId, until: number | undefined): Promise<boolean> {
    return (await this.#rest(keys.communityDue, id, until ?? "")) === 1;
  }

  async naming(personId: string): Promise<RecordId[]> {
    return (await this.#redis.smembers(keys.communityOf(personId))).sort() as RecordId[];
  }

  /** Of those, the ones that can be read. */
  async recordsOf(personId: string): Promise<CommunityRecord[]> {
    const records = (await this.naming(personId)).map((id) => this.load(id).catch(unlessUnreadable));
    return (await Promise.all(records)).flatMap((record) => record ?? []);
  }

  async exportOf(personId: string): Promise<object[]> {
    const dossiers = (await this.naming(personId)).map(async (id) => {
      const record = await this.load(id).catch(unlessUnreadable);
      return record ? dossierIn(record, personId) : { unreadable: id };
    });
    return Promise.all(dossiers);
  }

  /** One that cannot be read stays among those `naming` them. */
  async erase(personId: string): Promise<void> {
    for (const id of await this.naming(personId))
      await this.edit(id, (record) => ok(forgetIn(record, personId))).catch(unlessUnreadable);
  }
}
