import type { z } from "zod";
import type { Upload } from "../posts.ts";
import { parseBody } from "../refusal.ts";

export interface Call {
  params: Record<string, string>;
  query: Record<string, string>;
  uploads: Upload[];
}

export interface Route {
  method: string;
  /** Spelt as in Discord's OpenAPI file. */
  path: string;
  /** Checks the body and returns the act apart, so that other checks can come between. No result means 204. */
  accept(body: unknown): (call: Call) => unknown;
}

export function route(method: string, path: string, act: (call: Call) => unknown): Route {
  return { method, path, accept: () => act };
}

export function bodyRoute<T>(
  method: string,
  path: string,
  schema: z.ZodType<T>,
  act: (call: Call & { body: T }) => unknown,
): Route {
  return {
    method,
    path,
    accept(raw) {
      const body = parseBody(schema, raw);
      return (call) => act({ ...call, body });
    },
  };
}
