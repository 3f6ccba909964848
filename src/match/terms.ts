import { z } from "zod";
import { DAY, SECOND } from "./limits.ts";

export const PRESSES = ["live", "turn", "public", "none"] as const;
export const pressSchema = z.enum(PRESSES);
export type Press = z.infer<typeof pressSchema>;

/** What the lobby card promises, whichever game is played. */
export const termsSchema = z.object({
  turnMs: z.int().positive(),
  /** A turn runs to its deadline even when all are ready. */
  fixed: z.boolean(),
  press: pressSchema,
  /** Computers hold every seat from the start, so nothing is kept from the channel. */
  exhibition: z.boolean().optional(),
});
export type Terms = z.infer<typeof termsSchema>;

export const DEFAULT_TERMS: Terms = { turnMs: DAY, fixed: false, press: "live" };

export const EXHIBITION_TERMS: Terms = { turnMs: 15 * SECOND, fixed: true, press: "turn", exhibition: true };
