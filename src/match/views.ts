import { z } from "zod";
import type { Game, GameTypes } from "../games/game.ts";
import { seedHash } from "../games/random.ts";
import { haltSchema, isLive, type Match, phaseSchema, proclamationSchema, type Seat } from "./match.ts";
import { termsSchema } from "./terms.ts";
import { motionSchema, openMotions } from "./votes/motions.ts";

const playerSchema = z.object({
  seat: z.string(),
  kind: z.enum(["empty", "person", "program", "computer"]),
  /** A person's nickname, which is their own text, or an agent's name. */
  name: z.string(),
  personId: z.string().optional(),
  /** A language model's name. Letters to its seat go to the operator's provider. */
  model: z.string().optional(),
  persona: z.string().optional(),
  out: z.boolean(),
  /** A caretaker plays the seat, for its person or for want of one. */
  caretaker: z.literal(true).optional(),
  /** A substitute may take the seat. */
  offered: z.literal(true).optional(),
});
export type Player = z.infer<typeof playerSchema>;

export const publicMatchSchema = z.object({
  id: z.string(),
  name: z.string(),
  game: z.string(),
  options: z.unknown(),
  terms: termsSchema,
  /** The built-in player that takes the open seats. */
  filler: z.string(),
  guildId: z.string(),
  channelId: z.string(),
  /** Empty once the host has had their data deleted. */
  hostId: z.string(),
  rematchOf: z.string().optional(),
  phase: phaseSchema,
  players: z.array(playerSchema),
  turn: z.int(),
  turnStartedAt: z.number(),
  /** In a lobby, when it closes. During a halt it means nothing. */
  deadline: z.number(),
  halt: haltSchema.optional(),
  /** What its players can vote for now. */
  motions: z.array(motionSchema),
  /** How many of each its players have voted for so far. */
  granted: z.object({ extend: z.int(), pause: z.int() }),
  readyCount: z.int(),
  /** Those of the last recap. */
  proclamations: z.array(proclamationSchema),
  seedHash: z.string(),
  /** Only once the match is over. */
  seed: z.string().optional(),
  winners: z.array(z.string()),
  /** Absent until the start. */
  view: z.unknown().optional(),
});

/** All that the channel may know of a match. */
export type PublicMatch<T extends GameTypes = GameTypes> = Omit<
  z.infer<typeof publicMatchSchema>,
  "options" | "view"
> & { options: T["options"]; view?: T["publicView"] };

export const seatSnapshotSchema = z.object({
  match: publicMatchSchema.omit({ view: true }),
  seat: z.string(),
  out: z.boolean(),
  ready: z.boolean(),
  played: z.boolean(),
  viewOut: z.boolean(),
  /** Turns in a row, up to the last. */
  missed: z.int(),
  /** Why a caretaker plays for them. */
  away: z.enum(["holiday", "absent"]).optional(),
  /** The motions that they have voted for. */
  votes: z.array(z.string()),
  muted: z.array(z.string()),
  view: z.unknown(),
});

/** A match without the game's public view, which a seat's own view includes. */
export type MatchHeader<T extends GameTypes = GameTypes> = Omit<PublicMatch<T>, "view">;

/** All that one seat may know of a match that has started. */
export type SeatSnapshot<T extends GameTypes = GameTypes> = Omit<
  z.infer<typeof seatSnapshotSchema>,
  "match" | "view"
> & {
  match: MatchHeader<T>;
  view: T["view"];
};

export function livingSeats(match: Match, game: Game): Seat[] {
  if (match.state === undefined) return match.seats;
  const living = game.living(match.state);
  return match.seats.filter((seat) => living.includes(seat.id));
}

/** Nobody waits for a caretaker, which gives its orders last. */
export const isReady = ({ ready, computer }: Seat): boolean => ready || Boolean(computer?.caretaker);

function playerAt({ id, person, computer, offered }: Seat, out: boolean): Player {
  const place = {
    seat: id,
    out,
    ...(computer?.caretaker && { caretaker: computer.caretaker }),
    ...(!out && offered && { offered }),
  };
  if (person) return { ...place, kind: person.program ? "program" : "person", name: person.name, personId: person.id };
  return {
    ...place,
    kind: computer ? "computer" : "empty",
    name: computer?.agent ?? "",
    ...(computer?.model && { model: computer.model, persona: computer.persona }),
  };
}

export function headerOf(match: Match, game: Game): MatchHeader {
  const living = livingSeats(match, game);
  return {
    id: match.id,
    name: match.name,
    game: match.game,
    options: match.options,
    terms: match.terms,
    filler: match.filler,
    guildId: match.guildId,
    channelId: match.channelId,
    hostId: match.hostId,
    ...(match.rematchOf && { rematchOf: match.rematchOf }),
    phase: match.phase,
    players: match.seats.map((seat) => playerAt(seat, !living.includes(seat))),
    turn: match.turn,
    turnStartedAt: match.turnStartedAt,
    deadline: match.deadline,
    ...(match.halt && { halt: match.halt }),
    motions: openMotions(match),
    granted: match.granted,
    readyCount: living.filter(isReady).length,
    proclamations: match.proclamations,
    seedHash: seedHash(match.seed),
    ...(isLive(match) ? {} : { seed: match.seed }),
    winners: match.phase === "finished" ? [...(game.winners(match.state) ?? [])] : [],
  };
}

export function publicMatchOf(match: Match, game: Game): PublicMatch {
  const header = headerOf(match, game);
  if (match.state === undefined) return header;
  return { ...header, view: match.terms.exhibition ? game.openView(match.state) : game.publicView(match.state) };
}

export function snapshotOf(match: Match, game: Game, seat: Seat): SeatSnapshot {
  return {
    match: headerOf(match, game),
    seat: seat.id,
    out: !game.living(match.state).includes(seat.id),
    ready: seat.ready,
    played: seat.played,
    viewOut: seat.viewOut,
    missed: seat.person?.missed ?? 0,
    ...(seat.person && seat.computer && { away: seat.person.holiday ? "holiday" : "absent" }),
    votes: Object.keys(seat.votes),
    muted: seat.person?.muted ?? [],
    view: game.view(match.state, seat.id),
  };
}

export const isSnapshotOf = <T extends GameTypes>(game: Game<T>, snapshot: SeatSnapshot): snapshot is SeatSnapshot<T> =>
  snapshot.match.game === game.id;
