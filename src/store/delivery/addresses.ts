import { randomBytes } from "node:crypto";
import type { Redis } from "ioredis";
import { z } from "zod";
import { DAY } from "../../time/units.ts";
import { keys, type Lane, matchIdOf } from "../keys.ts";
import type { Personal } from "../people/personal.ts";
import { defineFormat } from "../records.ts";
import { defineScript, type Script } from "../script.ts";

const addressSchema = z.object({ seat: z.string(), occupant: z.int().optional() });

const senderSchema = addressSchema.extend({
  matchId: z.string(),
  /** For a turn's message, which holds more than a letter: all its letters' writers, of whom `seat` is the first. */
  among: z.array(addressSchema).optional(),
});
export type Sender = z.infer<typeof senderSchema>;
const senderFormat = defineFormat("sender", senderSchema);

const keptSchema = z.object({ command: z.string(), options: z.record(z.string(), z.string()) });
export type Kept = z.infer<typeof keptSchema>;
const keptFormat = defineFormat("kept", keptSchema);

export type CardKind = "lobby" | "live";

/** Longer than the longest match. */
const SENDER_LIFE = 400 * DAY;
const KEPT_LIFE = 14 * DAY;

// A delivery that was in flight while its recipient's data was deleted must not bring their id back.
const WHILE_OWING = `if redis.call("EXISTS", KEYS[1]) == 1 then redis.call(ARGV[1], KEYS[2], unpack(ARGV, 2)) end`;

/** What ties Discord's channels, messages and half-finished questions to matches, so that a restart forgets none. */
export class Addresses implements Personal {
  readonly #redis: Redis;
  readonly #whileOwing: Script;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#whileOwing = defineScript(redis, "writeWhileOwing", 2, WHILE_OWING);
  }

  async dmOf(personId: string): Promise<string | undefined> {
    return (await this.#redis.get(keys.dm(personId))) ?? undefined;
  }

  async setDm(lane: Lane, personId: string, channelId: string): Promise<void> {
    await this.#whileOwing(keys.outbox(lane), keys.dm(personId), "SET", channelId);
  }

  async card(lane: Lane, kind: CardKind): Promise<string | undefined> {
    return (await this.#redis.hget(keys.cards(matchIdOf(lane)), `${lane}.${kind}`)) ?? undefined;
  }

  /** Newest first. */
  async finalesIn(channelId: string, count: number): Promise<string[]> {
    return this.#redis.zrevrange(keys.finales(channelId), 0, count - 1);
  }

  async addFinale(channelId: string, matchId: string, at: number): Promise<void> {
    await this.#redis.zadd(keys.finales(channelId), at, matchId);
  }

  async setCard(lane: Lane, kind: CardKind, messageId: string): Promise<void> {
    await this.#whileOwing(keys.outbox(lane), keys.cards(matchIdOf(lane)), "HSET", `${lane}.${kind}`, messageId);
  }

  async senderOf(messageId: string): Promise<Sender | undefined> {
    const record = await this.#redis.get(keys.sender(messageId));
    return record ? senderFormat.parse(record) : undefined;
  }

  async setSender(messageId: string, sender: Sender): Promise<void> {
    await this.#redis.set(keys.sender(messageId), senderFormat.make(sender), "PX", SENDER_LIFE);
  }

  async keep(personId: string, kept: Kept, id = randomBytes(6).toString("hex")): Promise<string> {
    await this.#redis.multi().sadd(keys.keptBy(personId), id).pexpire(keys.keptBy(personId), KEPT_LIFE).exec();
    await this.#redis.set(keys.kept(personId, id), keptFormat.make(kept), "PX", KEPT_LIFE);
    return id;
  }

  async readKept(personId: string, id: string): Promise<Kept | undefined> {
    const record = await this.#redis.get(keys.kept(personId, id));
    return record ? keptFormat.parse(record) : undefined;
  }

  /** Once only, so that a button pressed twice runs it once. */
  async takeKept(personId: string, id: string): Promise<Kept | undefined> {
    const record = await this.#redis.getdel(keys.kept(personId, id));
    await this.#redis.srem(keys.keptBy(personId), id);
    return record ? keptFormat.parse(record) : undefined;
  }

  async exportOf(personId: string): Promise<object> {
    const records = await Promise.all((await this.#keptKeys(personId)).map((key) => this.#redis.get(key)));
    const unfinishedCommands = records.flatMap((record) => (record ? keptFormat.parse(record) : []));
    return { dmChannelId: await this.dmOf(personId), unfinishedCommands };
  }

  async erase(personId: string): Promise<void> {
    await this.#redis.del(keys.dm(personId), keys.keptBy(personId), ...(await this.#keptKeys(personId)));
  }

  async #keptKeys(personId: string): Promise<string[]> {
    return (await this.#redis.smembers(keys.keptBy(personId))).map((id) => keys.kept(personId, id));
  }
}
