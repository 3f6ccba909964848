import { z } from "zod";
import type { SeatId } from "../games/game.ts";
import { remarkSchema } from "./match.ts";
import { briefSchema, publicMatchSchema } from "./views.ts";

export const letterSchema = z.object({
  from: z.string(),
  to: z.string(),
  text: z.string(),
  /** The game's own. */
  enclosure: z.unknown().optional(),
  at: z.number(),
  turn: z.int(),
  /** The turn from which its recipient may read it. */
  arrives: z.int(),
});
export type Letter = z.infer<typeof letterSchema>;

const header = publicMatchSchema.omit({ view: true });

const newsSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("left"), seat: z.string(), name: z.string() }),
  z.object({ type: z.literal("cancelled") }),
  z.object({ type: z.literal("dms-closed"), personId: z.string() }),
]);
export type News = z.infer<typeof newsSchema>;

/** A message that is owed, as views and never as state. How it reads is decided when it is delivered. */
export const postSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("lobby"), match: header }),
  z.object({ type: z.literal("welcome"), match: header }),
  z.object({ type: z.literal("turn"), brief: briefSchema }),
  z.object({ type: z.literal("notice"), brief: briefSchema, notice: z.unknown() }),
  z.object({ type: z.literal("letter"), match: header, letter: letterSchema }),
  z.object({ type: z.literal("news"), match: header, news: newsSchema }),
  z.object({
    type: z.literal("recap"),
    match: publicMatchSchema,
    /** People who get no DM. */
    mentions: z.array(z.string()),
  }),
]);
export type Post = z.infer<typeof postSchema>;
export type Recap = Extract<Post, { type: "recap" }>;

export const recipientSchema = z.object({ kind: z.enum(["channel", "person"]), id: z.string() });
export type Recipient = z.infer<typeof recipientSchema>;

export const envelopeSchema = z.object({ to: recipientSchema, nonce: z.string(), post: postSchema });
export type Envelope = z.infer<typeof envelopeSchema>;

/** With the seed, these make the match again. */
export const entrySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("opening"), state: z.unknown() }),
  z.object({
    type: z.literal("turn"),
    turn: z.int(),
    orders: z.record(z.string(), z.array(z.string())),
    /** By seat, for those that a computer played. */
    remarks: z.record(z.string(), remarkSchema),
  }),
]);
export type Entry = z.infer<typeof entrySchema>;

/** What is stored together with a match's new record, or not at all. */
export type Effect =
  | { type: "post"; envelope: Envelope }
  | { type: "file"; mailbox: SeatId; letter: Letter }
  | { type: "log"; entry: Entry };
