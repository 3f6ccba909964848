import { type Client, Routes, Status } from "discord.js";
import type { Log } from "../../log.ts";
import type { Store } from "../../store/store.ts";
import { Banned } from "./ban.ts";

const PROBE_TIMEOUT_MS = 3000;
const TRUST_MS = 3000;

/** Tells Redis that players can reach the bot: every shard is connected, and Discord answers. */
export class GatewayHeartbeat {
  readonly #client: Client;
  readonly #store: Pick<Store, "heartbeat" | "outbox">;
  readonly #log: Log;
  #inDoubt = false;
  #trustedUntil = 0;

  constructor(client: Client, store: Pick<Store, "heartbeat" | "outbox">, log: Log) {
    this.#client = client;
    this.#store = store;
    this.#log = log;
  }

  get connected(): boolean {
    const { shards } = this.#client.ws;
    return shards.size > 0 && shards.every(({ status }) => status === Status.Ready);
  }

  /** A request has failed, so the next beat first asks whether Discord is there. */
  doubt(): void {
    this.#inDoubt = true;
  }

  async beat(): Promise<void> {
    if (!this.connected) return;
    try {
      if ((await this.#store.outbox.lanesFailing()) > 0) this.doubt();
      if (this.#inDoubt && performance.now() > this.#trustedUntil) {
        await this.#client.rest.get(Routes.user(), { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
        this.#inDoubt = false;
        this.#trustedUntil = performance.now() + TRUST_MS;
      }
      await this.#store.heartbeat.beat("gateway");
    } catch (err) {
      if (!(err instanceof Banned)) this.#log.warn({ err }, "a heartbeat was missed");
    }
  }
}
