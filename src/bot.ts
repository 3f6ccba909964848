import { REST } from "discord.js";
import type { Registry } from "./discord/command.ts";
import { DiscordCourier } from "./discord/courier.ts";
import { type Gateway, openGateway } from "./discord/gateway.ts";
import { printerFor } from "./discord/message.ts";
import { REQUESTS_A_SECOND, restOptions } from "./discord/rest.ts";
import { agentApi } from "./http/api.ts";
import { Queues } from "./jobs/queues.ts";
import { startWorkers } from "./jobs/workers.ts";
import type { LlmSettings } from "./llm/endpoint.ts";
import { ModelSeats } from "./llm/seats.ts";
import type { Log } from "./log.ts";
import { Pool } from "./pool/pool.ts";
import { Programs } from "./service/programs.ts";
import { Service } from "./service/service.ts";
import { Allowance } from "./store/allowance.ts";
import { Changes } from "./store/changes.ts";
import { connectRedis, patientRedis } from "./store/connect.ts";
import { type Store, storeOn } from "./store/store.ts";

export const ROLES = ["all", "gateway", "worker"] as const;
export type Role = (typeof ROLES)[number];

export interface BotPlan {
  token: string;
  apiUrl?: string;
  redisUrl: string;
  role: Role;
  registry: Registry;
  log: Log;
  llm?: LlmSettings;
  requestsASecond?: number;
  /** Where outside programs will reach `api`, which the caller serves. */
  publicUrl?: string;
  now?: () => number;
}

export interface Bot {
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
  publicUrl,
  now = Date.now,
}: BotPlan): Promise<Bot> {
  const closers: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    for (const close of closers.splice(0).reverse()) await close();
  };
  try {
    const redis = await connectRedis(redisUrl);
    closers.push(() => redis.disconnect());
    const store = storeOn(redis);
    const alarms = new Queues(redis, log, now);
    const pool = new Pool();
    closers.push(
      () => alarms.close(),
      () => pool.close(),
    );
    const service = new Service(store, alarms, now);
    const print = printerFor(pool, log);
    const options = restOptions(apiUrl, new Allowance(redis, requestsASecond));
    const { addresses } = store;

    const gateway =
      role === "worker"
        ? undefined
        : await openGateway(token, options, {
            service,
            addresses,
            mind: pool,
            models: llm?.models,
            publicUrl,
            registry,
            print,
            log,
          });
    if (role !== "gateway") {
      const connection = patientRedis(redisUrl);
      const rest = new REST(options).setToken(token);
      const courier = new DiscordCourier({ rest, read: service.read, addresses, print, log });
      const models = new ModelSeats(llm, { read: service.read, spending: store.spending, mind: pool, log, now });
      closers.push(
        () => connection.disconnect(),
        startWorkers({ connection, service, store, alarms, courier, mind: pool, models, log }),
      );
    }
    if (gateway) closers.push(gateway.close);
    let api: Bot["api"];
    if (publicUrl) {
      const subscriber = patientRedis(redisUrl);
      closers.push(() => subscriber.disconnect());
      api = agentApi({ service, programs: new Programs(store, new Changes(subscriber)), publicUrl, log });
    }
    return { service, store, ...(gateway && { gateway }), api, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
