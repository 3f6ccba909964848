import { type RateLimiterOptions, Worker } from "bullmq";
import type { Redis } from "ioredis";
import type { RecordId } from "../community/kinds.ts";
import type { Log } from "../log.ts";
import { repeat } from "../repeat.ts";
import type { Alarms } from "../service/committer.ts";
import type { AgentRunner } from "../service/reader.ts";
import type { Service } from "../service/service.ts";
import { isRedisAway } from "../store/connect.ts";
import { BEAT_EVERY } from "../store/heartbeat.ts";
import { QUEUE_PREFIX } from "../store/keys.ts";
import { UnreadableRecord } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import type { Guilds } from "./community/guilds.ts";
import { tend } from "./community/tend.ts";
import { type Courier, drainLane } from "./delivery.ts";
import type { QueueName, Wake } from "./queues.ts";
import { applyRetention } from "./retention.ts";
import { sweep } from "./sweep.ts";
import { type Models, playComputers, playModels } from "./thinking.ts";

export interface WorkerDeps {
  connection: Redis;
  service: Service;
  store: Store;
  alarms: Alarms;
  courier: Courier;
  guilds: Guilds;
  agentRunner: AgentRunner;
  models: Models;
  log: Log;
  sweepEveryMs?: number;
  keepMatchesMs?: number;
}

// BullMQ's defaults leave a killed worker's job for 30 s or more. A job that runs twice does no harm, so be quick.
const RECOVERY = { lockDuration: 4000, stalledInterval: 1500, maxStalledCount: Number.MAX_SAFE_INTEGER };

/** Several times the turns that Discord lets us post. Resolving a burst any faster would only keep answers waiting. */
const PACES: Partial<Record<QueueName, RateLimiterOptions>> = { deadlines: { max: 4, duration: 100 } };

/** Starts the workers and the sweep. Gives the function that stops them, once the jobs at hand are done. */
export function startWorkers({
  connection,
  service,
  store,
  alarms,
  courier,
  guilds,
  agentRunner,
  models,
  log,
  sweepEveryMs = BEAT_EVERY,
  keepMatchesMs,
}: WorkerDeps): () => Promise<void> {
  const work = (queue: QueueName, concurrency: number, run: (id: string) => Promise<unknown>): Worker<Wake> =>
    new Worker<Wake>(
      queue,
      async ({ data: { id } }) => {
        await run(id).catch((err: unknown) =>
          log[isRedisAway(err) ? "warn" : "error"]({ err, queue, id }, "a job failed"),
        );
      },
      { connection, prefix: QUEUE_PREFIX, concurrency, limiter: PACES[queue], ...RECOVERY },
    ).on("error", (err) => log.debug({ err, queue }, "worker error"));

  /** The sweep brings a failed job back, until its match has failed too often in a row. */
  const workOnMatch = (queue: QueueName, concurrency: number, run: (id: string) => Promise<void>): Worker<Wake> =>
    work(queue, concurrency, async (id) => {
      try {
        await run(id);
      } catch (error) {
        const outcome = !isRedisAway(error) && (await service.supervisor.failed(queue, id));
        if (outcome) log.error({ id, outcome }, "a match keeps failing, and was stopped");
        throw error;
      }
      await store.faults.clear(queue, id);
    });

  const stopping = new AbortController();
  const workers = [
    // A tick is nearly all CPU, so more at once would end a burst no sooner, and would keep answers waiting.
    workOnMatch("deadlines", 2, async (id) => {
      const rulesVersion = await service.supervisor.tick(id);
      if (rulesVersion !== undefined)
        log.error({ id, rulesVersion }, "a match is held, since this release lacks its rules");
    }),
    // Far more than there are threads, so that it is the pool that chooses whose turn it is, and not the queue.
    workOnMatch("thinking", 128, (id) => playComputers(service, agentRunner, alarms, stopping.signal, id)),
    workOnMatch("models", 16, (id) => playModels(service, models, stopping.signal, id)),
    work("deliveries", 32, (lane) =>
      drainLane(service, store.outbox, courier, lane).catch(async (err: unknown) => {
        if (!(err instanceof UnreadableRecord)) throw err;
        if (await store.outbox.park(lane))
          log.error({ err, lane }, "a lane needs an unreadable record, and was parked");
      }),
    ),
    // They mostly wait for Discord, and one server has only a few, so no server can take every place.
    work("community", 64, (id) => tend({ service, store, alarms, guilds }, id as RecordId)),
  ];
  const sweeping = repeat(sweepEveryMs, stopping.signal, () =>
    sweep(service, store, alarms, sweepEveryMs).catch((err: unknown) => log.warn({ err }, "the sweep failed")),
  );
  // Apart from the sweep, which is the workers' heartbeat and must not wait for a backlog.
  const tidying = repeat(sweepEveryMs, stopping.signal, () =>
    applyRetention(store, service.now(), keepMatchesMs).catch((err: unknown) =>
      log.warn({ err }, "old matches were not tidied"),
    ),
  );

  return async () => {
    stopping.abort();
    await Promise.all([sweeping, tidying, ...workers.map((worker) => worker.close())]);
  };
}
