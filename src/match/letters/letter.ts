import { z } from "zod";

export const letterSchema = z.object({
  from: z.string(),
  to: z.string(),
  /** The person who wrote it, so that it can be erased for them. */
  author: z.string().optional(),
  text: z.string(),
  /** The game's own. */
  enclosure: z.unknown().optional(),
  at: z.number(),
  turn: z.int(),
  /** The turn from which its recipient may read it. */
  arrives: z.int(),
});
export type Letter = z.infer<typeof letterSchema>;

export const proclamationSchema = z.object({ from: z.string(), text: z.string() });
