import { z } from "zod";
import type { OrderForm } from "../agents/guide.ts";
import type { Game } from "../games/game.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { LETTER_LENGTH } from "../match/limits.ts";

const NOTES_LENGTH = 1500;
const REASON_LENGTH = 200;
export const LETTERS_A_REPLY = 4;

/** Models overrun a length by a little all the time, and that is not worth another call. */
const upTo = (length: number): z.ZodType<string, string> =>
  z.string().transform((text) => [...text].slice(0, length).join(""));

export interface Reply {
  orders: string[];
  letters: { to: string; text: string; enclosure?: unknown }[];
  reason: string;
  notes?: string | undefined;
}

const replySchemaFor = (game: Game): z.ZodType<Reply> =>
  z.object({
    orders: z.array(z.string()),
    letters: z
      .array(
        z.object({
          to: z.string().trim().toLowerCase(),
          text: z.string().max(LETTER_LENGTH),
          enclosure: game.schemas.enclosure.nullish().transform((enclosure) => enclosure ?? undefined),
        }),
      )
      .max(LETTERS_A_REPLY)
      .default([]),
    reason: upTo(REASON_LENGTH),
    notes: upTo(NOTES_LENGTH).optional(),
  });

/** What a server is asked to hold the model to. It is stricter than `parseReply`, which serves those that cannot. */
export function constraintFor(game: Game, orders: OrderForm, addresses: readonly string[]): Record<string, unknown> {
  const letter = z.object({
    to: z.enum(addresses),
    text: z.string().max(LETTER_LENGTH),
    ...(game.enclose && { enclosure: game.schemas.enclosure.optional() }),
  });
  const reply = z.object({
    orders: z
      .array(z.string().regex(new RegExp(orders.pattern)))
      .min(orders.least)
      .max(orders.most),
    ...(addresses.length > 0 && { letters: z.array(letter).max(LETTERS_A_REPLY) }),
    reason: z.string().max(REASON_LENGTH),
    notes: z.string().max(NOTES_LENGTH).optional(),
  });
  const { $schema: _, ...schema } = z.toJSONSchema(reply, {
    // The prompt explains it, and some providers charge for a schema's words.
    override: ({ jsonSchema }) => delete jsonSchema.description,
  });
  return schema;
}

/** Models wrap their JSON in code fences, prose and thinking. Undefined if there is none. */
export function jsonIn(text: string): unknown {
  const answer = text.split("</think>").at(-1) ?? "";
  try {
    return JSON.parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}

export function parseReply(game: Game, text: string): Result<Reply> {
  const json = jsonIn(text);
  if (json === undefined) return refuse("That was not one JSON object.");
  const reply = replySchemaFor(game).safeParse(json);
  return reply.success ? ok(reply.data) : refuse(z.prettifyError(reply.error));
}
