import { z } from "zod";
import { gameNamed } from "../games/registry.ts";
import { type Envelope, envelopeSchema } from "../match/effects.ts";
import { type Match, matchSchema } from "../match/match.ts";

export const FORMAT = 1;

const stampedSchema = z.object({ format: z.int(), data: z.unknown() });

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
function reading<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (error instanceof UnreadableRecord) throw error;
    if (error instanceof SyntaxError) throw new UnreadableRecord("A record is not valid JSON");
    const flaw = error instanceof z.ZodError ? `at "${error.issues[0]?.path.slice(0, 2).join(".")}"` : "in its game";
    throw new UnreadableRecord(`A record does not fit format ${FORMAT} ${flaw}`);
  }
}

export const parseRecord = <T>(schema: z.ZodType<T>, text: string): T =>
  reading(() => {
    const { format, data } = stampedSchema.parse(JSON.parse(text));
    if (format === FORMAT) return schema.parse(data);
    const writer = format > FORMAT ? "a newer" : "an older";
    throw new UnreadableRecord(
      `A record has format ${format}, from ${writer} release of Fogbound, and this one reads format ${FORMAT}`,
    );
  });

/** Before a write that does not otherwise read what it replaces. */
export function checkReplaceable(text: string | null): void {
  if (text) parseRecord(z.unknown(), text);
}

export const parseMatch = (text: string): Match =>
  reading(() => {
    const match = parseRecord(matchSchema, text);
    const { schemas } = gameNamed(match.game);
    match.options = schemas.options.parse(match.options);
    match.state = match.state === undefined ? undefined : schemas.state.parse(match.state);
    return match;
  });

export const parseEnvelope = (text: string): Envelope =>
  reading(() => {
    const envelope = parseRecord(envelopeSchema, text);
    const { post } = envelope;
    const { schemas } = gameNamed(("brief" in post ? post.brief : post).match.game);
    if ("brief" in post) post.brief.view = schemas.view.parse(post.brief.view);
    if (post.type === "notice") post.notice = schemas.notice.parse(post.notice);
    if (post.type === "recap") post.match.view = schemas.publicView.parse(post.match.view);
    return envelope;
  });
