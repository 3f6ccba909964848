import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { connectRedis } from "../src/store/connect.ts";
import { QUEUE_PREFIX } from "../src/store/keys.ts";
import { startPrivateRedis } from "../src/store/private-redis.ts";

const EMPTY = `for _, key in ipairs(redis.call("KEYS", ARGV[1])) do redis.call("DEL", key) end`;

/** A real Redis with the documented durability, on files of its own, that can be killed and frozen. */
export class Database {
  url = "";
  /** A new one after each start. */
  client!: Redis;
  readonly #dir: string;
  #pid: number | undefined;

  constructor(dir: string) {
    this.#dir = dir;
  }

  async start(): Promise<void> {
    this.url = (await startPrivateRedis(this.#dir)).url;
    this.client = await connectRedis(this.url);
    this.#pid = Number(/process_id:(\d+)/.exec(await this.client.info("server"))?.[1]);
  }

  /** False once it is gone. */
  signal(signal: NodeJS.Signals | 0): boolean {
    try {
      return this.#pid !== undefined && process.kill(this.#pid, signal);
    } catch {
      return false;
    }
  }

  async kill(): Promise<void> {
    this.signal("SIGKILL");
    this.client?.disconnect();
    while (this.signal(0)) await sleep(5);
    this.#pid = undefined;
  }

  /** Every job, waiting, delayed or at work, and all else that BullMQ knows. */
  async emptyQueues(): Promise<void> {
    await this.client.eval(EMPTY, 0, `${QUEUE_PREFIX}*`);
  }
}
