import { z } from "zod";
import { scheduleSchema } from "../time/schedule.ts";
import { DAY, SECOND } from "../time/units.ts";

export const PRESSES = ["live", "turn", "public", "none"] as const;
export const pressSchema = z.enum(PRESSES);
export type Press = z.infer<typeof pressSchema>;

export const hasLetters = (press: Press): boolean => press === "live" || press === "turn";

/** What the lobby card promises, whichever game is played. */
export const termsSchema = z.object({
  turnMs: z.int().positive(),
  /** A turn runs to its deadline even when all are ready. */
  fixed: z.boolean(),
  press: pressSchema,
  schedule: scheduleSchema.optional(),
  /** Deadlines also keep out of the quiet hours that its players have set for themselves. */
  ownHours: z.boolean().optional(),
  /** Missed turns in a row after which a caretaker plays, if not the usual number. */
  caretakerAfter: z.int().min(1).optional(),
  /** Computers hold every seat from the start, so nothing is kept from the channel. */
  exhibition: z.boolean().optional(),
  /** Everyone's letters are published at the end. */
  openLetters: z.boolean().optional(),
  /** Nobody chose the computers' level, so it is the gentlest that suits any of the people. */
  suited: z.literal(true).optional(),
  /** By seat, the built-in player that takes it if it is open, in place of the filler. */
  levels: z.record(z.string(), z.string()).optional(),
  /** Whether players may ask a computer for orders. They may unless it is false. */
  suggest: z.boolean().optional(),
  /** One of the operator's language models, which reads and words the letters of built-in players. */
  voice: z.string().optional(),
  /** The lobby seats only those whom its host has invited. */
  invitedOnly: z.literal(true).optional(),
  /** A percentage, which the lobby asks of all who have a record in its server and were not invited. */
  leastReliability: z.int().min(1).max(100).optional(),
  /** The lobby does not grow, and starts by itself once its seats are taken. */
  startsWhenFull: z.literal(true).optional(),
  /** A guided match for one person, which has no card or finale, and counts for nothing. */
  lesson: z.literal(true).optional(),
});
export type Terms = z.infer<typeof termsSchema>;

export const DEFAULT_TERMS: Terms = { turnMs: DAY, fixed: false, press: "live" };

export const EXHIBITION_TERMS: Terms = { turnMs: 30 * SECOND, fixed: true, press: "turn", exhibition: true };

/** It waits for its learner, and sleeps as soon as they have missed a turn. */
export const LESSON_TERMS: Terms = { ...DEFAULT_TERMS, turnMs: 14 * DAY, caretakerAfter: 1, lesson: true };
