import { z } from "zod";

export const letterSchema = z.object({
  from: z.string(),
  /** In a reader's mailbox, that reader. In its writer's, the first of them. */
  to: z.string(),
  /** Its other readers, whether or not they have muted its writer. */
  alsoTo: z.array(z.object({ seat: z.string(), occupant: z.int().optional() })).optional(),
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
    alsoTo: z.array(z.string()).optional().describe("In a letter to several: the seats that got it besides `to`"),
    formerReaders: z
      .record(z.string(), z.string())
      .optional()
      .describe("By seat: those of `alsoTo` who no longer hold it"),
  });
export type NamedLetter = z.infer<typeof namedLetterSchema>;

export const proclamationSchema = z.object({ from: z.string(), occupant: z.int().optional(), text: z.string() });
