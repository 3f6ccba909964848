import { setTimeout as sleep } from "node:timers/promises";
import { readRequestBody } from "@modelcontextprotocol/sdk/server/requestBody.js";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { Throttle } from "../service/throttle.ts";
import { MINUTE, SECOND } from "../time/units.ts";
import { BODY_BYTES, CALLS_A_MINUTE } from "./limits.ts";
import { malformed, perform, type Visit } from "./operation.ts";
import { operations } from "./operations.ts";
import { type ApiResult, BAD_TOKEN, done, fault, NO_TABLE, problem, responseTo } from "./problem.ts";

export interface ApiPlan extends Pick<Visit, "service" | "programs" | "log"> {
  publicUrl: string;
}

type Visited = { Variables: { visit: Visit } };

/** A good token never comes here, so that nobody can lock players out by sending bad ones. */
async function turnAway(badTokens: Throttle): Promise<Response> {
  const seconds = Math.ceil(badTokens.spend("anyone") / SECOND);
  if (seconds === 0) return responseTo(BAD_TOKEN);
  // Slows a program that retries in a loop and never reads the answer.
  await sleep(SECOND);
  const reason = "That token opens no seat, and too many such have come in a minute. Stop, and check it.";
  return responseTo(problem("rate_limited", reason, { "Retry-After": String(seconds) }));
}

function doorkeeper({ publicUrl, ...parts }: ApiPlan): MiddlewareHandler<Visited> {
  const waits = new Map<string, number>();
  const badTokens = new Throttle(parts.service.quotas.bot.badTokensAMinute, parts.service.now);
  const ownOrigin = new URL(publicUrl).origin;
  return async (c, next) => {
    const gone = c.req.raw.signal;
    const { origin = ownOrigin, authorization = "" } = c.req.header();
    // Never compared with Host, which a page that has pointed its own name at this server controls too.
    if (origin !== ownOrigin) return responseTo(problem("foreign_origin", "Other sites' pages may not call this."));
    const token = /^bearer\s+(\S+)$/i.exec(authorization)?.[1] ?? "";
    const admitted = await parts.programs.admit(token);
    if (!admitted && !(await parts.programs.awaitsTable(token))) return turnAway(badTokens);
    const seconds = Math.ceil((await parts.programs.countCall(token, CALLS_A_MINUTE, MINUTE)) / SECOND);
    if (seconds > 0) {
      const reason = `That is more than ${CALLS_A_MINUTE} calls in a minute. Try again in ${seconds} s, and use wait in place of polling.`;
      return responseTo(problem("rate_limited", reason, { "Retry-After": String(seconds) }));
    }
    if (!admitted) return responseTo(NO_TABLE);
    c.set("visit", { ...parts, waits, token, gone });
    await next();
    c.header("Cache-Control", "no-store");
    return undefined;
  };
}

async function bodyOf(c: Context): Promise<ApiResult<unknown>> {
  try {
    const body = await readRequestBody(c.req.raw, BODY_BYTES);
    if (body.tooLarge) return problem("too_large", `A request's body can be ${BODY_BYTES} bytes at most.`);
    return done(JSON.parse(body.text));
  } catch {
    return problem("malformed", "The body must be JSON.");
  }
}

/** With an exponent too, which is how Python writes a small fraction. */
const NUMBER = /^-?[\d.]+(e[+-]?\d+)?$/i;

/** Every parameter of a query is a number. Anything else stays text, for the schema to name. */
const queryOf = (c: Context): ApiResult<unknown> =>
  done(
    Object.fromEntries(Object.entries(c.req.query()).map(([name, text]) => [name, NUMBER.test(text) ? +text : text])),
  );

function wrongMethod(methods: string[]): Response {
  const Allow = methods.join(", ").toUpperCase();
  return responseTo(problem("wrong_method", `This address takes ${Allow}.`, { Allow }));
}

export const NOT_FOUND = problem("not_found", "There is nothing at this address: /openapi.json lists what there is.");

/** The agents' JSON API and MCP. It claims only its own paths, so it can be mounted beside others. */
export function agentApi(plan: ApiPlan): Hono<Visited> {
  const app = new Hono<Visited>().onError((error) => responseTo(fault(plan.log, error)));
  // Made when first asked for, since most bots never need its library.
  let description: object | undefined;
  app.get("/openapi.json", async (c) => {
    description ??= (await import("./openapi.ts")).openApi(plan.publicUrl);
    return c.json(description);
  });
  const door = doorkeeper(plan);
  app.use("/v1/*", door).use("/mcp", door);

  for (const operation of operations) {
    app.on(operation.method, operation.path, async (c) => {
      const given = operation.method === "get" ? queryOf(c) : await bodyOf(c);
      if (!given.ok) return responseTo(given);
      const input = operation.input.safeParse(given.value);
      const outcome = input.success ? await perform(operation, c.var.visit, input.data) : malformed(input.error);
      return outcome.ok ? c.json(outcome.value) : responseTo(outcome);
    });
  }
  app.all("/v1/*", (c) => {
    const methods = operations.flatMap(({ path, method }) => (path === c.req.path ? method : []));
    return methods.length > 0 ? wrongMethod(methods) : responseTo(NOT_FOUND);
  });

  app.post("/mcp", async (c) => {
    const body = await bodyOf(c);
    // Its library takes 12 MB, and most bots never need it.
    const { answerMcp } = await import("./mcp.ts");
    return body.ok ? answerMcp(c.var.visit, c.req.raw, body.value) : responseTo(body);
  });
  return app.all("/mcp", () => wrongMethod(["post"]));
}
