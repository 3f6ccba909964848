import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { type Changes, watchChanges } from "./changes.ts";
import { type Gateway, openGateway } from "./gateway.ts";
import { DEFAULT_GUILD, guildNamed } from "./guilds.ts";
import { openInteractions } from "./interactions.ts";
import type { Limits } from "./rate-limits.ts";
import { type Interceptor, type LoggedRequest, restApp, type Violation } from "./rest.ts";
import { accountRoutes } from "./routes/account.ts";
import { channelRoutes } from "./routes/channel.ts";
import { guildRoutes } from "./routes/guild.ts";
import { interactionRoutes } from "./routes/interaction.ts";
import { loadOpenApi } from "./rules/openapi.ts";
import { type Scenery, sceneryFor } from "./scenery.ts";
import { newWorld, type Shelf, type Site, type World } from "./world.ts";

export type { Answer, Modal } from "./interactions.ts";
export type { Person } from "./person.ts";
export type { BotRequest, Fault } from "./rest.ts";
export { textOf } from "./rules/messages.ts";
export type { Attachment, GuildChannel, Message, World } from "./world.ts";

export interface StandInOptions {
  token?: string;
  port?: number;
  /** The path of Discord's OpenAPI file, against which every request is then checked too. */
  openApi?: string;
  /** The clock for the 3 s rule, tokens, nonces and time stamps. */
  now?: () => number;
  limits?: Limits;
  /** An earlier stand-in's `world`, to carry on from. */
  world?: World;
  files?: Shelf;
  /** Runs once a request has taken effect, and before the bot is told so. If it throws, the bot gets a 500. */
  save?(): void;
  /** The number of shards to recommend. */
  shards?: number;
  /** How long `until`, and a person who was told to wait, hold out. */
  patienceMs?: number;
  /** Bounds for long runs: the latest so many requests, and messages a channel, and whether to keep files' bytes. */
  keep?: { requests?: number; messages?: number; files?: boolean };
}

export interface StandIn extends Scenery, Pick<Changes, "onChange" | "until">, Pick<Gateway, "logins" | "connected"> {
  /** For discord.js's `rest.api`. */
  apiUrl: string;
  token: string;
  world: World;
  requests: LoggedRequest[];
  /** The requests that were refused as malformed, late or doubled. */
  violations: Violation[];
  /** Returns a function that removes the interceptor. */
  intercept(interceptor: Interceptor): () => void;
  dropGateway: Gateway["drop"];
  close(): Promise<void>;
}

/** Starts a stand-in for Discord's REST API and gateway, on loopback. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const { token = `stand-in.${randomUUID()}`, world = newWorld("Fogbound"), patienceMs = 20_000 } = options;
  const requests: LoggedRequest[] = [];
  const violations: Violation[] = [];
  const interceptors = new Set<Interceptor>();
  const clues = (): string =>
    [
      gateway.connected() ? "" : "\nThe bot is not connected.",
      ...violations.slice(-3).map((it) => `\nRefused ${it.method} ${it.route}: ${it.reason}`),
      `\nLatest requests: ${
        requests
          .slice(-5)
          .map((it) => `${it.method} ${it.route} ${it.status}`)
          .join(", ") || "none"
      }`,
    ].join("");
  const changes = watchChanges(patienceMs, clues);
  const site: Site = {
    world,
    files: options.files ?? new Map(),
    origin: "",
    keep: { messages: options.keep?.messages ?? Infinity, files: options.keep?.files ?? true },
    now: options.now ?? Date.now,
    dispatch: (...event) => gateway.dispatch(...event),
    changed: changes.changed,
  };
  const server = createServer({ keepAliveTimeout: 60_000 });
  const gateway = openGateway(server, site, token);
  const interactions = openInteractions(site, patienceMs, clues);
  const routes = [
    ...accountRoutes(site, gateway, options.shards ?? 1),
    ...channelRoutes(site),
    ...guildRoutes(site),
    ...interactionRoutes(site, interactions),
  ];
  const app = restApp(site, routes, {
    token,
    interceptors,
    save: options.save,
    limits: options.limits,
    checkOpenApi: options.openApi ? loadOpenApi(options.openApi, routes) : undefined,
    record(request, reason) {
      if (requests.push(request) > (options.keep?.requests ?? Infinity)) requests.shift();
      if (reason) violations.push({ ...request, reason });
      changes.changed();
    },
  });
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");
  site.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  guildNamed(site, DEFAULT_GUILD);

  return {
    ...sceneryFor(site, interactions),
    apiUrl: `${site.origin}/api`,
    token,
    world,
    requests,
    violations,
    logins: gateway.logins,
    connected: gateway.connected,
    dropGateway: gateway.drop,
    onChange: changes.onChange,
    until: changes.until,
    intercept(interceptor) {
      interceptors.add(interceptor);
      return () => interceptors.delete(interceptor);
    },
    async close() {
      changes.close();
      interactions.close();
      gateway.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
