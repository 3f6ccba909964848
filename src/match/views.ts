import { z } from "zod";
import type { Game, GameTypes } from "../games/game.ts";
import { holdingsSchema } from "../games/holdings.ts";
import { seedHash } from "../games/random.ts";
import { endsAt, extendedDeadline, halfwayIfAway } from "./clock/ends-at.ts";
import { keepsOwnHours } from "./clock/own-hours.ts";
import { mayHaveView } from "./clock/unshown.ts";
import { proclamationSchema } from "./letters/letter.ts";
import { characterSchema, haltSchema, isLive, type Match, openerSchema, phaseSchema, type Seat } from "./match.ts";
import { fillerOf } from "./seats/computers.ts";
import { isReady, livingSeats } from "./seats/living.ts";
import { hasHeld, lastTurnOf } from "./seats/tenure.ts";
import { termsSchema } from "./terms.ts";
import { motionSchema, openMotions } from "./votes/motions.ts";
import { mayEndByVote } from "./votes/scored.ts";

const occupantSchema = z.object({
  kind: z.enum(["empty", "person", "program", "computer"]),
  /** A person's nickname, which is their own text, or an agent's name. */
  name: z.string(),
  personId: z.string().optional(),
  /** A substitute's number. A seat that nobody holds keeps its last person's. */
  occupant: z.int().optional(),
});

const playerSchema = z.object({
  seat: z.string(),
  ...occupantSchema.shape,
  /** Those who have held the seat and no longer do, less any who deleted their data. */
  former: z.array(occupantSchema).optional(),
  /** A language model's name. Letters to its seat go to the operator's provider. */
  model: z.string().optional(),
  persona: z.string().optional(),
  /** Of a built-in player that talks. */
  character: characterSchema.optional(),
  out: z.boolean(),
  /** A caretaker plays the seat, for its person or for want of one. */
  caretaker: z.literal(true).optional(),
  /** A caretaker or an earlier holder played some of the seat's turns. */
  shared: z.literal(true).optional(),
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
  unrated: z.literal(true).optional(),
  /** The built-in player that takes the open seats. */
  filler: z.string(),
  guildId: z.string(),
  channelId: z.string(),
  parentId: z.string().optional(),
  channelLost: z.literal(true).optional(),
  invited: z.array(z.string()).optional(),
  /** Empty if it has none, or once the host has had their data deleted. */
  hostId: z.string(),
  openedBy: openerSchema.optional(),
  rematchOf: z.string().optional(),
  phase: phaseSchema,
  players: z.array(playerSchema),
  turn: z.int(),
  turnStartedAt: z.number(),
  /** When the turn ends as things stand, or the lobby closes. During a halt it means nothing. */
  deadline: z.number(),
  /** While somebody is away: before this, the turn does not end even if all the others are ready. */
  halfway: z.number().optional(),
  /** This turn runs to its deadline, whatever the terms say. */
  runsInFull: z.literal(true).optional(),
  /** Whether deadlines keep out of the quiet hours that its players have set, if any have. */
  keepsOwnHours: z.boolean().optional(),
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
  /** Its delivery has not been confirmed, and they have not asked for it. */
  unshown: z.literal(true).optional(),
  /** Turns in a row, up to the last. */
  missed: z.int(),
  /** Why a caretaker plays for them. */
  away: z.enum(["holiday", "absent"]).optional(),
  /** Who gave the seat's orders in the turn that the view tells of, if not they. */
  lastTurnBy: z.enum(["caretaker", "predecessor"]).optional(),
  /** The run of turns, up to the last, that a caretaker played for them, and what they had before and have now. */
  caretaken: z.object({ from: z.int(), to: z.int(), before: holdingsSchema, now: holdingsSchema }).optional(),
  /** How many orders on their sheet the seat's earlier player gave, until they play. */
  inherited: z.int().optional(),
  /** Where an extension would put the deadline. A halted match has none. */
  extendedTo: z.number().optional(),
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

function playerAt({ holders }: Match, { id, person, computer, offered, occupant }: Seat, out: boolean): Player {
  const holder = person && holders[person.id];
  const former = Object.entries(holders)
    .filter(([, it]) => it.seat === id && it !== holder)
    .map(([personId, it]) => ({
      kind: it.program ? ("program" as const) : ("person" as const),
      name: it.name,
      personId,
      ...(it.occupant && { occupant: it.occupant }),
    }));
  const place = {
    seat: id,
    out,
    ...(occupant && { occupant }),
    ...(former.length > 0 && { former }),
    ...(computer?.caretaker && { caretaker: computer.caretaker }),
    ...((holder
      ? holder.substitute || holder.caretaken || holder.held.some(([first]) => first > 1)
      : computer?.caretaker) && {
      shared: true as const,
    }),
    ...(!out && offered && { offered }),
  };
  if (person) return { ...place, kind: person.program ? "program" : "person", name: person.name, personId: person.id };
  return {
    ...place,
    kind: computer ? "computer" : "empty",
    name: computer?.agent ?? "",
    ...(computer?.model && { model: computer.model, persona: computer.persona }),
    ...(computer?.character && { character: computer.character }),
  };
}

export function headerOf(match: Match, game: Game): MatchHeader {
  const living = livingSeats(match, game);
  const [halfway, ownHours] = [halfwayIfAway(match, game), keepsOwnHours(match)];
  return {
    id: match.id,
    name: match.name,
    game: match.game,
    options: match.options,
    terms: match.terms,
    ...(match.unrated && { unrated: true }),
    filler: fillerOf(match),
    guildId: match.guildId,
    channelId: match.channelId,
    ...(match.parentId && { parentId: match.parentId }),
    ...(match.channelLost && { channelLost: true }),
    ...(match.invited && { invited: match.invited }),
    hostId: match.hostId,
    ...(match.openedBy && { openedBy: match.openedBy }),
    ...(match.rematchOf && { rematchOf: match.rematchOf }),
    phase: match.phase,
    players: match.seats.map((seat) => playerAt(match, seat, !living.includes(seat))),
    turn: match.turn,
    turnStartedAt: match.turnStartedAt,
    deadline: endsAt(match, game),
    ...(halfway !== undefined && { halfway }),
    ...(match.rulings.fixed && { runsInFull: true }),
    ...(ownHours !== undefined && { keepsOwnHours: ownHours }),
    ...(match.halt && { halt: match.halt }),
    motions: openMotions(match).filter((motion) => mayEndByVote(match, game, motion).ok),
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

function lastTurnIn(match: Match, game: Game, { id, person }: Seat): Pick<SeatSnapshot, "lastTurnBy" | "caretaken"> {
  const [holder, last] = [person && match.holders[person.id], lastTurnOf(match)];
  if (!holder || last < 1) return {};
  const { caretaken } = holder;
  if (caretaken?.to === last)
    return { lastTurnBy: "caretaker", caretaken: { ...caretaken, now: game.holdings(match.state, id) } };
  // A draw and a seat's fall end its turns before the match's.
  const isIn = match.phase === "playing" && game.living(match.state).includes(id);
  return isIn && !hasHeld(holder, last) ? { lastTurnBy: "predecessor" } : {};
}

export function snapshotOf(match: Match, game: Game, seat: Seat): SeatSnapshot {
  return {
    match: headerOf(match, game),
    seat: seat.id,
    out: !game.living(match.state).includes(seat.id),
    ready: seat.ready,
    played: seat.played,
    viewOut: mayHaveView(seat),
    ...(seat.unshown && { unshown: true }),
    missed: seat.person?.missed ?? 0,
    ...(seat.person && seat.computer && { away: seat.person.holiday ? "holiday" : "absent" }),
    ...lastTurnIn(match, game, seat),
    ...(seat.inherited && { inherited: seat.inherited }),
    ...(!match.halt && { extendedTo: extendedDeadline(match) }),
    votes: Object.keys(seat.votes),
    muted: seat.person?.muted ?? [],
    view: game.view(match.state, seat.id),
  };
}

export const isSnapshotOf = <T extends GameTypes>(game: Game<T>, snapshot: SeatSnapshot): snapshot is SeatSnapshot<T> =>
  snapshot.match.game === game.id;
