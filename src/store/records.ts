import { z } from "zod";
import { gameFor, gameNamed } from "../games/registry.ts";
import { type Entry, type Envelope, entrySchema, envelopeSchema } from "../match/effects.ts";
import { type Letter, letterSchema } from "../match/letters/letter.ts";
import { type Match, matchSchema } from "../match/match.ts";
import { isKnown, migrate, versionOf } from "../migrations/chain.ts";
import { RECORD_MIGRATIONS, type RecordKind } from "../migrations/records.ts";

const stampedSchema = z.object({ format: z.int(), data: z.unknown() });

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** Every order and message parses a record or two, and a compiled schema does that several times as fast. */
function parse<T>(schema: z.ZodType<T>, data: unknown): T {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  return (compiled.get(schema) as z.ZodType<T>).parse(data);
}

/** Trying again cannot help: it takes another release, or a backup. */
export class UnreadableRecord extends Error {
  override name = "UnreadableRecord";
}

/** For a `catch` that goes on without the record. */
export function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof UnreadableRecord)) throw error;
}

/** One kind of record: how it is written, and read in any version up to this release's. */
export interface Format<T> {
  make(data: T): string;
  /** Migrates what is older. It stays as it is in Redis until it is next written. */
  parse(text: string): T;
  /** Before a write that does not otherwise read what it replaces. */
  checkReplaceable(text: string | null): void;
}

/** `parseGame` checks the parts that belong to a game. */
export function defineFormat<T>(kind: RecordKind, schema: z.ZodType<T>, parseGame?: (record: T) => void): Format<T> {
  const chain = RECORD_MIGRATIONS[kind];
  const version = versionOf(chain);

  function open(text: string): z.infer<typeof stampedSchema> {
    const stamped = parse(stampedSchema, JSON.parse(text));
    if (isKnown(chain, stamped.format)) return stamped;
    const writer = stamped.format > version ? "a newer" : "no";
    throw new UnreadableRecord(
      `A record has format ${stamped.format}, from ${writer} release of Fogbound, and this one reads ${kind} records up to format ${version}`,
    );
  }

  /** A parser's own error may quote the text around the flaw, which would put a letter or a seed in the log. */
  function reading<R>(read: () => R): R {
    try {
      return read();
    } catch (error) {
      if (error instanceof UnreadableRecord) throw error;
      if (error instanceof SyntaxError) throw new UnreadableRecord("A record is not valid JSON");
      const flaw =
        error instanceof z.ZodError
          ? `at "${error.issues[0]?.path.slice(0, 2).join(".")}"`
          : "in its outline or its game";
      throw new UnreadableRecord(`A record does not fit ${kind} format ${version} ${flaw}`);
    }
  }

  return {
    make: (data) => JSON.stringify({ format: version, data }),
    parse: (text) =>
      reading(() => {
        const { format, data } = open(text);
        const record = parse(schema, migrate(chain, format, data));
        parseGame?.(record);
        return record;
      }),
    checkReplaceable(text) {
      if (text) reading(() => open(text));
    },
  };
}

export const matchFormat: Format<Match> = defineFormat("match", matchSchema, (match) => {
  const { schemas } = gameFor(match);
  match.options = parse(schemas.options, match.options);
  match.state = match.state === undefined ? undefined : parse(schemas.state, match.state);
});

export const entryFormat: Format<Entry> = defineFormat("entry", entrySchema);

export const letterFormat: Format<Letter> = defineFormat("letter", letterSchema);

export const envelopeFormat: Format<Envelope> = defineFormat("envelope", envelopeSchema, ({ post }) => {
  const { schemas } = gameNamed(("brief" in post ? post.brief : post).match.game);
  if ("brief" in post) post.brief.view = parse(schemas.view, post.brief.view);
  if (post.type === "notice") post.notice = parse(schemas.notice, post.notice);
  if (post.type === "recap") post.match.view = parse(schemas.publicView, post.match.view);
});

export const parseMatch = matchFormat.parse;
export const parseEnvelope = envelopeFormat.parse;
