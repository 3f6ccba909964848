import { z } from "zod";
import { keyFor } from "../../games/random.ts";
import { type Setup, setupSchema } from "../../match/lobby/setup.ts";
import { DAY } from "../../time/units.ts";
import { hindranceSchema, newRecord, nextNonce, owe, recordShape } from "../record.ts";

export const MOST_ENTRANTS = 100;
export const MOST_ROUNDS = 12;
export const LEAGUE_NAME_LENGTH = 40;
/** A league that nobody starts, or that can open no table and has none running, is closed after so long. */
export const LEAGUE_PATIENCE = 30 * DAY;
/** From when it, and its last table, ended. */
export const LEAGUE_KEPT = 90 * DAY;
/** A server's finished leagues. */
export const MOST_KEPT = 20;

export const ADMITS = ["everyone", "people", "agents"] as const;

const entrantSchema = z.object({
  /** It rises with each sign-up. Tables and notices hold only this, so a person is named in one place. */
  number: z.int(),
  kind: z.enum(["person", "agent", "model"]),
  /** A nickname, which is its owner's text, or a model's name. Empty once its owner has deleted their data. */
  name: z.string(),
  personId: z.string().optional(),
  /** Of an agent, while it has a token. */
  tokenHash: z.string().optional(),
  /** Of a model: how it should play, and who wrote that. */
  persona: z.string().optional(),
  enteredBy: z.string().optional(),
  /** Why they are seated no more. */
  out: z.enum(["withdrew", "left-server", "absent", "removed"]).optional(),
  /** Their latest table. */
  matchId: z.string().optional(),
});
export type Entrant = z.infer<typeof entrantSchema>;

const scoreSchema = z.object({
  entrant: z.int(),
  points: z.number(),
  won: z.boolean(),
  /** Why they score nothing. */
  forfeit: z.enum(["unseated", "left", "absent"]).optional(),
});
export type Score = z.infer<typeof scoreSchema>;

const tableSchema = z.object({
  matchId: z.string(),
  seats: z.array(z.object({ seat: z.string(), entrant: z.int() })),
  /** Absent until its match has been seen. */
  threadId: z.string().optional(),
  /** Its clock stands still, and no player has asked for that. */
  stalled: z.enum(["asleep", "fault"]).optional(),
  result: z.object({ cancelled: z.boolean(), scores: z.array(scoreSchema) }).optional(),
});
export type Table = z.infer<typeof tableSchema>;

const roundSchema = z.object({ tables: z.array(tableSchema), final: z.literal(true).optional() });
export type Round = z.infer<typeof roundSchema>;

const waitSchema = z.enum([...hindranceSchema.options, "entrants"]);
export type Wait = z.infer<typeof waitSchema>;

const endingSchema = z.enum(["played", "called-off", "never-started", "stuck"]);
export type Ending = z.infer<typeof endingSchema>;

const noticeSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("round"), round: z.int() }),
  z.object({ type: z.literal("waiting"), for: waitSchema }),
  z.object({ type: z.literal("stalled"), matchId: z.string() }),
  z.object({ type: z.enum(["ended", "channel-lost", "absent", "removed", "unseated"]) }),
]);
export type LeagueNotice = z.infer<typeof noticeSchema>;

export const leagueSchema = z.object({
  kind: z.literal("league"),
  id: z.templateLiteral(["league-", z.string()]),
  ...recordShape(noticeSchema),
  /** Its organiser's text. */
  name: z.string(),
  channelId: z.string(),
  /** Empty once they have had their data deleted. */
  organiserId: z.string(),
  /** Every table's. */
  setup: setupSchema,
  /** Before the final. */
  roundCount: z.int(),
  admits: z.enum(ADMITS),
  /** When it starts by itself. */
  startsAt: z.number().optional(),
  /** A standing league begins its next edition this long after its final. */
  repeatMs: z.number().optional(),
  edition: z.int(),
  phase: z.enum(["sign-ups", "playing", "over"]),
  ending: endingSchema.optional(),
  entrants: z.array(entrantSchema),
  /** Marks of the latest people who were taken out. They outlast a person's data, so they are not ids. */
  barred: z.array(z.string()),
  rounds: z.array(roundSchema),
  champion: z.int().optional(),
  waitingFor: waitSchema.optional(),
  /** When it last opened, began, moved or ended, or one of its tables did. */
  movedAt: z.number(),
  /** Its one message. `shown` is a digest of the view that was last put there. */
  card: z.object({
    nonce: z.string(),
    messageId: z.string().optional(),
    shown: z.string().optional(),
    lost: z.literal(true).optional(),
    /** The one in the channel that the league has moved from, until it is deleted. */
    left: z.object({ channelId: z.string(), messageId: z.string() }).optional(),
  }),
});
export type League = z.infer<typeof leagueSchema>;

export type LeagueTerms = Pick<
  League,
  "guildId" | "channelId" | "organiserId" | "name" | "roundCount" | "admits" | "startsAt" | "repeatMs"
> & { setup: Setup };

export function newLeague(id: League["id"], terms: LeagueTerms, now: number): League {
  const record = newRecord(id, terms.guildId, now);
  const card = { nonce: nextNonce(record) };
  return {
    kind: "league",
    ...record,
    ...terms,
    card,
    edition: 1,
    phase: "sign-ups",
    entrants: [],
    barred: [],
    rounds: [],
    movedAt: now,
  };
}

export const markIn = ({ id }: League, personId: string): string => keyFor(id, personId).slice(0, 16);

export const activeIn = ({ entrants }: League): Entrant[] => entrants.filter(({ out }) => !out);

export const entrantOf = ({ entrants }: League, personId: string): Entrant | undefined =>
  entrants.find((entrant) => entrant.personId === personId);

export const entrantNumbered = ({ entrants }: League, number: number | undefined): Entrant | undefined =>
  entrants.find((entrant) => entrant.number === number);

/** Of the round that is being played, or was last. */
export const latestTables = ({ rounds }: League): Table[] => rounds.at(-1)?.tables ?? [];

export const isRunning = ({ threadId, result }: Table): boolean => threadId !== undefined && !result;

export function tellChannel(league: League, notice: LeagueNotice, at: number): void {
  owe(league, { at, channelId: league.channelId, notice });
}

export function tellPerson(league: League, personId: string | undefined, notice: LeagueNotice, at: number): void {
  if (personId) owe(league, { at, channelId: league.channelId, personId, notice });
}

/** With no organiser left, the channel's moderators are all who can help. */
export function tellOrganiser(league: League, notice: LeagueNotice, at: number): void {
  if (league.organiserId) tellPerson(league, league.organiserId, notice, at);
  else tellChannel(league, notice, at);
}

/** Those who hear of the end by DM in any case. */
function closest({ ending, organiserId, entrants, champion }: League): (string | undefined)[] {
  if (ending === "never-started" || ending === "stuck") return [organiserId];
  return entrants.flatMap(({ number, kind, personId }) => (number === champion && kind === "person" ? personId : []));
}

export function end(league: League, ending: Ending, now: number): void {
  Object.assign(league, { phase: "over", ending, movedAt: now });
  delete league.waitingFor;
  delete league.startsAt;
  tellChannel(league, { type: "ended" }, now);
  for (const id of closest(league)) tellPerson(league, id, { type: "ended" }, now);
}

/** For when its channel could not be told. */
export function tellEndByDm(league: League, now: number): void {
  const people = league.entrants.flatMap(({ kind, personId, out }) =>
    kind === "person" && out !== "removed" ? personId : [],
  );
  for (const id of new Set([league.organiserId, ...people]))
    if (!closest(league).includes(id)) tellPerson(league, id, { type: "ended" }, now);
}
