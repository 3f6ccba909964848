import type { Game } from "../../games/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { announce, type Change, postCard, tellPerson, tellPlayers, tellSeat } from "../change.ts";
import { isDirect } from "../direct.ts";
import { close } from "../ending.ts";
import { termsUnder } from "../letters/readers.ts";
import { LOBBY_LIFE } from "../limits.ts";
import { checkAgreed } from "../lobby/amend.ts";
import { mayEnter } from "../lobby/invitations.ts";
import { noticesDueAt, reseat, tellWhatChanged } from "../lobby/notices.ts";
import { seatAll, sittersOf, teamsOf } from "../lobby/seating.ts";
import { ungrown } from "../lobby/setup.ts";
import { noSuchTeam } from "../lobby/teams.ts";
import {
  emptySeat,
  isBarred,
  isLive,
  isOpen,
  type Joiner,
  type Match,
  markOf,
  newPerson,
  peopleOf,
  type Seat,
  seatOf,
} from "../match.ts";
import { nameFor } from "../name.ts";
import { openTurn, postTurn } from "../turn.ts";
import { headerOf } from "../views.ts";
import { type Deal, fillOpenSeats } from "./computers.ts";
import { hostedLobby, notSeated, wrongPhase } from "./guards.ts";
import { enrol, unseat, vacate } from "./substitutes.ts";

export type MatchSetup = Pick<
  Match,
  | "id"
  | "seed"
  | "options"
  | "terms"
  | "guildId"
  | "channelId"
  | "hostId"
  | "filler"
  | "rematchOf"
  | "parentId"
  | "invited"
  | "openedBy"
> & {
  /** The filler, unless given. */
  caretaker?: string;
};

export function newMatch(setup: MatchSetup, game: Game, now: number): Match {
  // A rematch does not inherit the seats that the last lobby happened to grow by.
  const options = ungrown(game, setup.options);
  return {
    ...setup,
    options,
    terms: termsUnder(game, options, setup.terms),
    name: setup.terms.lesson ? "The Lesson" : nameFor(setup.id),
    game: game.id,
    rulesVersion: game.rulesVersion,
    ...(game.isUnrated?.(options) && { unrated: true }),
    createdAt: now,
    phase: "lobby",
    seats: game.seats(options).map(emptySeat),
    caretaker: setup.caretaker ?? setup.filler,
    holders: {},
    barred: [],
    turn: 0,
    turnStartedAt: now,
    deadline: now + LOBBY_LIFE,
    rulings: { extensions: 0, proposed: [], rushed: false },
    granted: { extend: 0, pause: 0 },
    proclamations: [],
    posted: {},
  };
}

/** The first open seat, of one team if that is asked for. A full lobby grows if its game lets it. */
function openSeat({ match, game }: Change, team: string | undefined): Seat | undefined {
  const find = (): Seat | undefined =>
    match.seats.find((seat) => isOpen(seat) && (!team || game.teamOf?.(seat.id, match.options) === team));
  const wider = find() || match.terms.startsWhenFull ? undefined : game.widen?.(match.options);
  if (wider !== undefined) {
    match.options = wider;
    match.seats.push(...game.seats(wider).slice(match.seats.length).map(emptySeat));
  }
  return find();
}

export function join(change: Change, joiner: Joiner, team?: string, reliability?: number): Result<void> {
  const { match, game } = change;
  if (match.terms.exhibition && isLive(match)) {
    return refuse(`Only computers play in ${match.name}. To play, use /match new in a thread or another channel.`);
  }
  if (match.phase !== "lobby") return wrongPhase(match);
  if (seatOf(match, joiner.id)) return refuse(`You already have a seat in ${match.name}.`);
  if (isDirect(match) && joiner.id !== match.hostId)
    return refuse(`${match.name} is for its host and computers alone.`);
  if (isBarred(match, joiner.id)) return refuse(`You were removed from ${match.name}, so you can't rejoin it.`);
  const may = mayEnter(match, joiner, reliability);
  if (!may.ok) return may;
  if (team && !teamsOf(game, match.options).includes(team)) return noSuchTeam(match);
  const seat = openSeat(change, team);
  if (!seat && match.seats.some(isOpen)) return refuse("That team is full. Join another.");
  if (!seat) return refuse(`${match.name} is full. You can watch it here, or start another in a thread or channel.`);
  seat.person = newPerson(joiner);
  postCard(change);
  // Sent now, so that closed DMs come to light before a turn depends on them.
  if (!isDirect(match)) tellSeat(change, seat, () => ({ type: "welcome", match: headerOf(match, game) }));
  return ok(undefined);
}

export function leave(change: Change, personId: string): Result<void> {
  const { match, game } = change;
  if (!isLive(match)) return wrongPhase(match);
  const seat = seatOf(match, personId);
  if (!seat?.person) return notSeated(match);
  if (match.phase === "playing") {
    const { name } = seat.person;
    tellPlayers(change, { type: "farewell" }, [seat]);
    vacate(change, seat);
    announce(change, { type: "left", seat: seat.id, name, personId });
    return ok(undefined);
  }
  const { person } = seat;
  leaveLobby(change, seat);
  // A card in the DM is kept up through its person's seat, which they no longer have.
  if (isDirect(match)) tellPerson(change, person, { type: "lobby", match: headerOf(match, game) });
  return ok(undefined);
}

export function leaveLobby(change: Change, seat: Seat): void {
  const { match, game } = change;
  const wasHost = seat.person?.id === match.hostId;
  if (match.openedBy) match.invited = match.invited?.filter((id) => id !== seat.person?.id);
  unseat(match, seat);
  const smallest = seatAll(game, match.options, sittersOf(match, game));
  if (smallest) reseat(change, smallest);
  const heir = wasHost ? seatOf(match, match.hostId) : undefined;
  // The lobby waits for them, and the edit to its card notifies nobody.
  if (heir?.person?.dmsClosed) announce(change, { type: "hosting", personId: match.hostId });
  else if (heir) tellPlayers(change, { type: "hosting" }, [heir]);
  if (peopleOf(match).length > 0 || match.openedBy) postCard(change);
  else close(change, "host");
}

export function remove(change: Change, by: string, personId: string): Result<void> {
  const { match } = change;
  const hosted = hostedLobby(match);
  if (!hosted.ok) return hosted;
  if (by !== match.hostId) return refuse("Only the host can remove someone from the lobby.");
  if (personId === by) return refuse("To give up your own seat, use /match leave.");
  const seat = seatOf(match, personId);
  if (!seat) return refuse("That person is not in this lobby.");
  match.barred.push(markOf(match, personId));
  tellPlayers(change, { type: "removed", byHost: true }, [seat]);
  return leave(change, personId);
}

/** `licensed` is whether they may start matches, in a server that does not let everyone. */
export function start(change: Change, by: string, licensed?: boolean, deal?: Deal): Result<void> {
  const { match } = change;
  const hosted = hostedLobby(match);
  if (!hosted.ok) return hosted;
  const isRestricted = match.hostInherited && licensed !== undefined;
  if (isRestricted && !(licensed && seatOf(match, by))) {
    return refuse(
      `Whoever opened ${match.name} has left, and this server limits who may start matches. Someone whom /server show allows can join it, and press Start in its channel.`,
    );
  }
  if (!isRestricted && by !== match.hostId)
    return refuse(`Only the host can start ${match.name}. The lobby card says who that is.`);
  const agreed = checkAgreed(match);
  return agreed.ok ? ok(begin(change, deal)) : agreed;
}

/** When a full lobby starts by itself: at once, unless its guests have yet to hear of a change. */
export function startsAt(match: Match): number | undefined {
  if (!match.terms.startsWhenFull || match.seats.some(isOpen) || !checkAgreed(match).ok) return undefined;
  return noticesDueAt(match) ?? match.createdAt;
}

export function begin(change: Change, deal?: Deal): void {
  const { match, game } = change;
  tellWhatChanged(change);
  for (const person of peopleOf(match)) {
    delete person.mustAgree;
    delete person.wantsTeam;
  }
  delete match.gatherUntil;
  delete match.invited;
  fillOpenSeats(match, deal);
  for (const seat of match.seats) enrol(match, seat);
  match.phase = "playing";
  match.state = game.setUp(match.options, match.seed);
  change.effects.push({ type: "log", entry: { type: "opening", state: match.state, tuning: game.tuning } });
  openTurn(change);
  if (!match.terms.exhibition) postCard(change);
  postTurn(change, match.seats);
}

/** A lobby or an exhibition is its host's to cancel. Any other match takes a vote. */
export function cancelAsHost(change: Change, by: string): Result<void> {
  const { match } = change;
  if (!isLive(match)) return wrongPhase(match);
  if (by === match.hostId) return ok(close(change, "host"));
  if (match.phase === "lobby" && match.openedBy) return hostedLobby(match);
  if (match.phase === "lobby")
    return refuse("Only the host can cancel a lobby. To give up your seat, use /match leave.");
  return refuse(`Only its host can stop ${match.name}. /match status says who that is.`);
}
