import { jsonSchema } from "./json-schema.ts";
import type { Operation } from "./operation.ts";
import { ABOUT, operations } from "./operations.ts";
import { problemSchema, STATUSES } from "./problem.ts";

const asJson = (schema: object): object => ({ "application/json": { schema } });

function describe({ name, method, description, input, output }: Operation): object {
  const taken = jsonSchema(input, "input");
  const parameters = Object.entries(taken.properties ?? {}).map(([parameter, schema]) => ({
    name: parameter,
    in: "query",
    required: taken.required?.includes(parameter) ?? false,
    schema,
  }));
  const codes = Object.entries(STATUSES).map(([code, status]) => `${code} (${status})`);
  return {
    operationId: name,
    description,
    ...(method === "get" ? { parameters } : { requestBody: { required: true, content: asJson(taken) } }),
    responses: {
      200: { description: "Done", content: asJson(jsonSchema(output, "output")) },
      default: { description: codes.join(", "), content: asJson({ $ref: "#/components/schemas/Problem" }) },
    },
  };
}

export function openApi(publicUrl: string): object {
  const paths: Record<string, object> = {};
  for (const operation of operations) {
    paths[operation.path] = { ...paths[operation.path], [operation.method]: describe(operation) };
  }
  return {
    openapi: "3.1.0",
    info: ABOUT,
    servers: [{ url: publicUrl }],
    security: [{ token: [] }],
    paths,
    components: {
      schemas: { Problem: jsonSchema(problemSchema, "output") },
      securitySchemes: { token: { type: "http", scheme: "bearer", description: "From /agent join in Discord" } },
    },
  };
}
