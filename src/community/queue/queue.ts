import { z } from "zod";
import { ok, type Result, refuse } from "../../games/result.ts";
import { hindranceSchema, newRecord, recordShape } from "../record.ts";
import { type Pace, QUEUE_PACES, TIMINGS } from "./paces.ts";

export const MOST_QUEUED = 500;

const paceSchema = z.enum(QUEUE_PACES);

const entrySchema = z.object({
  personId: z.string(),
  /** Where they asked. A table's thread opens in the channel of whoever has waited longest. */
  channelId: z.string(),
  /** Of the channels that the queue uses, those that they are known to see. */
  sees: z.array(z.string()),
  paces: z.array(paceSchema),
  sizes: z.array(z.int()),
  points: z.number(),
  /** The hours of the day, by UTC, that lie in their quiet hours. */
  quiet: z.array(z.int()),
  /** Their place in the queue. */
  since: z.number(),
  renewedAt: z.number(),
  computers: z.enum(["offered", "accepted", "declined"]).optional(),
  /** A table of theirs was closed from outside. A second time costs them their place, or it could go on for ever. */
  retried: z.literal(true).optional(),
  /** The table that they are meant for. It has a time to confirm by once they have been asked. */
  seat: z
    .object({ matchId: z.string(), confirmBy: z.number().optional(), confirmed: z.literal(true).optional() })
    .optional(),
});
export type Entry = z.infer<typeof entrySchema>;

const tableSchema = z.object({
  matchId: z.string(),
  channelId: z.string(),
  pace: paceSchema,
  size: z.int(),
  /** Its people are told that computers will take the other seats. */
  withComputers: z.literal(true).optional(),
  /** Absent until its lobby has been seen. */
  threadId: z.string().optional(),
  /** Since when it has lacked someone. */
  shortSince: z.number().optional(),
  closing: z.literal(true).optional(),
  /** Its people have been told that it cannot be opened yet. */
  heldUp: z.literal(true).optional(),
});
export type Table = z.infer<typeof tableSchema>;

const noticeSchema = z.object({
  type: z.enum(["offer", "held-up", "expired", "missed", "no-thread", "tables-closed"]),
});
export type QueueNotice = z.infer<typeof noticeSchema>;

/** One server's. */
export const queueSchema = z.object({
  kind: z.literal("queue"),
  id: z.templateLiteral(["queue-", z.string()]),
  ...recordShape(noticeSchema),
  /** Longest waiting first. */
  entries: z.array(entrySchema),
  /** Until they start. */
  tables: z.array(tableSchema),
  waitingFor: hindranceSchema.optional(),
  /** All the downtime that there had ever been when it was last advanced. */
  downtimeMs: z.number().optional(),
});
export type Queue = z.infer<typeof queueSchema>;

export const queueIdOf = (guildId: string): Queue["id"] => `queue-${guildId}`;

export const newQueue = (guildId: string, now: number): Queue => ({
  kind: "queue",
  ...newRecord(queueIdOf(guildId), guildId, now),
  entries: [],
  tables: [],
});

export const entryOf = ({ entries }: Queue, personId: string): Entry | undefined =>
  entries.find((entry) => entry.personId === personId);

export const membersOf = ({ entries }: Queue, { matchId }: Table): Entry[] =>
  entries.filter(({ seat }) => seat?.matchId === matchId);

export const tableOf = ({ tables }: Queue, { seat }: Entry): Table | undefined =>
  tables.find(({ matchId }) => matchId === seat?.matchId);

export const lapsesAt = ({ renewedAt }: Entry, pace: Pace): number => renewedAt + TIMINGS[pace].lifeMs;

/** Nobody is called to a live match days after they asked for one. */
export const pacesOf = (entry: Entry, now: number): Pace[] =>
  QUEUE_PACES.filter((pace) => entry.paces.includes(pace) && now < lapsesAt(entry, pace));

export const offerAt = (entry: Entry, now: number): number =>
  entry.since + Math.min(...pacesOf(entry, now).map((pace) => TIMINGS[pace].patienceMs));

export function drop(queue: Queue, entry: Entry): void {
  queue.entries = queue.entries.filter((other) => other !== entry);
}

export type Wishes = Pick<Entry, "paces" | "sizes">;

export interface Applicant extends Pick<Entry, "personId" | "channelId" | "points" | "quiet"> {
  sees(channelId: string): boolean;
  /** Their own channel is open to the whole server. */
  isPublic?: boolean;
  /** Given what they wish for now, if they are in the queue. */
  wish(present: Wishes | undefined): Result<Wishes>;
}

/** Asking again changes and renews an entry, and keeps its place. One that has a table is left as it is. */
export function enter(queue: Queue, { sees, isPublic, wish, ...applicant }: Applicant, now: number): Result<Entry> {
  const old = entryOf(queue, applicant.personId);
  if (old && tableOf(queue, old)?.threadId) return ok(old);
  if (!old && queue.entries.length >= MOST_QUEUED)
    return refuse(`This server's queue holds ${MOST_QUEUED} people, which is the most. /match find lists open tables.`);
  const present = old && pacesOf(old, now);
  const wishes = wish(old && { sizes: old.sizes, paces: present?.length ? present : old.paces });
  if (!wishes.ok) return wishes;
  const inUse = new Set([...queue.entries, ...queue.tables].map(({ channelId }) => channelId));
  const { channelId } = applicant;
  // Those who came earlier were not asked about this channel.
  if (isPublic && !inUse.has(channelId))
    for (const other of queue.entries) other.sees = [...other.sees.filter((id) => inUse.has(id)), channelId];
  const asked = { ...applicant, ...wishes.value, sees: [...inUse.add(channelId)].filter(sees), renewedAt: now };
  if (old) return ok(Object.assign(old, asked));
  const entry = { ...asked, since: now };
  queue.entries.push(entry);
  return ok(entry);
}

export const NOT_QUEUED = refuse("You are not in that server's queue. /queue join, in one of its channels, enters it.");

export function acceptComputers(queue: Queue, personId: string): Result<void> {
  const entry = entryOf(queue, personId);
  if (!entry) return NOT_QUEUED;
  if (!entry.computers) return refuse("That offer was for an earlier wait. /queue join shows how you stand now.");
  entry.computers = "accepted";
  return ok(undefined);
}

/** They asked for people, so saying no to computers costs them nothing. */
export function waitForPeople(entry: Entry): void {
  entry.computers = "declined";
  delete entry.seat;
}
