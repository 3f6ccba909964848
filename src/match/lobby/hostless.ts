import type { SeatId } from "../../games/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { announce, type Change, postCard, tellSeat } from "../change.ts";
import { close } from "../ending.ts";
import { type Computer, isLive, type Joiner, type Match, markOf, newPerson, peopleOf, seatOf } from "../match.ts";
import type { Deal } from "../seats/computers.ts";
import { wrongPhase } from "../seats/guards.ts";
import { begin, leaveLobby } from "../seats/lobby.ts";
import { headerOf } from "../views.ts";

// What a match's opener does in a host's place. Each is safe to repeat.

export type Sitter = { seat: SeatId } & ({ person: Joiner } | { computer: Computer });

/** A new match with people in it who agreed to that beforehand, and without those who are `barred` from its seats. */
export function withSitters(match: Match, sitters: readonly Sitter[], barred: readonly string[]): Match {
  const seats = match.seats.map((seat) => {
    const sitter = sitters.find((it) => it.seat === seat.id);
    if (!sitter) return seat;
    return { ...seat, ...("person" in sitter ? { person: newPerson(sitter.person) } : { computer: sitter.computer }) };
  });
  return { ...match, seats, barred: barred.map((id) => markOf(match, id)) };
}

export function beginAtOnce(change: Change, deal?: Deal): void {
  const { match, game } = change;
  for (const seat of match.seats.filter(({ person }) => person))
    tellSeat(change, seat, () => ({ type: "welcome", match: headerOf(match, game) }));
  begin(change, deal);
}

export interface GuestChanges {
  add?: readonly string[];
  /** They lose their seat too. */
  remove?: readonly string[];
  /** They stay if they have sat down meanwhile. */
  lapse?: readonly string[];
}

export function changeGuests(change: Change, { add = [], remove = [], lapse = [] }: GuestChanges): Result<void> {
  const { match } = change;
  if (match.phase !== "lobby") return wrongPhase(match);
  for (const id of remove) {
    const seat = seatOf(match, id);
    if (seat) leaveLobby(change, seat);
  }
  const { invited = [] } = match;
  const kept = invited.filter((id) => seatOf(match, id) || !(remove.includes(id) || lapse.includes(id)));
  const people = add.filter((id) => !invited.includes(id));
  match.invited = [...kept, ...people];
  if (kept.length < invited.length || people.length > 0) postCard(change);
  if (people.length > 0) announce(change, { type: "invited", people });
  return ok(undefined);
}

/** Only if just these are seated, since one may have left after the opener looked. */
export function beginWith(change: Change, people: readonly string[], deal?: Deal): Result<void> {
  const { match } = change;
  if (match.phase !== "lobby") return wrongPhase(match);
  const same = peopleOf(match).length === people.length && people.every((id) => seatOf(match, id));
  return same ? ok(begin(change, deal)) : refuse(`The people at ${match.name} have changed.`);
}

export const closeLobby = (change: Change): Result<void> =>
  change.match.phase === "lobby" ? ok(close(change, "unfilled")) : wrongPhase(change.match);

/** Only a match whose clock stands still with nobody to start it. One that is being played takes a vote. */
export function callOff(change: Change): Result<void> {
  const { match } = change;
  if (!isLive(match)) return wrongPhase(match);
  if (match.halt && match.halt.kind !== "paused") return ok(close(change, "organiser"));
  return refuse(`${match.name} is being played again, so it goes on.`);
}
