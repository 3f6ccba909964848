import { z } from "zod";
import { gameNamed } from "../games/registry.ts";
import { type Envelope, envelopeSchema } from "../match/effects.ts";
import { type Match, matchSchema } from "../match/match.ts";

export const FORMAT = 1;

const stampedSchema = z.object({ format: z.int(), data: z.unknown() });

const anything = z.unknown();

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** Every order and message parses a record or two, and a compiled schema does that several times as fast. */
function parse<T>(schema: z.ZodType<T>, data: unknown): T {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  return (compiled.get(schema) as z.ZodType<T>).parse(data);
}

export const makeRecord = (data: unknown): string => JSON.stringify({ format: FORMAT, data });

/** Trying again cannot help: it takes another release, or a backup. */
export class UnreadableRecord extends Error {
  override name = "UnreadableRecord";
}

/** For a `catch` that goes on without the record. */
export function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof UnreadableRecord)) throw error;
}

/** A parser's own error may quote the text around the flaw, which would put a letter or a seed in the log. */
function reading<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableRecord) throw error;
    if (error instanceof SyntaxError) throw new UnreadableRecord("A record is not valid JSON");
    const flaw = error instanceof z.ZodError ? `at "${error.issues[0]?.path.slice(0, 2).join(".")}"` : "in its game";
    throw new UnreadableRecord(`A record does not fit format ${FORMAT} ${flaw}`);
  }
}

export const parseRecord = <T>(schema: z.ZodType<T>, text: string): T =>
  reading(() => {
    const { format, data } = parse(stampedSchema, JSON.parse(text));
    if (format === FORMAT) return parse(schema, data);
    const writer = format > FORMAT ? "a newer" : "an older";
    throw new UnreadableRecord(
      `A record has format ${format}, from ${writer} release of Fogbound, and this one reads format ${FORMAT}`,
    );
  });

/** Before a write that does not otherwise read what it replaces. */
export function checkReplaceable(text: string | null): void {
  if (text) parseRecord(anything, text);
}

export const parseMatch = (text: string): Match =>
  reading(() => {
    const match = parseRecord(matchSchema, text);
    const { schemas } = gameNamed(match.game);
    match.options = parse(schemas.options, match.options);
    match.state = match.state === undefined ? undefined : parse(schemas.state, match.state);
    return match;
  });

export const parseEnvelope = (text: string): Envelope =>
  reading(() => {
    const envelope = parseRecord(envelopeSchema, text);
    const { post } = envelope;
    const { schemas } = gameNamed(("brief" in post ? post.brief : post).match.game);
    if ("brief" in post) post.brief.view = parse(schemas.view, post.brief.view);
    if (post.type === "notice") post.notice = parse(schemas.notice, post.notice);
    if (post.type === "recap") post.match.view = parse(schemas.publicView, post.match.view);
    return envelope;
  });
