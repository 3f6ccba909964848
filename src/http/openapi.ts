import { OpenApiGeneratorV31, type RouteConfig } from "@asteasolutions/zod-to-openapi";
import type { z } from "zod";
import type { Operation } from "./operation.ts";
import { ABOUT, operations } from "./operations.ts";
import { problemSchema, STATUSES } from "./problem.ts";

const asJson = (schema: z.ZodType) => ({ content: { "application/json": { schema } } });

const REFUSAL = {
  description: Object.entries(STATUSES)
    .map(([code, status]) => `${code} (${status})`)
    .join(", "),
  ...asJson(problemSchema.meta({ id: "Problem" })),
};

const routeOf = ({ name, method, path, description, input, output }: Operation): RouteConfig => ({
  method,
  path,
  operationId: name,
  description,
  request: method === "get" ? { query: input } : { body: { required: true, ...asJson(input) } },
  responses: { 200: { description: "Done", ...asJson(output) }, default: REFUSAL },
});

/** zod refuses a whole number past this bound, and the generator leaves that out. */
function withBound(_: string, value: { type?: unknown } | null): unknown {
  return value?.type === "integer" ? { maximum: Number.MAX_SAFE_INTEGER, ...value } : value;
}

export function openApi(publicUrl: string): object {
  const document = new OpenApiGeneratorV31([
    ...operations.map((operation) => ({ type: "route" as const, route: routeOf(operation) })),
    {
      type: "component",
      componentType: "securitySchemes",
      name: "token",
      component: { type: "http", scheme: "bearer", description: "From /agent join in Discord" },
    },
  ]).generateDocument({ openapi: "3.1.0", info: ABOUT, servers: [{ url: publicUrl }], security: [{ token: [] }] });
  return JSON.parse(JSON.stringify(document, withBound));
}
