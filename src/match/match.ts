import { z } from "zod";
import { termsSchema } from "./terms.ts";

export const personSchema = z.object({
  id: z.string(),
  name: z.string(),
  dmsClosed: z.boolean(),
  /** Their own program plays the seat, and they get no DMs. The hash is null while its token is revoked. */
  program: z.object({ tokenHash: z.string().nullable() }).optional(),
});
export type Person = z.infer<typeof personSchema>;

/** Which computer player, as the host chose it. */
const hireSchema = z.object({
  agent: z.string(),
  /** For a language model: one of the operator's, and the host's own words for how it should play. */
  model: z.string().optional(),
  persona: z.string().optional(),
});
export type Hire = z.infer<typeof hireSchema>;

/** What a computer said of its turn. `fallback` is why a built-in player took it in a language model's place. */
export const remarkSchema = z.object({ reason: z.string().optional(), fallback: z.string().optional() });
export type Remark = z.infer<typeof remarkSchema>;

const computerSchema = hireSchema.extend({
  memory: z.unknown().optional(),
  /** It has something to decide while `answered` is behind `asked`. */
  asked: z.int(),
  answered: z.int(),
  /** How many of the seat's letters it has been shown. */
  lettersRead: z.int(),
});
export type Computer = z.infer<typeof computerSchema>;

const seatSchema = z.object({
  id: z.string(),
  /** In a lobby a seat may have neither. */
  person: personSchema.optional(),
  computer: computerSchema.optional(),
  ready: z.boolean(),
  /** It gave an order or said ready this turn. */
  played: z.boolean(),
  /** This turn's view has gone out to its person. */
  viewOut: z.boolean(),
  /** When each of this turn's letters was sent. */
  lettersSent: z.array(z.number()),
  /** For the next recap. */
  proclamation: z.string().optional(),
  remark: remarkSchema.optional(),
  wantsCancel: z.boolean(),
});
export type Seat = z.infer<typeof seatSchema>;

export const phaseSchema = z.enum(["lobby", "playing", "finished", "cancelled"]);

export const proclamationSchema = z.object({ from: z.string(), text: z.string() });

/** The hot record: all that an order or a turn needs, and nothing that grows from turn to turn. */
export const matchSchema = z.object({
  id: z.string(),
  name: z.string(),
  game: z.string(),
  rulesVersion: z.int(),
  options: z.unknown(),
  terms: termsSchema,
  guildId: z.string(),
  channelId: z.string(),
  hostId: z.string(),
  createdAt: z.number(),
  seed: z.string(),
  phase: phaseSchema,
  seats: z.array(seatSchema),
  /** People whom the host removed from the lobby. */
  barred: z.array(z.string()),
  /** The agent that fills empty seats. */
  filler: z.string(),
  /** 0 in the lobby; the last turn played once finished. */
  turn: z.int(),
  turnStartedAt: z.number(),
  deadline: z.number(),
  /** Those of the last recap. */
  proclamations: z.array(proclamationSchema),
  /** The game's own; absent until the start. */
  state: z.unknown().optional(),
  /** Messages owed so far, by recipient. Counted apart, so that a nonce says nothing of what others were sent. */
  posted: z.record(z.string(), z.int()),
});
export type Match = z.infer<typeof matchSchema>;

export const isLive = (match: Pick<Match, "phase">): boolean => match.phase === "lobby" || match.phase === "playing";

export const isOpen = ({ person, computer }: Seat): boolean => !person && !computer;

export const seatOf = (match: Match, personId: string): Seat | undefined =>
  match.seats.find((seat) => seat.person?.id === personId);

export const peopleOf = (match: Match): Person[] => match.seats.flatMap((seat) => seat.person ?? []);

export const newComputer = (hire: Hire): Computer => ({ ...hire, asked: 1, answered: 0, lettersRead: 0 });

export const emptySeat = (id: string): Seat => ({
  id,
  ready: false,
  played: false,
  viewOut: false,
  lettersSent: [],
  wantsCancel: false,
});
