import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import type { Log } from "../log.ts";
import type { Alarms } from "../service/committer.ts";
import type { Service } from "../service/service.ts";
import type { Store } from "../store/store.ts";
import { type Courier, drainLane } from "./delivery.ts";
import { QUEUE_PREFIX, type QueueName, type Wake } from "./queues.ts";
import { SWEEP_EVERY, sweep } from "./sweep.ts";
import { type Mind, type Models, playComputers, playModels } from "./thinking.ts";

export interface Workshop {
  connection: Redis;
  service: Service;
  store: Store;
  alarms: Alarms;
  courier: Courier;
  mind: Mind;
  models: Models;
  log: Log;
}

// BullMQ's defaults leave a killed worker's job for 30 s or more. A job that runs twice does no harm, so be quick.
const RECOVERY = { lockDuration: 4000, stalledInterval: 1500, maxStalledCount: Number.MAX_SAFE_INTEGER };

/** Starts the workers and the sweep. Gives the function that stops them, once the jobs at hand are done. */
export function startWorkers({
  connection,
  service,
  store,
  alarms,
  courier,
  mind,
  models,
  log,
}: Workshop): () => Promise<void> {
  const work = (queue: QueueName, concurrency: number, run: (id: string) => Promise<unknown>): Worker<Wake> =>
    new Worker<Wake>(
      queue,
      async ({ data: { id } }) => {
        await run(id).catch((err: unknown) => log.error({ err, queue, id }, "a job failed"));
      },
      { connection, prefix: QUEUE_PREFIX, concurrency, ...RECOVERY },
    ).on("error", (err) => log.debug({ err, queue }, "worker error"));

  const stopping = new AbortController();
  const workers = [
    work("deadlines", 8, (id) => service.apply(id, { type: "tick" })),
    work("thinking", 8, (id) => playComputers(service, mind, alarms, id)),
    work("models", 16, (id) => playModels(service, models, stopping.signal, id)),
    work("deliveries", 32, (lane) => drainLane(service, store.outbox, courier, lane)),
  ];

  const sweeping = (async (): Promise<void> => {
    while (!stopping.signal.aborted) {
      await sweep(service, store, alarms).catch((err: unknown) => log.warn({ err }, "the sweep failed"));
      await sleep(SWEEP_EVERY, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  })();

  return async () => {
    stopping.abort();
    await Promise.all([sweeping, ...workers.map((worker) => worker.close())]);
  };
}
