import type { HonoRequest } from "hono";
import type { Upload } from "./posts.ts";
import { Breach, invalid } from "./refusal.ts";
import { FILE_LIMIT } from "./rules/messages.ts";

const REQUEST_LIMIT = 25 * 1024 * 1024;

export interface Payload {
  body: unknown;
  uploads: Upload[];
}

export async function readPayload(request: HonoRequest): Promise<Payload> {
  if (!request.header("content-type")?.startsWith("multipart/form-data")) {
    return { body: readJson(await request.text()), uploads: [] };
  }
  if ((await request.arrayBuffer()).byteLength > REQUEST_LIMIT)
    throw new Breach(413, 40005, "Request entity too large");
  const form = await request.formData().catch(() => Promise.reject(invalid("the multipart body cannot be read")));
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    if (typeof file === "string") continue;
    if (file.size > FILE_LIMIT) throw new Breach(400, 50045, "File uploaded exceeds the maximum size");
    uploads.push({ slot: field.replace(/\D/g, ""), name: file.name, data: Buffer.from(await file.arrayBuffer()) });
  }
  if (uploads.length > 10) throw new Breach(400, 30015, "Maximum number of attachments in a message reached (10)");
  return { body: readJson(String(form.get("payload_json") ?? "{}")), uploads };
}

function readJson(source: string): unknown {
  try {
    return source === "" ? undefined : JSON.parse(source);
  } catch {
    throw new Breach(400, 50109, "The request body contains invalid JSON");
  }
}
