import { z } from "zod";
import { gameNamed } from "../games/registry.ts";
import { type Envelope, envelopeSchema } from "../match/effects.ts";
import { type Match, matchSchema } from "../match/match.ts";

export const FORMAT = 1;

const stampedSchema = z.object({ format: z.int(), data: z.unknown() });

export const makeRecord = (data: unknown): string => JSON.stringify({ format: FORMAT, data });

/** The parser's own error quotes the text around the flaw, which would put a letter or a seed in the log. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("A record is not valid JSON");
  }
}

export function parseRecord<T>(schema: z.ZodType<T>, text: string): T {
  const { format, data } = stampedSchema.parse(parseJson(text));
  if (format !== FORMAT) throw new Error(`A record has format ${format}, and this version reads format ${FORMAT}`);
  return schema.parse(data);
}

export function parseMatch(text: string): Match {
  const match = parseRecord(matchSchema, text);
  const { schemas } = gameNamed(match.game);
  match.options = schemas.options.parse(match.options);
  match.state = match.state === undefined ? undefined : schemas.state.parse(match.state);
  return match;
}

export function parseEnvelope(text: string): Envelope {
  const envelope = parseRecord(envelopeSchema, text);
  const { post } = envelope;
  const { schemas } = gameNamed(("brief" in post ? post.brief : post).match.game);
  if ("brief" in post) post.brief.view = schemas.view.parse(post.brief.view);
  if (post.type === "notice") post.notice = schemas.notice.parse(post.notice);
  if (post.type === "recap") post.match.view = schemas.publicView.parse(post.match.view);
  return envelope;
}
