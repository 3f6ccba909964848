import { z } from "zod";
import { holdingsSchema } from "../games/holdings.ts";
import { keyFor } from "../games/random.ts";
import { hoursSchema } from "../time/schedule.ts";
import { proclamationSchema } from "./letters/letter.ts";
import { setupSchema } from "./lobby/setup.ts";
import { termsSchema } from "./terms.ts";

/** A person's own wishes, the same in all their matches. */
export const remindersSchema = z.object({
  /** Before the deadline. 0 is off, and without it the lead suits the length of the turn. */
  leadMs: z.int().min(0).optional(),
  quiet: z.object({ zone: z.string(), hours: hoursSchema }).optional(),
});
export type Reminders = z.infer<typeof remindersSchema>;

export const personSchema = z.object({
  id: z.string(),
  name: z.string(),
  dmsClosed: z.boolean(),
  /** Turns in a row, up to the last. */
  missed: z.int(),
  /** They asked for the caretaker. */
  holiday: z.literal(true).optional(),
  /** Seats whose letters and notices they are spared. */
  muted: z.array(z.string()),
  reminders: remindersSchema.optional(),
  /** Their own program plays the seat, and they get no DMs. The hash is null while its token is revoked. */
  program: z.object({ tokenHash: z.string().nullable() }).optional(),
  /** In a lobby: what they last knew of it, until they are told what the host has changed. */
  knew: z.object({ setup: setupSchema, seat: z.string() }).optional(),
  /** In a lobby: the host opened the letters after they sat down, and they have not agreed to that. */
  mustAgree: z.literal(true).optional(),
  /** In a lobby, by game: the level that their record suggests, and its place from the weakest. */
  suits: z.record(z.string(), z.object({ level: z.string(), rank: z.int() })).optional(),
  /** In a lobby: a full team that they would change places with someone on. */
  wantsTeam: z.string().optional(),
});
export type Person = z.infer<typeof personSchema>;
export type Joiner = Pick<Person, "id" | "name" | "program" | "reminders" | "suits">;

/** Someone who has seen a seat's view, whether or not they still hold it. */
const holderSchema = z.object({
  seat: z.string(),
  name: z.string(),
  program: z.boolean(),
  /** The turns that were theirs to play, and how many of those they did. */
  turns: z.int(),
  played: z.int(),
  /** The turns that ended while they held it, as runs from a first to a last. */
  held: z.array(z.tuple([z.int(), z.int()])),
  /** The latest run of turns that a caretaker played for them, and what they had before it. */
  caretaken: z.object({ from: z.int(), to: z.int(), before: holdingsSchema }).optional(),
  /** They took the seat after the start. */
  substitute: z.literal(true).optional(),
  /** A substitute's number, by which letters know them. */
  occupant: z.int().optional(),
  /** They gave the seat up or lost it while it was still in the game, and have not come back. */
  left: z.literal(true).optional(),
  /** By a moderator or a vote. */
  removed: z.literal(true).optional(),
  /** They have given their closing words. */
  spoke: z.literal(true).optional(),
});
export type Holder = z.infer<typeof holderSchema>;

/** Which computer player, as the host chose it. */
const computerChoiceSchema = z.object({
  agent: z.string(),
  /** For a language model: one of the operator's, and the host's own words for how it should play. */
  model: z.string().optional(),
  persona: z.string().optional(),
});
export type ComputerChoice = z.infer<typeof computerChoiceSchema>;

/** Who a computer is. The name is stored too, so that a match keeps it whatever becomes of the cast. */
export const characterSchema = z.object({ id: z.string(), name: z.string() });

/** What a computer said of its turn. `fallback` is why a built-in player took it in a language model's place. */
export const remarkSchema = z.object({ reason: z.string().optional(), fallback: z.string().optional() });
export type Remark = z.infer<typeof remarkSchema>;

const computerSchema = computerChoiceSchema.extend({
  /** Who wrote its persona in the lobby, since hosting may pass on. */
  personaBy: z.string().optional(),
  character: characterSchema.optional(),
  memory: z.unknown().optional(),
  /** It has something to decide while `answered` is behind `asked`. */
  asked: z.int(),
  answered: z.int(),
  /** How many of the seat's letters it has been shown. */
  lettersRead: z.int(),
  /** It minds the seat for a person, and is asked only when the turn is due. */
  caretaker: z.literal(true).optional(),
});
export type Computer = z.infer<typeof computerSchema>;

const seatSchema = z.object({
  id: z.string(),
  /** In a lobby a seat may have neither. With both, the computer is the person's caretaker. */
  person: personSchema.optional(),
  computer: computerSchema.optional(),
  /** The number of the person who holds it, or who last did. */
  occupant: z.int().optional(),
  /** How many orders its person found on the sheet when they took it, until they play or the turn ends. */
  inherited: z.int().optional(),
  ready: z.boolean(),
  /** It gave an order or said ready this turn. */
  played: z.boolean(),
  /** Its person did so, and not a caretaker. */
  attended: z.literal(true).optional(),
  /** This turn's view has gone out to its person. */
  viewOut: z.boolean(),
  /** It has not reached them, and that is no fault of theirs. */
  unshown: z.enum(["owed", "leaving", "lost"]).optional(),
  /** When each of this turn's letters was sent. */
  lettersSent: z.array(z.number()),
  /** For the next recap. */
  proclamation: z.string().optional(),
  remark: remarkSchema.optional(),
  /** The motions that its person is for, and when each vote lapses. */
  votes: z.record(z.string(), z.number()),
  /** A substitute may take it. */
  offered: z.literal(true).optional(),
  reminded: z.literal(true).optional(),
  /** This turn's holidays and returns to the seat, each of which may notify everyone. */
  comings: z.int().optional(),
  /** The person who began in it deleted their data in mid-match. The others are still rated against them. */
  forgotten: z.literal(true).optional(),
});
export type Seat = z.infer<typeof seatSchema>;

export const phaseSchema = z.enum(["lobby", "playing", "finished", "cancelled"]);

/** The clock stands still. At `until` a pause ends, and a match that sleeps, or is held after a fault, is closed. */
export const haltSchema = z.object({
  kind: z.enum(["paused", "asleep", "held"]),
  since: z.number(),
  until: z.number(),
});

/** Time in which nobody could play, and how many of its gaps were long enough to mention. */
const downtimeSchema = z.object({ ms: z.number(), long: z.int() });
export type Downtime = z.infer<typeof downtimeSchema>;

/** What opened a match, where no host did. The match knows only whom to wake, and what to call it. */
export const openerSchema = z.object({
  id: z.string(),
  /** Plain text, which follows "opened for". */
  label: z.string(),
  /** Its opener gives points for places, so a draw is worth something to whoever is behind. */
  scored: z.literal(true).optional(),
  /** Its lobby will start with seats open. */
  withComputers: z.literal(true).optional(),
});
export type Opener = z.infer<typeof openerSchema>;

/** The hot record: all that an order or a turn needs, and nothing that grows from turn to turn. */
export const matchSchema = z.object({
  id: z.string(),
  name: z.string(),
  game: z.string(),
  rulesVersion: z.int(),
  options: z.unknown(),
  terms: termsSchema,
  /** Settled with the options, so that it is always what the card said. */
  unrated: z.literal(true).optional(),
  guildId: z.string(),
  channelId: z.string(),
  /** The channel that its public thread lies in. */
  parentId: z.string().optional(),
  hostId: z.string(),
  openedBy: openerSchema.optional(),
  /** In a lobby: who has been asked to it, seated or not. */
  invited: z.array(z.string()).optional(),
  /** Hosting has passed on from whoever opened the lobby, whom alone the server's rules were asked about. */
  hostInherited: z.literal(true).optional(),
  /** In a lobby: the host's changes are gathered until then, and told together. */
  gatherUntil: z.number().optional(),
  createdAt: z.number(),
  seed: z.string(),
  phase: phaseSchema,
  seats: z.array(seatSchema),
  /** By person. */
  holders: z.record(z.string(), holderSchema),
  /** How many there have been, so that no number is given twice. */
  substitutes: z.int().optional(),
  /** Marks of the people who may not take a seat, or one seat. They outlast a person's data, so they are not ids. */
  barred: z.array(z.string()),
  /** The agent that fills empty seats. */
  filler: z.string(),
  /** The agent that minds the seats of absent people. */
  caretaker: z.string(),
  /** 0 in the lobby; the last turn played once finished. */
  turn: z.int(),
  turnStartedAt: z.number(),
  /** In a lobby, when it closes. In play, `endsAt` has the last word. */
  deadline: z.number(),
  /** When the turn last became free to end early, which is therefore the earliest end to show. */
  freeSince: z.number().optional(),
  /** When a view went out so late that the turn is to have its full length from then. */
  timedFrom: z.number().optional(),
  halt: haltSchema.optional(),
  /** All the downtime that there had ever been at the last event, and what of it this turn has yet to get back. */
  downtimeSeen: downtimeSchema.optional(),
  downtimeOwed: downtimeSchema.optional(),
  /** This turn's extensions and moderators' proposals, and whether it was cut short. */
  rulings: z.object({
    extensions: z.int(),
    proposed: z.array(z.string()),
    rushed: z.boolean(),
    /** How often an early end was announced and then put back. */
    setbacks: z.int().optional(),
    /** Its players have been told that it waits for a view, and not yet that it has stopped waiting. */
    waited: z.literal(true).optional(),
    /** It runs to its deadline, whoever is ready. */
    fixed: z.literal(true).optional(),
  }),
  /** By vote, over the whole match. */
  granted: z.object({ extend: z.int(), pause: z.int() }),
  /** The last message to the channel was refused. */
  channelLost: z.literal(true).optional(),
  endedAt: z.number().optional(),
  /** The match whose Rematch button opened this one. */
  rematchOf: z.string().optional(),
  /** Its players have been told of a rematch. */
  invitedBack: z.literal(true).optional(),
  /** When its letters are deleted. Absent once they are. */
  lettersUntil: z.number().optional(),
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

export const newComputer = (choice: ComputerChoice): Computer => ({ ...choice, asked: 1, answered: 0, lettersRead: 0 });

export const newPerson = (joiner: Joiner): Person => ({ ...joiner, dmsClosed: false, missed: 0, muted: [] });

export const markOf = (match: Match, personId: string): string => keyFor(match.seed, `person/${personId}`).slice(0, 16);

/** Most matches have no mark, and each test of one costs a hash. */
export const isBarred = (match: Match, personId: string): boolean =>
  match.barred.length > 0 && match.barred.includes(markOf(match, personId));

/** A person has a mailbox of their own, so that it never passes to a substitute. */
export const mailboxOf = (seat: Seat): string => seat.person?.id ?? seat.id;

export const mailboxesOf = (match: Match): string[] => [
  ...Object.keys(match.holders),
  ...match.seats.map(({ id }) => id),
];

export const emptySeat = (id: string): Seat => ({
  id,
  ready: false,
  played: false,
  viewOut: false,
  lettersSent: [],
  votes: {},
});
