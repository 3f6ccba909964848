import type { Redis } from "ioredis";
import type { ViewDelivery } from "../match/clock/unshown.ts";
import { isDirect } from "../match/direct.ts";
import type { Effect, Entry } from "../match/effects.ts";
import type { Letter } from "../match/letters/letter.ts";
import { isLive, type Match, peopleOf } from "../match/match.ts";
import { namedIn } from "../match/privacy/forgetting.ts";
import { awaited } from "../match/seats/programs.ts";
import { stir } from "./community.ts";
import { SWEEP_GRACE } from "./delivery/outbox.ts";
import { deliveriesIn, markField, markOf } from "./delivery/view-marks.ts";
import { keys, laneOf, makePending } from "./keys.ts";
import { talliesOf } from "./limits/tallies.ts";
import { PACKED_AFTER, unpack } from "./packing.ts";
import { entryFormat, envelopeFormat, letterFormat, matchFormat, parseMatch } from "./records.ts";
import { defineScript, type Script, type Write, wordsOf, writesFrom } from "./script.ts";
import { LIMIT_REACHED } from "./servers.ts";

export interface Stored {
  match: Match;
  /** 0 for a match that is not stored yet. */
  revision: number;
}

export interface Loaded extends Stored {
  deliveries: Record<string, ViewDelivery>;
}

export interface Commit {
  before: Stored;
  match: Match;
  effects: readonly Effect[];
  /** When the match next needs a job, if ever. */
  wakeAt: number | undefined;
  now: number;
}

const REMEMBERED = 16;

// KEYS: the match, its channel, its server's rules and its server's places.
// ARGV: the revision that was read, the match's id, the time, then the writes.
const COMMIT = `${LIMIT_REACHED}
  if (redis.call("HGET", KEYS[1], "revision") or "0") ~= ARGV[1] then return 0 end
  if ARGV[1] == "0" and redis.call("HEXISTS", KEYS[2], "live") == 1 then return 0 end
  if ARGV[1] == "0" and limitReached(KEYS[3], KEYS[4], ARGV[2], ARGV[3]) then return 0 end
  ${writesFrom(4)}
  return 1`;

function effectWrites(id: string, effect: Effect, now: number): Write[] {
  if (effect.type === "log") return [["RPUSH", keys.history(id), entryFormat.make(effect.entry)]];
  if (effect.type === "file") return [["RPUSH", keys.mailbox(id, effect.mailbox), letterFormat.make(effect.letter)]];
  if (effect.type === "burn") return [["DEL", ...effect.mailboxes.map((owner) => keys.mailbox(id, owner))]];
  const lane = laneOf(id, effect.envelope.to);
  const mark = markOf(effect.envelope, now);
  return [
    ...(mark ? [["HSET", keys.match(id), ...mark]] : []),
    ["RPUSH", keys.outbox(lane), envelopeFormat.make(effect.envelope)],
    ["ZADD", keys.owed, "NX", now + SWEEP_GRACE, lane],
  ];
}

const seated = (match: Match): string[] => (isLive(match) ? peopleOf(match).map(({ id }) => id) : []);

/** The sets that hold a match's id. */
const setsOf = (match: Match): string[] => [
  ...seated(match).map(keys.seats),
  ...namedIn(match).map(keys.named),
  ...talliesOf(match),
];

function membershipWrites({ before, match }: Commit): Write[] {
  const [had, has] = [before.revision === 0 ? [] : setsOf(before.match), setsOf(match)];
  return [
    ...has.filter((set) => !had.includes(set)).map((set) => ["SADD", set, match.id]),
    ...had.filter((set) => !has.includes(set)).map((set) => ["SREM", set, match.id]),
  ];
}

/** An opener follows its lobbies closely, and a running match only when it stops, goes on or ends. */
const isNewsToOpener = (before: Match, after: Match): boolean =>
  before.phase === "lobby" || before.phase !== after.phase || before.halt?.kind !== after.halt?.kind;

function indexWrites({ before, match, wakeAt, now }: Commit): Write[] {
  const { id } = match;
  const writes: Write[] = [wakeAt === undefined ? ["ZREM", keys.due, id] : ["ZADD", keys.due, wakeAt, id]];
  if (!isLive(match)) writes.push(["ZADD", keys.unpacked, now + PACKED_AFTER, id]);
  if (before.revision === 0) {
    // Matches in the DM hold no channel, so a person can have several.
    if (!isDirect(match)) writes.push(["HSET", keys.channel(match.channelId), "live", id, "last", id]);
    writes.push(["ZADD", keys.places(match.guildId), "+inf", id]);
  }
  if (match.openedBy && isNewsToOpener(before.match, match)) writes.push(stir(match.openedBy.id));
  // The first write has put it back among the due, if it needs a job at all.
  writes.push(["SREM", keys.shelved, id]);
  if (match.halt?.kind === "held") writes.push(["SADD", keys.held, id]);
  else if (before.match.halt?.kind === "held") writes.push(["SREM", keys.held, id]);
  if (isLive(before.match) && !isLive(match)) {
    writes.push(["HDEL", keys.channel(match.channelId), "live"], ["ZREM", keys.places(match.guildId), id]);
    for (const person of peopleOf(match)) writes.push(["ZADD", keys.past(person.id), now, id]);
  }
  if (before.match.phase === "playing" && !isLive(match)) {
    writes.push(["HDEL", keys.match(id), ...match.seats.map((seat) => markField(seat.id))]);
    if (!match.terms.lesson)
      writes.push(["ZADD", keys.unsettled, now, makePending({ guildId: match.guildId, matchId: id })]);
  }
  return writes;
}

/** The records of matches, and the indexes that lead to them. */
export class Matches {
  readonly #redis: Redis;
  readonly #commit: Script;
  /** A command reads its match and then changes it, so the same record often comes twice. Nobody writes to a loaded match. */
  readonly #lately: { record: string; match: Match }[] = [];

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#commit = defineScript(redis, "commitMatch", 4, COMMIT);
  }

  async load(id: string): Promise<Loaded | undefined> {
    const hash = await this.#redis.hgetall(keys.match(id));
    if (!hash.record) return undefined;
    return { match: this.#parse(hash.record), revision: Number(hash.revision), deliveries: deliveriesIn(hash) };
  }

  /** All or nothing. False when someone else committed first, or when a new match's channel is taken or its server full. */
  async commit(commit: Commit): Promise<boolean> {
    const { before, match, effects, now } = commit;
    const writes: Write[] = [
      ["HSET", keys.match(match.id), "revision", before.revision + 1, "record", matchFormat.make(match)],
      ...effects.flatMap((effect) => effectWrites(match.id, effect, now)),
      ...membershipWrites(commit),
      ...indexWrites(commit),
    ];
    const { id, channelId, guildId } = match;
    const guards = [keys.match(id), keys.channel(channelId), keys.server(guildId), keys.places(guildId)];
    if (!(await this.#commit(...guards, before.revision, id, now, ...wordsOf(writes)))) return false;
    // Outside the script, which must not fail for it: a wait that is never woken looks again when its time is up.
    if (awaited(match) !== awaited(before.match)) this.#redis.publish(keys.changes, match.id).catch(() => {});
    return true;
  }

  async isTaken(channelId: string): Promise<boolean> {
    return (await this.#redis.hexists(keys.channel(channelId), "live")) === 1;
  }

  /** The match that holds the channel, or else the last that did. */
  async lastIn(channelId: string): Promise<string | undefined> {
    return (await this.#redis.hget(keys.channel(channelId), "last")) ?? undefined;
  }

  async liveOf(personId: string): Promise<string[]> {
    return this.#redis.smembers(keys.seats(personId));
  }

  /** Newest first. */
  async pastOf(personId: string, count: number): Promise<string[]> {
    return this.#redis.zrevrange(keys.past(personId), 0, count - 1);
  }

  async dueBy(time: number, count: number): Promise<string[]> {
    return this.#redis.zrangebyscore(keys.due, "-inf", time, "LIMIT", 0, count);
  }

  /** Every match that has a wake-up to come. */
  async awaiting(): Promise<string[]> {
    return this.#redis.zrange(keys.due, "0", "-1");
  }

  async mailbox(id: string, owner: string): Promise<Letter[]> {
    return (await this.#redis.lrange(keys.mailbox(id, owner), 0, -1))
      .flatMap(unpack)
      .map((text) => letterFormat.parse(text));
  }

  async history(id: string): Promise<Entry[]> {
    return (await this.#redis.lrange(keys.history(id), 0, -1)).flatMap(unpack).map((text) => entryFormat.parse(text));
  }

  #parse(record: string): Match {
    const known = this.#lately.find((entry) => entry.record === record);
    if (known) return known.match;
    const match = parseMatch(unpack(record).join());
    if (this.#lately.unshift({ record, match }) > REMEMBERED) this.#lately.pop();
    return match;
  }
}
