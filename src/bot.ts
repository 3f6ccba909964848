import { setTimeout as sleep } from "node:timers/promises";
import { REST } from "discord.js";
import { Registry as Metrics, register } from "prom-client";
import type { Registry } from "./discord/interactions/command.ts";
import { printerFor } from "./discord/message.ts";
import { DiscordCourier } from "./discord/transport/courier.ts";
import { type Gateway, openGateway } from "./discord/transport/gateway.ts";
import { DiscordGuilds } from "./discord/transport/guilds.ts";
import { forgettingFarLimits, forWorker, REQUESTS_A_SECOND, restOptions } from "./discord/transport/rest.ts";
import { agentApi } from "./http/api.ts";
import type { Monitored } from "./http/monitor.ts";
import { Queues } from "./jobs/queues.ts";
import { startWorkers } from "./jobs/workers.ts";
import type { LlmSettings } from "./llm/endpoint.ts";
import { ModelSeats } from "./llm/seats.ts";
import type { Log } from "./log.ts";
import { refuseHalfRestored } from "./ops/backup.ts";
import { gauges } from "./ops/gauges.ts";
import { ailments } from "./ops/health.ts";
import { Meters } from "./ops/meters.ts";
import { Pool } from "./pool/pool.ts";
import { Programs } from "./service/programs.ts";
import type { Quotas } from "./service/quotas.ts";
import { Service } from "./service/service.ts";
import { Changes } from "./store/changes.ts";
import { followClock } from "./store/clock.ts";
import { complaintAbout, connectRedis, isRedisAway, patientRedis } from "./store/connect.ts";
import { RateLimiter } from "./store/limits/rate-limiter.ts";
import { type Store, storeOn } from "./store/store.ts";

/** Docker kills after 10 s. What is unfinished by then is still in Redis, and the next process does it. */
const DRAIN_MS = 7000;

export const ROLES = ["all", "gateway", "worker"] as const;
export type Role = (typeof ROLES)[number];

/** What the operator allows. Each has a usual value. */
export interface Allowances {
  quotas?: Quotas;
  thinkingMs?: number;
  /** From its end. Without it, a match is kept for ever. */
  keepMatchesMs?: number;
}

export interface BotPlan extends Allowances {
  token: string;
  apiUrl?: string;
  redisUrl: string;
  role: Role;
  registry: Registry;
  log: Log;
  llm?: LlmSettings;
  requestsASecond?: number;
  /** False sends every message in words alone. */
  pictures?: boolean;
  /** Where outside programs will reach `api`, which the caller serves. */
  publicUrl?: string;
  /** Without one, it follows Redis's. */
  now?: () => number;
  /** Each match's seed, for a run that must repeat. Without it they are random, as a real match's must be. */
  newSeed?: () => string;
  /** How long the heartbeat may be silent before that is downtime. */
  silenceMs?: number;
  /** The rest between sweeps, which is also how overdue a match must be for the sweep to wake it. */
  sweepEveryMs?: number;
  /** Threads that outlive this bot, and that the caller closes. Without them it has its own. */
  pool?: Pool;
  /** Gives up a start that is still waiting for Discord. */
  stopping?: AbortSignal;
}

export interface Bot extends Monitored {
  service: Service;
  store: Store;
  /** Absent in a worker. */
  gateway?: Gateway;
  /** Absent without a `publicUrl`. */
  api?: ReturnType<typeof agentApi>;
  /** Finishes what is in hand first. */
  stop(): Promise<void>;
}

/** Puts the parts together, for the command line, the playground and the tests alike. */
export async function startBot({
  token,
  apiUrl,
  redisUrl,
  role,
  registry,
  log,
  llm,
  requestsASecond = REQUESTS_A_SECOND,
  pictures,
  publicUrl,
  now: givenClock,
  silenceMs,
  sweepEveryMs,
  pool: sharedPool,
  stopping,
  quotas,
  newSeed,
  thinkingMs,
  keepMatchesMs,
}: BotPlan): Promise<Bot> {
  const closers: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    const late = sleep(DRAIN_MS, undefined, { ref: false });
    for (const close of closers.splice(0).reverse()) {
      const closed = (async () => close())().catch((err: unknown) => log.warn({ err }, "a part did not stop cleanly"));
      await Promise.race([closed, late]);
    }
  };
  try {
    const redis = await connectRedis(redisUrl);
    closers.push(() => redis.disconnect());
    await refuseHalfRestored(redis);
    const closing = new AbortController();
    closers.push(() => closing.abort());
    const now = givenClock ?? (await followClock(redis, closing.signal));
    const store = storeOn(redis, silenceMs);
    const alarms = new Queues(redis, log, now);
    const pool = sharedPool ?? new Pool({ timeoutMs: thinkingMs, log });
    closers.push(
      () => alarms.close(),
      () => sharedPool || pool.close(),
    );
    // A queue whose first command fails stays broken for good, so that has to fail the start.
    await alarms.depths();
    const meters = new Meters();
    const service = new Service(store, alarms, now, (late) => meters.turn(late), quotas, newSeed);
    const print = printerFor(pool, log, pictures);
    const options = restOptions(apiUrl, new RateLimiter(redis, requestsASecond), meters, log);
    const { addresses } = store;

    // First, so that owed messages need not wait for the login.
    if (role !== "gateway") {
      await store.faults.unshelve(now());
      const connection = patientRedis(redisUrl);
      const rest = forgettingFarLimits(new REST(forWorker(options))).setToken(token);
      const courier = meters.counting(new DiscordCourier({ rest, read: service.read, addresses, print, log }));
      const models = new ModelSeats(llm, { read: service.read, spending: store.spending, agentRunner: pool, log, now });
      closers.push(
        () => connection.disconnect(),
        startWorkers({
          connection,
          service,
          store,
          alarms,
          courier,
          guilds: new DiscordGuilds({ rest, service, addresses, print, log }),
          agentRunner: pool,
          models,
          log,
          sweepEveryMs,
          keepMatchesMs,
        }),
      );
    }
    const deps = {
      service,
      addresses,
      agentRunner: pool,
      historian: pool,
      models: llm?.models,
      publicUrl,
      registry,
      print,
      pictures,
      log,
      meters,
    };
    const gateway = role === "worker" ? undefined : await openGateway(token, options, deps, store, stopping);
    if (gateway) closers.push(gateway.close);
    let api: Bot["api"];
    if (publicUrl) {
      const subscriber = patientRedis(redisUrl);
      closers.push(() => subscriber.disconnect());
      api = agentApi({ service, programs: new Programs(store, new Changes(subscriber), now), publicUrl, log });
    }
    return {
      service,
      store,
      ...(gateway && { gateway }),
      api,
      stop,
      ailments: () => ailments(store.heartbeat, gateway, store.outbox),
      metrics: async () => Metrics.merge([register, meters.registry, await gauges(store, alarms)]),
    };
  } catch (error) {
    await stop();
    throw isRedisAway(error) ? complaintAbout(redisUrl, error as Error) : error;
  }
}
