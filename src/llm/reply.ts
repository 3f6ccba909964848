import { z } from "zod";
import type { Game } from "../games/game.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { LETTER_LENGTH } from "../match/limits.ts";

const NOTES_LENGTH = 1500;
const REASON_LENGTH = 200;
const LETTERS_A_REPLY = 4;

/** Models overrun a length by a little all the time, and that is not worth another call. */
const upTo = (length: number, description: string): z.ZodType<string, string> =>
  z
    .string()
    .describe(`${description} At most ${length} characters.`)
    .transform((text) => [...text].slice(0, length).join(""));

export interface Reply {
  orders: string[];
  letters: { to: string; text: string; enclosure?: unknown }[];
  reason: string;
  notes?: string | undefined;
}

export const replySchemaFor = (game: Game): z.ZodType<Reply> =>
  z.object({
    orders: z
      .array(z.string())
      .describe("Your whole draft for this turn, one order a string. It replaces any earlier one."),
    letters: z
      .array(
        z.object({
          to: z
            .string()
            .trim()
            .toLowerCase()
            .describe('A seat, "team" for all your teammates, or "everyone" for a public proclamation.'),
          text: z.string().max(LETTER_LENGTH),
          enclosure: game.schemas.enclosure.nullish().transform((enclosure) => enclosure ?? undefined),
        }),
      )
      .max(LETTERS_A_REPLY)
      .default([]),
    reason: upTo(REASON_LENGTH, "One sentence for spectators on why you play this way."),
    notes: upTo(NOTES_LENGTH, "All that you want to remember next time.").optional(),
  });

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
