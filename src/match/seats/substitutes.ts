import type { SeatId } from "../../games/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { announce, type Change, tellPerson, tellPlayers, tellSeat } from "../change.ts";
import { postpone } from "../clock/deadline.ts";
import {
  type Holder,
  isBarred,
  type Joiner,
  type Match,
  markOf,
  newPerson,
  peopleOf,
  type Seat,
  seatOf,
} from "../match.ts";
import { headerOf, snapshotOf } from "../views.ts";
import { callCaretaker, countComing } from "./absence.ts";
import { wrongPhase } from "./guards.ts";
import { livingSeats } from "./living.ts";
import { clearOpinions, type ForgetSeat } from "./opinions.ts";

/** From now on they have seen this seat, and may never take another. */
export function enrol({ holders, phase }: Match, { id: seat, person }: Seat): void {
  if (!person) return;
  const joined = { seat, name: person.name, program: Boolean(person.program), turns: 0, played: 0, held: [] };
  holders[person.id] ??= phase === "playing" ? { ...joined, substitute: true } : joined;
  delete holders[person.id]?.left;
}

export function unseat(match: Match, seat: Seat): void {
  const wasHost = seat.person?.id === match.hostId;
  delete seat.person;
  seat.votes = {};
  const [heir] = peopleOf(match);
  if (wasHost && heir) Object.assign(match, { hostId: heir.id, hostInherited: true });
}

/** A seat's land, pacts and orders pass to its next person. What was said to, by or thought of the last one does not. */
function handOver({ match, game }: Change, seat: Seat, holder: Holder, isNew: boolean, forgetSeat?: ForgetSeat): void {
  if (isNew) {
    match.substitutes = (match.substitutes ?? 0) + 1;
    holder.occupant = match.substitutes;
  }
  if (holder.occupant === seat.occupant) return;
  if (holder.occupant) seat.occupant = holder.occupant;
  else delete seat.occupant;
  Object.assign(seat, { ready: false, played: false });
  delete seat.attended;
  delete seat.proclamation;
  if (isNew) seat.lettersSent = [];
  clearOpinions(match, seat.id, forgetSeat);
  match.state = game.handOver?.(match.state, seat.id) ?? match.state;
  seat.inherited = game.orders(match.state)[seat.id]?.length ?? 0;
}

/** The caretaker plays on, and the seat is offered in the channel. */
export function vacate(change: Change, seat: Seat): void {
  const { match, game } = change;
  const holder = seat.person && match.holders[seat.person.id];
  unseat(match, seat);
  callCaretaker(match, seat);
  seat.offered = true;
  match.rulings.proposed = match.rulings.proposed.filter((motion) => motion !== `replace:${seat.id}`);
  for (const other of match.seats) delete other.votes[`replace:${seat.id}`];
  if (!livingSeats(match, game).includes(seat)) delete seat.offered;
  else if (holder) holder.left = true;
}

/** Bars one seat only: a moderator who could take a seat that they had emptied could look into any. */
export const seatMarkOf = (match: Match, personId: string, { id }: Seat): string => markOf(match, `${personId}/${id}`);

/** Without `wanted`, their own old seat or else the first on offer. */
export function takeSeat(change: Change, joiner: Joiner, wanted?: SeatId, forgetSeat?: ForgetSeat): Result<void> {
  const { match, game, now } = change;
  if (match.phase !== "playing") return wrongPhase(match);
  if (seatOf(match, joiner.id)) return refuse(`You already have a seat in ${match.name}.`);
  if (isBarred(match, joiner.id)) {
    const why =
      match.openedBy && !match.holders[joiner.id] ? `: you have had one in ${match.openedBy.label}` : " again";
    return refuse(`You can't take a seat in ${match.name}${why}.`);
  }
  const before = match.holders[joiner.id]?.seat;
  const offered = livingSeats(match, game).filter((seat) => seat.offered);
  const fitting = offered.filter(({ id }) => id === (wanted ?? before ?? id));
  const seat = fitting.find((free) => !match.barred.includes(seatMarkOf(match, joiner.id, free)));
  if (!seat && fitting.length > 0) return refuse("You took its player out, so that seat is for someone else.");
  if (before !== undefined && offered.length > 0 && seat?.id !== before && (seat || !wanted)) {
    return refuse(`You have seen another seat of ${match.name}, so you can take only that one, while it is free.`);
  }
  if (!seat) return refuse(`That seat of ${match.name} is no longer on offer.`);
  const allowed = before === undefined ? ok(undefined) : countComing(seat);
  if (!allowed.ok) return allowed;
  const absent = seat.person;
  if (absent) tellPerson(change, absent, { type: "news", match: headerOf(match, game), news: { type: "unseated" } });
  vacate(change, seat);
  delete seat.computer;
  delete seat.offered;
  delete seat.remark;
  delete seat.reminded;
  delete seat.unshown;
  seat.person = newPerson(joiner);
  enrol(match, seat);
  const holder = match.holders[joiner.id];
  if (holder) handOver(change, seat, holder, before === undefined, forgetSeat);
  seat.viewOut = false;
  if (before === undefined) {
    // Time that stands still is given back later, so it is the time on the stopped clock that counts.
    postpone(change, (match.halt?.since ?? now) + match.terms.turnMs);
    for (const person of peopleOf(match)) person.muted = person.muted.filter((muted) => muted !== seat.id);
  }
  announce(change, { type: "seated", seat: seat.id });
  tellPlayers(
    change,
    { type: "seated", seat: seat.id },
    livingSeats(match, game).filter((other) => other !== seat && before === undefined),
  );
  tellSeat(change, seat, () => ({ type: "turn", brief: snapshotOf(match, game, seat) }));
  return ok(undefined);
}
