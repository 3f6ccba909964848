import type { Game } from "../games/game.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { announce, type Change, tellChannel, tellSeat } from "./change.ts";
import { notSeated, wrongPhase } from "./guards.ts";
import {
  emptySeat,
  isLive,
  isOpen,
  type Match,
  newComputer,
  type Person,
  peopleOf,
  type Seat,
  seatOf,
} from "./match.ts";
import { nameFor } from "./name.ts";
import { openTurn, postTurn } from "./turn.ts";
import { headerOf, livingSeats } from "./views.ts";

export type Founding = Pick<Match, "id" | "seed" | "options" | "terms" | "guildId" | "channelId" | "hostId" | "filler">;
export type Joiner = Pick<Person, "id" | "name" | "program">;

export function newMatch(founding: Founding, game: Game, now: number): Match {
  return {
    ...founding,
    terms: game.silent ? { ...founding.terms, press: "none" } : founding.terms,
    name: nameFor(founding.id),
    game: game.id,
    rulesVersion: game.rulesVersion,
    createdAt: now,
    phase: "lobby",
    seats: game.seats(founding.options).map(emptySeat),
    barred: [],
    turn: 0,
    turnStartedAt: now,
    deadline: now,
    proclamations: [],
    posted: {},
  };
}

export function postCard(change: Change): void {
  tellChannel(change, { type: "lobby", match: headerOf(change.match, change.game) });
}

/** The first open seat, of one team if that is asked for. A full lobby grows if its game lets it. */
function openSeat({ match, game }: Change, team: string | undefined): Seat | undefined {
  const find = (): Seat | undefined =>
    match.seats.find((seat) => isOpen(seat) && (!team || game.teamOf?.(seat.id) === team));
  const wider = find() ? undefined : game.widen?.(match.options);
  if (wider !== undefined) {
    match.options = wider;
    match.seats.push(...game.seats(wider).slice(match.seats.length).map(emptySeat));
  }
  return find();
}

export function join(change: Change, joiner: Joiner, team?: string): Result<void> {
  const { match, game } = change;
  if (match.terms.exhibition && isLive(match)) {
    return refuse(`Only computers play in ${match.name}. To play, use /match new in a thread or another channel.`);
  }
  if (match.phase !== "lobby") return wrongPhase(match);
  if (seatOf(match, joiner.id)) return refuse(`You already have a seat in ${match.name}.`);
  if (match.barred.includes(joiner.id))
    return refuse(`The host removed you from ${match.name}, so you can't rejoin it.`);
  const seat = openSeat(change, team);
  if (!seat && match.seats.some(isOpen)) return refuse("That team is full. Join the other.");
  if (!seat) return refuse(`${match.name} is full. You can watch it here, or start another in a thread or channel.`);
  seat.person = { ...joiner, dmsClosed: false };
  postCard(change);
  // Sent now, so that closed DMs come to light before a turn depends on them.
  tellSeat(change, seat, () => ({ type: "welcome", match: headerOf(match, game) }));
  return ok(undefined);
}

export function leave(change: Change, personId: string): Result<void> {
  const { match } = change;
  if (!isLive(match)) return wrongPhase(match);
  const seat = seatOf(match, personId);
  if (!seat?.person) return notSeated(match);
  const { name } = seat.person;
  delete seat.person;
  const [heir] = peopleOf(match);
  if (match.hostId === personId && heir) match.hostId = heir.id;
  if (match.phase === "lobby") {
    if (!heir) match.phase = "cancelled";
    postCard(change);
  } else {
    seat.computer = newComputer({ agent: match.filler });
    announce(change, { type: "left", seat: seat.id, name });
  }
  return ok(undefined);
}

export function remove(change: Change, by: string, personId: string): Result<void> {
  const { match } = change;
  if (match.phase !== "lobby") return wrongPhase(match);
  if (by !== match.hostId) return refuse("Only the host can remove someone from the lobby.");
  if (personId === by) return refuse("To give up your own seat, use /match leave.");
  if (!seatOf(match, personId)) return refuse("That person is not in this lobby.");
  match.barred.push(personId);
  return leave(change, personId);
}

export function start(change: Change, by: string): Result<void> {
  const { match, game } = change;
  if (match.phase !== "lobby") return wrongPhase(match);
  if (by !== match.hostId) return refuse(`Only the host can start ${match.name}. The lobby card says who that is.`);
  for (const seat of match.seats) if (isOpen(seat)) seat.computer = newComputer({ agent: match.filler });
  match.phase = "playing";
  match.state = game.setUp(match.options, match.seed);
  change.effects.push({ type: "log", entry: { type: "opening", state: match.state } });
  openTurn(change);
  if (!match.terms.exhibition) postCard(change);
  postTurn(change, match.seats);
  return ok(undefined);
}

/** A lobby or an exhibition is its host's to cancel. Any other match ends only when every person still in it has asked. */
export function cancel(change: Change, by: string): Result<void> {
  const { match, game } = change;
  if (!isLive(match)) return wrongPhase(match);
  if (match.phase === "lobby") {
    if (by !== match.hostId) return refuse("Only the host can cancel a lobby. To give up your seat, use /match leave.");
    match.phase = "cancelled";
    postCard(change);
    return ok(undefined);
  }
  if (match.terms.exhibition) {
    if (by !== match.hostId) return refuse(`Only its host can stop ${match.name}. /match status says who that is.`);
  } else {
    const seat = seatOf(match, by);
    if (!seat) return notSeated(match);
    seat.wantsCancel = true;
  }
  if (livingSeats(match, game).every((other) => !other.person || other.wantsCancel)) {
    match.phase = "cancelled";
    announce(change, { type: "cancelled" });
  }
  return ok(undefined);
}
