import { z } from "zod";
import type { Log } from "../log.ts";

export const STATUSES = {
  malformed: 400,
  bad_token: 401,
  foreign_origin: 403,
  not_found: 404,
  wrong_method: 405,
  stale_turn: 409,
  refused: 409,
  too_large: 413,
  rate_limited: 429,
  fault: 500,
  starting: 503,
  no_table: 503,
} as const;
type Code = keyof typeof STATUSES;

export const problemSchema = z.object({
  code: z.enum(Object.keys(STATUSES) as Code[]),
  reason: z.string().describe("What was wrong, and what to do"),
});

/** A request that is turned down, in a form that both the JSON API and MCP can tell. */
export type Problem = { ok: false; headers?: Record<string, string> } & z.infer<typeof problemSchema>;
export type ApiResult<T> = { ok: true; value: T } | Problem;

export const done = <T>(value: T): ApiResult<T> => ({ ok: true, value });

export const problem = (code: Code, reason: string, headers?: Problem["headers"]): Problem => ({
  ok: false,
  code,
  reason,
  headers,
});

/** One answer for every cause, so that it tells nothing of which matches exist. */
export const BAD_TOKEN = problem(
  "bad_token",
  'That opens no seat. Send "Authorization: Bearer TOKEN" with the latest token from /agent join in Discord.',
  { "WWW-Authenticate": "Bearer" },
);

export const NO_TABLE = problem("no_table", "Your league has no table for you yet. Try again shortly.", {
  "Retry-After": "5",
});

export function fault(log: Log, err: unknown): Problem {
  log.error({ err }, "an agent's request failed");
  return problem("fault", "Fogbound failed at that. Get the view to see what was saved, and try again.");
}

export const responseTo = ({ code, reason, headers }: Problem): Response =>
  Response.json({ code, reason }, { status: STATUSES[code], headers });
