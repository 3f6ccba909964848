import type { Redis } from "ioredis";
import { type Rivalry, rivalrySchema } from "../../ratings/rivalry.ts";
import { keys } from "../keys.ts";
import { defineFormat } from "../records.ts";
import type { Rewrite } from "./ladders.ts";
import type { Personal } from "./personal.ts";

const rivalryFormat = defineFormat("rivalry", rivalrySchema);

/** Each person's dealings with computers. They are written only by `Ladders.settle`, with a match's ratings. */
export class Rivalries implements Personal {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async of(personId: string, game: string): Promise<Rivalry | undefined> {
    const record = await this.#redis.hget(keys.rivalries(personId), game);
    return record ? rivalryFormat.parse(record) : undefined;
  }

  /** Writes nothing yet. */
  async rewrite(personId: string, game: string, update: (before?: Rivalry) => Rivalry): Promise<Rewrite> {
    const key = keys.rivalries(personId);
    const read = (await this.#redis.hget(key, game)) ?? "";
    return { key, field: game, read, record: rivalryFormat.make(update(read ? rivalryFormat.parse(read) : undefined)) };
  }

  /** By game. */
  async exportOf(personId: string): Promise<Record<string, Rivalry>> {
    const records = Object.entries(await this.#redis.hgetall(keys.rivalries(personId)));
    return Object.fromEntries(records.map(([game, record]) => [game, rivalryFormat.parse(record)]));
  }

  async erase(personId: string): Promise<void> {
    await this.#redis.del(keys.rivalries(personId));
  }
}
