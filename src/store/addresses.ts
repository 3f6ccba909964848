import { randomBytes } from "node:crypto";
import type { Redis } from "ioredis";
import { z } from "zod";
import { DAY } from "../match/limits.ts";
import { keys, type Lane, matchIdOf } from "./keys.ts";
import { makeRecord, parseRecord } from "./records.ts";

const senderSchema = z.object({ matchId: z.string(), seat: z.string() });
export type Sender = z.infer<typeof senderSchema>;

const keptSchema = z.object({ command: z.string(), options: z.record(z.string(), z.string()) });
export type Kept = z.infer<typeof keptSchema>;

export type CardKind = "lobby" | "live";

/** Longer than the longest match. */
const SENDER_LIFE = 400 * DAY;
const KEPT_LIFE = 14 * DAY;

/** What ties Discord's channels, messages and half-finished questions to matches, so that a restart forgets none. */
export class Addresses {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async dmOf(personId: string): Promise<string | undefined> {
    return (await this.#redis.get(keys.dm(personId))) ?? undefined;
  }

  async setDm(personId: string, channelId: string): Promise<void> {
    await this.#redis.set(keys.dm(personId), channelId);
  }

  async card(lane: Lane, kind: CardKind): Promise<string | undefined> {
    return (await this.#redis.hget(keys.cards(matchIdOf(lane)), `${lane}.${kind}`)) ?? undefined;
  }

  async setCard(lane: Lane, kind: CardKind, messageId: string): Promise<void> {
    await this.#redis.hset(keys.cards(matchIdOf(lane)), `${lane}.${kind}`, messageId);
  }

  async senderOf(messageId: string): Promise<Sender | undefined> {
    const record = await this.#redis.get(keys.sender(messageId));
    return record ? parseRecord(senderSchema, record) : undefined;
  }

  async setSender(messageId: string, sender: Sender): Promise<void> {
    await this.#redis.set(keys.sender(messageId), makeRecord(sender), "PX", SENDER_LIFE);
  }

  async keep(personId: string, kept: Kept): Promise<string> {
    const id = randomBytes(6).toString("hex");
    await this.#redis.set(keys.kept(personId, id), makeRecord(kept), "PX", KEPT_LIFE);
    return id;
  }

  /** Once only, so that a button pressed twice runs it once. */
  async takeKept(personId: string, id: string): Promise<Kept | undefined> {
    const record = await this.#redis.getdel(keys.kept(personId, id));
    return record ? parseRecord(keptSchema, record) : undefined;
  }
}
