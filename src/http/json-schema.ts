import { z } from "zod";

/** In JSON Schema 2020-12. OpenAPI 3.1 and MCP both read a schema so when it names no dialect. */
export function jsonSchema(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io, target: "draft-2020-12" });
  return rest;
}
