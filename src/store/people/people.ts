import type { Redis } from "ioredis";
import { type Reminders, remindersSchema } from "../../match/match.ts";
import { keys } from "../keys.ts";
import { defineFormat } from "../records.ts";
import type { Personal } from "./personal.ts";

const remindersFormat = defineFormat("reminders", remindersSchema);

/** What a person has chosen for all their matches. */
export class People implements Personal {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async reminders(personId: string): Promise<Reminders | undefined> {
    const record = await this.#redis.get(keys.reminders(personId));
    return record ? remindersFormat.parse(record) : undefined;
  }

  async setReminders(personId: string, reminders: Reminders): Promise<void> {
    remindersFormat.checkReplaceable(await this.#redis.get(keys.reminders(personId)));
    await this.#redis.set(keys.reminders(personId), remindersFormat.make(reminders));
  }

  async exportOf(personId: string): Promise<object> {
    return { reminders: await this.reminders(personId) };
  }

  async erase(personId: string): Promise<void> {
    await this.#redis.del(keys.reminders(personId));
  }
}
