import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { type CallToolResult, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { z } from "zod";
import { perform, type Visit } from "./operation.ts";
import { ABOUT, operations } from "./operations.ts";
import { type ApiResult, problem, responseTo } from "./problem.ts";

/** Shared, or each request would build its own. */
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** In JSON Schema 2020-12, which is how MCP reads a schema that names no dialect. */
function jsonSchema(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io, target: "draft-2020-12" });
  return rest;
}

/** In place of the SDK's own list, whose schemas are in draft-07, which some clients refuse. */
const tools = operations.map(({ name, method, description, input, output }) => ({
  name,
  description,
  inputSchema: jsonSchema(input, "input"),
  outputSchema: jsonSchema(output, "output"),
  annotations: { readOnlyHint: method === "get", destructiveHint: false, openWorldHint: false },
}));

function resultOf(outcome: ApiResult<Record<string, unknown>>): CallToolResult {
  const told = outcome.ok ? outcome.value : { code: outcome.code, reason: outcome.reason };
  const content = [{ type: "text" as const, text: JSON.stringify(told) }];
  return outcome.ok ? { content, structuredContent: outcome.value } : { content, isError: true };
}

/** A server for this request alone: with no sessions, any process can answer, and a restart breaks no client. */
export async function answerMcp(visit: Visit, request: Request, parsedBody: unknown): Promise<Response> {
  // A batch would be many calls for the price of one, and MCP has dropped them.
  if (Array.isArray(parsedBody)) return responseTo(problem("malformed", "Send one message a request, not a batch."));
  const server = new McpServer(
    { name: "fogbound", version: ABOUT.version },
    { instructions: ABOUT.description, jsonSchemaValidator },
  );
  for (const operation of operations) {
    const { name, input, output } = operation;
    server.registerTool(name, { inputSchema: input, outputSchema: output }, async (given) =>
      resultOf(await perform(operation, visit, given)),
    );
  }
  server.server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  try {
    return await transport.handleRequest(request, { parsedBody });
  } finally {
    await server.close();
  }
}
