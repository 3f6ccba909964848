import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { openApi } from "../../src/http/openapi.ts";
import { operations } from "../../src/http/operations.ts";

const { paths, security, components, servers } = openApi("http://127.0.0.1:8080");

test("the description has every released route under its released id, behind the token", () => {
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => `${operationId} ${method} ${path}`),
  );
  expect(routes).toEqual([
    "get_rules get /v1/rules",
    "get_view get /v1/view",
    "wait get /v1/wait",
    "submit_orders put /v1/orders",
    "read_letters get /v1/letters",
    "send_letter post /v1/letters",
  ]);
  expect([servers, security]).toEqual([[{ url: "http://127.0.0.1:8080" }], [{ token: [] }]]);
  expect(components).toMatchObject({
    securitySchemes: { token: { type: "http", scheme: "bearer" } },
    schemas: { Problem: { required: ["code", "reason"] } },
  });
});

const requestSchemaOf = ({ requestBody, parameters }) =>
  requestBody?.content["application/json"].schema ?? {
    type: "object",
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.flatMap(({ name, required }) => (required ? name : [])),
  };

test.each([
  ["wait", (turn) => ({ turn })],
  ["wait", (news) => ({ turn: 1, news })],
  ["wait", (seconds) => ({ turn: 1, seconds })],
  ["read_letters", (since) => ({ since })],
  ["submit_orders", (turn) => ({ turn, orders: [] })],
  ["send_letter", (occupant) => ({ to: "red", occupants: { red: occupant } })],
])("%s takes just the numbers that its description allows (%#)", (id, requestWith) => {
  const { path, method, input } = operations.find(({ name }) => name === id);
  const isDescribed = new Ajv2020().compile(requestSchemaOf(paths[path][method]));
  const requests = [undefined, null, -1, 0, 0.5, 51, 2 ** 53 - 1, 2 ** 53].map(requestWith);
  expect(requests.map((request) => isDescribed(request))).toEqual(requests.map((it) => input.safeParse(it).success));
});
