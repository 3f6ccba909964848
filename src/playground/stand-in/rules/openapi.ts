import { readFileSync } from "node:fs";
import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import { z } from "zod";
import { Breach, invalid } from "../refusal.ts";
import type { Route } from "../routes/route.ts";

export type OpenApiCheck = (route: Route, body: unknown) => void;

const specFile = z.looseObject({ paths: z.record(z.string(), z.record(z.string(), z.unknown())) });
const withBody = z.object({ requestBody: z.object({}) });

/** Compiling takes most of a second, so a process does it once a file. */
const compiled = new Map<string, OpenApiCheck>();

/** Compiles every route at once: done on first use, it would eat into the bot's 3 seconds. */
export function loadOpenApi(file: string, routes: Route[]): OpenApiCheck {
  const known = compiled.get(file);
  if (known) return known;
  const spec = specFile.parse(JSON.parse(readFileSync(file, "utf8")));
  const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } });
  ajv.addSchema(spec, "discord");
  const validators = new Map<string, ValidateFunction>();
  for (const { method, path } of routes) {
    const operation = spec.paths[path]?.[method.toLowerCase()];
    if (!operation) continue;
    const pointer = `${encodeURIComponent(path.replaceAll("/", "~1"))}/${method.toLowerCase()}`;
    const $ref = `discord#/paths/${pointer}/requestBody/content/application~1json/schema`;
    validators.set(`${method} ${path}`, ajv.compile(withBody.safeParse(operation).success ? { $ref } : {}));
  }
  const check: OpenApiCheck = ({ method, path }, body) => {
    const validate = validators.get(`${method} ${path}`);
    if (!validate) throw new Breach(404, 0, "The OpenAPI file has no such route");
    if (!validate(body === undefined ? undefined : JSON.parse(JSON.stringify(body), asTheFileExpects))) {
      throw invalid(`against the OpenAPI file, ${ajv.errorsText(validate.errors?.slice(0, 8))}`);
    }
  };
  compiled.set(file, check);
  return check;
}

/** Discord takes both forms of these two fields; its OpenAPI file lists only one. */
function asTheFileExpects(key: string, value: unknown): unknown {
  if (key === "default_member_permissions" && typeof value === "string") return Number(value);
  if (key === "attachments" && Array.isArray(value)) return value.map((it) => ({ ...it, id: String(it.id) }));
  return value;
}
