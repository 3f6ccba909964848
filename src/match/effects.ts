import { z } from "zod";
import { type Letter, letterSchema } from "./letters/letter.ts";
import { setupSchema } from "./lobby/setup.ts";
import { remarkSchema } from "./match.ts";
import { publicMatchSchema, seatSnapshotSchema } from "./views.ts";
import { motionSchema } from "./votes/motions.ts";

const header = publicMatchSchema.omit({ view: true });

const closerSchema = z.enum(["host", "players", "moderator", "time", "channel", "fault", "unfilled", "organiser"]);
export type Closer = z.infer<typeof closerSchema>;

/** Without one, the players voted for it. */
const moderator = z.string().optional();

/** The id is there so that the name can be erased while the news is still owed. */
const leaver = { seat: z.string(), name: z.string(), personId: z.string().optional() };

const newsSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("left"), ...leaver }),
  z.object({ type: z.literal("replaced"), ...leaver, moderator }),
  z.object({ type: z.literal("removed"), moderator, byHost: z.literal(true).optional() }),
  z.object({ type: z.literal("seated"), seat: z.string() }),
  z.object({ type: z.literal("model-seated") }),
  z.object({ type: z.literal("reseated"), seat: z.string() }),
  /** With a seat, it is for that seat's person. It `asks` them to agree to opened letters. */
  z.object({
    type: z.literal("amended"),
    from: setupSchema,
    seat: z.string().optional(),
    mentions: z.array(z.string()),
    asks: z.boolean(),
  }),
  z.object({ type: z.literal("cancelled"), by: closerSchema, moderator }),
  z.object({ type: z.literal("ruling"), motion: z.enum(["extend", "pause", "resume", "resolve"]), moderator }),
  z.object({ type: z.literal("proposed"), motion: motionSchema, moderator: z.string() }),
  z.object({
    type: z.enum(["unseated", "pause-over", "asleep", "awake", "channel-lost", "held", "farewell", "result"]),
  }),
  z.object({ type: z.literal("moved"), cause: z.enum(["ready", "unready", "time"]) }),
  z.object({ type: z.literal("lapsed"), motions: z.array(motionSchema) }),
  z.object({ type: z.literal("outage"), ms: z.number() }),
  /** With an id, it is for the channel. */
  z.object({ type: z.literal("hosting"), personId: z.string().optional() }),
  z.object({ type: z.literal("late-views"), waiting: z.boolean() }),
  z.object({ type: z.literal("dms-closed"), personId: z.string(), ourFault: z.literal(true).optional() }),
  z.object({ type: z.literal("closing"), seat: z.string(), name: z.string(), personId: z.string(), text: z.string() }),
  /** It mentions them. */
  z.object({ type: z.literal("invited"), people: z.array(z.string()) }),
  z.object({ type: z.literal("players-wanted"), roleId: z.string() }),
  z.object({ type: z.literal("rematch"), invited: z.array(z.string()), rematchId: z.string().optional() }),
]);
export type News = z.infer<typeof newsSchema>;

/**
 * A message that is owed, as views and never as state. How it reads is decided when it is delivered.
 * `brief` is the stored key of a seat's snapshot.
 */
export const postSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("lobby"), match: header }),
  /** A thread's lobby, in the channel that holds the thread. */
  z.object({ type: z.literal("listing"), match: header }),
  z.object({ type: z.literal("welcome"), match: header }),
  z.object({ type: z.literal("reminder"), match: header }),
  z.object({ type: z.literal("finale"), match: header }),
  z.object({ type: z.literal("turn"), brief: seatSnapshotSchema }),
  z.object({ type: z.literal("return"), brief: seatSnapshotSchema }),
  z.object({ type: z.literal("notice"), brief: seatSnapshotSchema, notice: z.unknown() }),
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

/** Someone is waiting for it now, so it goes ahead of the messages that a deadline sends in bulk. */
export const isUrgent = ({ type }: Post): boolean => ["letter", "notice", "return", "lobby", "welcome"].includes(type);

/** It is one message, which each later post of its type rewrites. */
export const isLobbyCard = ({ type }: Post): boolean => type === "lobby" || type === "listing";

export const recipientSchema = z.object({ kind: z.enum(["channel", "person"]), id: z.string() });
export type Recipient = z.infer<typeof recipientSchema>;

export const envelopeSchema = z.object({ to: recipientSchema, nonce: z.string(), post: postSchema });
export type Envelope = z.infer<typeof envelopeSchema>;

/** With the seed, these make the match again. */
export const entrySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("opening"), state: z.unknown(), tuning: z.unknown().optional() }),
  z.object({ type: z.literal("draw") }),
  z.object({
    type: z.literal("turn"),
    turn: z.int(),
    orders: z.record(z.string(), z.array(z.string())),
    /** By seat, for those that a computer played. */
    remarks: z.record(z.string(), remarkSchema),
    /** The game's summary of what it came to. */
    result: z.unknown(),
    /** The game's, as the turn ended. They are secret for good, so no replay has them. Earlier releases kept none. */
    dealings: z.unknown().optional(),
  }),
]);
export type Entry = z.infer<typeof entrySchema>;

/** What is stored together with a match's new record, or not at all. */
export type Effect =
  | { type: "post"; envelope: Envelope }
  | { type: "file"; mailbox: string; letter: Letter }
  | { type: "burn"; mailboxes: string[] }
  | { type: "log"; entry: Entry };
