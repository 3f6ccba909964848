import { ok, type Result, refuse } from "../../games/result.ts";
import { announceToAll, type Change, tellPerson } from "../change.ts";
import { liftHalt } from "../clock/deadline.ts";
import { CARETAKER_AFTER, COMINGS_A_TURN, OFFERED_AFTER, sleepLength } from "../limits.ts";
import type { Match, Seat } from "../match.ts";
import { snapshotOf } from "../views.ts";
import { isAbandoned, isAway, livingSeats } from "./living.ts";

/** It is asked last, so that someone who returns in mid-turn finds their own sheet and not the caretaker's. */
export function callCaretaker({ caretaker: agent }: Match, seat: Seat): void {
  seat.computer ??= { agent, caretaker: true, asked: 0, answered: 0, lettersRead: 0 };
}

/** They take their seat back from its caretaker, if it has one. */
export function comeBack(seat: Seat): void {
  if (!seat.person || !seat.computer) return;
  delete seat.computer;
  delete seat.remark;
  delete seat.offered;
  delete seat.person.holiday;
  seat.person.missed = 0;
}

/** After any event: whoever is back hears what their caretaker did, or at least that it no longer plays. */
export function tellIfBack(change: Change, before: Match): void {
  for (const seat of change.match.seats) {
    const was = before.seats.find((old) => isAway(old) && old.person?.id === seat.person?.id);
    if (!was || !seat.person || isAway(seat)) continue;
    const brief = snapshotOf(change.match, change.game, seat);
    // If they were away as the turn began, its message says that a caretaker plays.
    if (brief.caretaken || !was.comings) tellPerson(change, seat.person, { type: "return", brief });
  }
}

/** Someone on holiday may be asked to agree to a draw, and should not lose their caretaker for it. */
export function comeToVote(seat: Seat): void {
  if (!seat.person?.holiday) comeBack(seat);
}

export function countComing(seat: Seat): Result<void> {
  seat.comings = (seat.comings ?? 0) + 1;
  if (seat.comings <= COMINGS_A_TURN) return ok(undefined);
  return refuse(`You have come and gone ${COMINGS_A_TURN} times this turn, which is the most. Try again next turn.`);
}

export function goOnHoliday(match: Match, seat: Seat): Result<void> {
  const allowed = seat.person?.holiday ? ok(undefined) : countComing(seat);
  if (!allowed.ok) return allowed;
  comeBack(seat);
  if (seat.person) seat.person.holiday = true;
  callCaretaker(match, seat);
  return allowed;
}

/** At the end of a turn. Nobody misses one that they had asked to be excused from, was cut short, or never reached them. */
export function takeAttendance(match: Match, seats: readonly Seat[]): void {
  const patience = match.terms.caretakerAfter ?? CARETAKER_AFTER;
  for (const seat of seats) {
    const { person } = seat;
    const holder = person && match.holders[person.id];
    const played = seat.attended === true;
    if (!holder || (!played && (person.holiday || match.rulings.rushed || seat.unshown))) continue;
    holder.turns++;
    holder.played += Number(played);
    person.missed = played ? 0 : person.missed + 1;
    if (person.missed >= patience) callCaretaker(match, seat);
    if (person.missed >= patience + OFFERED_AFTER) seat.offered = true;
  }
}

function deserted({ match, game }: Change): boolean {
  const held = livingSeats(match, game).filter(({ person }) => person);
  return held.length > 0 && held.every(isAway);
}

/** True if it fell asleep just now. */
export function sleepIfDeserted(change: Change): boolean {
  const { match, now } = change;
  if (match.halt || !deserted(change)) return false;
  match.halt = { kind: "asleep", since: now, until: now + sleepLength(match.terms.turnMs) };
  return true;
}

/** After any event: a match sleeps while all its people are away, and nothing halts one that has none left. */
export function settleSleep(change: Change): void {
  const { match, game } = change;
  if (sleepIfDeserted(change)) announceToAll(change, { type: "asleep" });
  else if (!match.halt || match.halt.kind === "held") return;
  else if (isAbandoned(match, game)) liftHalt(change);
  else if (match.halt.kind === "asleep" && !deserted(change)) {
    liftHalt(change);
    announceToAll(change, { type: "awake" });
  }
}
