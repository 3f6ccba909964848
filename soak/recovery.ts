import { setTimeout as sleep } from "node:timers/promises";
import type { StandIn } from "../src/playground/stand-in/stand-in.ts";
import { keys } from "../src/store/keys.ts";
import { RECOVERY_MS } from "./check.ts";
import type { Database } from "./database.ts";
import type { Recovery } from "./evidence.ts";
import type { Kind } from "./plan.ts";
import type { Wire } from "./wire.ts";

const POLL_MS = 100;

/** Times how long the messages that were owed at a restart take to move again. */
export class Stopwatch {
  readonly recoveries: Recovery[] = [];
  readonly #discord: StandIn;
  readonly #database: Database;
  readonly #wire: Wire;
  #interruptions = 0;

  constructor(discord: StandIn, database: Database, wire: Wire) {
    this.#discord = discord;
    this.#database = database;
    this.#wire = wire;
  }

  /** Another fault has stopped the flow, so a timing that has yet to miss its target says nothing. */
  interrupt(): void {
    this.#interruptions++;
  }

  /** A lane has moved once its message is tried or gone. One that the stand-in itself holds up is left out. */
  async time(after: Kind, since: number): Promise<void> {
    if (since < this.#wire.calm.lanesAt) return;
    const { client } = this.#database;
    const { lastTried, heldUntil } = this.#wire;
    const interruptions = this.#interruptions;
    const headOf = (lane: string): Promise<string | null> => client.lindex(keys.outbox(lane), 0);
    const channelOf = (lane: string): string => {
      const to = lane.slice(lane.indexOf(".") + 1);
      return this.#discord.world.people[to]?.dmId ?? to;
    };
    const waiting = new Map<string, string | null>();
    let ms: number | undefined;
    try {
      for (const lane of await client.zrange(keys.owed, "0", "-1")) {
        if ((heldUntil.get(channelOf(lane)) ?? 0) < since) waiting.set(lane, await headOf(lane));
      }
      while (waiting.size > 0 && interruptions === this.#interruptions) {
        await sleep(POLL_MS);
        for (const [lane, head] of waiting) {
          if ((lastTried.get(channelOf(lane)) ?? 0) > since || (await headOf(lane)) !== head) waiting.delete(lane);
        }
        ms = Date.now() - since;
      }
    } catch {
      // Redis was killed or frozen, which is an interruption too.
    }
    if (ms !== undefined && (waiting.size === 0 || ms > RECOVERY_MS)) this.recoveries.push({ after, ms });
  }
}
