import { EventEmitter } from "node:events";
import type { Redis } from "ioredis";
import { keys } from "./keys.ts";

/** Hears of commits that concern a program, whichever process made them. Like a job, it only wakes. */
export class Changes {
  readonly #matches = new EventEmitter().setMaxListeners(0);

  /** Takes the connection over, since one that subscribes can do nothing else. */
  constructor(subscriber: Redis) {
    subscriber.on("message", (_, matchId: string) => this.#matches.emit(`match:${matchId}`));
    // What was published while the connection was away is lost, so everyone looks again.
    const wakeAll = (): void => {
      for (const name of this.#matches.eventNames()) this.#matches.emit(name);
    };
    subscriber.on("ready", () => subscriber.subscribe(keys.changes).then(wakeAll, () => {}));
  }

  /** Gives the function that ends the watch. */
  watch(matchId: string, wake: () => void): () => void {
    this.#matches.on(`match:${matchId}`, wake);
    return () => this.#matches.off(`match:${matchId}`, wake);
  }
}
