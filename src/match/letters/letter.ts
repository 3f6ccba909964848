import { z } from "zod";

export const letterSchema = z.object({
  from: z.string(),
  to: z.string(),
  /** The person who wrote it, so that it can be erased for them. */
  author: z.string().optional(),
  /** Which of each seat's occupants. */
  fromOccupant: z.int().optional(),
  toOccupant: z.int().optional(),
  text: z.string(),
  /** The game's own. */
  enclosure: z.unknown().optional(),
  at: z.number(),
  turn: z.int(),
  /** The turn from which its recipient may read it. */
  arrives: z.int(),
});
export type Letter = z.infer<typeof letterSchema>;

/** As it is read outside Discord. */
export const namedLetterSchema = letterSchema
  .pick({ from: true, to: true, turn: true, text: true, enclosure: true })
  .extend({
    formerWriter: z.string().optional().describe("Who wrote it, if they no longer hold that seat"),
    formerReader: z.string().optional().describe("Whom it was for, if they no longer hold that seat"),
  });

export const proclamationSchema = z.object({ from: z.string(), occupant: z.int().optional(), text: z.string() });
