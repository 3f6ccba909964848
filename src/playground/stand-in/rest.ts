import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, Hono } from "hono";
import { readPayload } from "./payload.ts";
import { banned, type Limits, type Reply, rateLimiter, tooManyRequests } from "./rate-limits.ts";
import { Breach, invalid, Refusal } from "./refusal.ts";
import type { Route } from "./routes/route.ts";
import { snowflake } from "./rules/fields.ts";
import type { OpenApiCheck } from "./rules/openapi.ts";
import type { Site } from "./world.ts";

export interface BotRequest {
  method: string;
  /** Such as `/channels/{channel_id}/messages`. */
  route: string;
  channelId?: string;
  body: unknown;
  /** How many files it uploads. */
  files: number;
}

/** A status of 0 means that the request was left hanging. */
export type LoggedRequest = Omit<BotRequest, "body" | "files"> & {
  status: number;
  code?: number;
  at: number;
  injected?: true;
};
export type Violation = LoggedRequest & { reason: string };

/**
 * "hang" neither acts nor replies. "lose-reply" acts, then resets the connection, and discord.js sends again;
 * "cut-reply" acts, then closes it, and discord.js throws. `retryAfter` is in seconds. A 429 with `ban` is the
 * firewall's: a page with no rate-limit headers, and with no `Retry-After` unless one is given.
 */
export type Fault =
  { status: number; code?: number; retryAfter?: number; ban?: true } | "hang" | "lose-reply" | "cut-reply";
export type Interceptor = (request: BotRequest) => Fault | undefined | Promise<Fault | undefined>;

export interface RestSettings {
  token: string;
  limits?: Limits;
  checkOpenApi?: OpenApiCheck;
  interceptors: Set<Interceptor>;
  save?(): void;
  record(request: LoggedRequest, violation?: string): void;
}

type Env = { Bindings: HttpBindings };

export function restApp(site: Site, routes: Route[], settings: RestSettings): Hono<Env> {
  const limit = rateLimiter(settings.limits);
  // The client cannot know that these callbacks arrived, so sending them again is no fault of its own.
  const unconfirmed = new Set<string>();

  async function faultFor(request: BotRequest): Promise<Fault | undefined> {
    for (const interceptor of settings.interceptors) {
      const fault = await interceptor(request);
      if (fault) return fault;
    }
    return undefined;
  }

  async function serve(c: Context<Env>, route: Route): Promise<Response> {
    const params: Record<string, string> = c.req.param();
    const name = params.message_id === "@original" ? route.path.replace("{message_id}", "@original") : route.path;
    const seen = { method: route.method, route: name, channelId: params.channel_id };
    let reply: Reply = { status: 200 };
    let fault: Fault | undefined;
    let violation: string | undefined;
    try {
      const { body, uploads } = await readPayload(c.req);
      if (!/^\/(interactions|webhooks)\//.test(name)) {
        if (c.req.header("authorization") !== `Bot ${settings.token}`) throw new Refusal(401, 0, "401: Unauthorized");
        reply = limit(route.method, params.channel_id);
      }
      if (reply.status === 200) fault = await faultFor({ ...seen, body, files: uploads.length });
      if (fault === "hang") reply = { status: 0 };
      else if (typeof fault === "object") reply = injected(fault);
      else if (reply.status === 200) {
        checkIds(params);
        const act = route.accept(body);
        settings.checkOpenApi?.(route, body);
        const result = act({ params, query: c.req.query(), uploads });
        settings.save?.();
        reply = { ...reply, status: result === undefined ? 204 : 200, body: result };
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reply = { ...errorReply(error), headers: reply.headers };
      if (error instanceof Breach && !(error.code === 40060 && unconfirmed.has(c.req.path))) violation = error.message;
    }
    const outcome = { status: reply.status, code: reply.code, at: site.now() };
    settings.record({ ...seen, ...outcome, ...(fault && { injected: true }) }, violation);
    if (typeof fault !== "string") return respond(reply);
    if (fault !== "hang" && params.interaction_id) unconfirmed.add(c.req.path);
    if (fault === "lose-reply") c.env.incoming.socket.resetAndDestroy();
    if (fault === "cut-reply") c.env.incoming.socket.destroy();
    return RESPONSE_ALREADY_SENT;
  }

  const app = new Hono<Env>();
  for (const route of routes) {
    app.on(route.method, `/api/v10${route.path.replace(/\{(\w+)\}/g, ":$1")}`, (c) => serve(c, route));
  }
  app.get("/attachments/:id{[0-9]+}/:name", (c) => {
    const file = site.files.get(c.req.param("id"));
    if (file === undefined) return c.body(null, 404);
    return c.body(new Uint8Array(file), 200, { "Content-Type": "application/octet-stream" });
  });
  app.notFound((c) => {
    const refusal = new Breach(404, 0, "The stand-in has no such route");
    const route = c.req.path.replace("/api/v10", "");
    settings.record({ method: c.req.method, route, status: 404, code: 0, at: site.now() }, refusal.message);
    return respond(errorReply(refusal));
  });
  app.onError((error, c) => {
    // A client that was killed in mid-request is nobody's bug.
    if (c.env.incoming.complete) {
      const request = { method: c.req.method, route: c.req.path, status: 500, at: site.now() };
      settings.record(request, `The stand-in itself failed: ${error.stack}`);
    }
    return c.body(null, 500);
  });
  return app;
}

function checkIds(params: Record<string, string>): void {
  for (const [name, value] of Object.entries(params)) {
    const fits = !name.endsWith("_id") || value === "@original" || snowflake.safeParse(value).success;
    if (!fits) throw invalid(`${name} "${value}" is not an id`);
  }
}

function injected({ status, code = 0, retryAfter, ban }: Exclude<Fault, string>): Reply {
  if (ban) return banned(retryAfter);
  if (status !== 429) return errorReply({ status, code, message: "Injected fault" });
  const reply = tooManyRequests(retryAfter ?? 1, false);
  return code ? { ...reply, code, body: { ...(reply.body as object), code } } : reply;
}

function errorReply({ status, code, message }: Pick<Refusal, "status" | "code" | "message">): Reply {
  return { status, code, body: { message, code } };
}

function respond({ status, body, headers }: Reply): Response {
  if (body === undefined) return new Response(null, { status, headers });
  if (typeof body === "string") return new Response(body, { status, headers });
  return new Response(JSON.stringify(body), { status, headers: { ...headers, "Content-Type": "application/json" } });
}
