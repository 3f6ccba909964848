import type { SeatId } from "../../games/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { MINUTE } from "../../time/units.ts";
import { type Change, tellSeat } from "../change.ts";
import { LETTER_LENGTH, LETTERS_A_MINUTE, LETTERS_A_TURN, PROCLAMATION_LENGTH } from "../limits.ts";
import { mailboxOf, type Seat, seatOf } from "../match.ts";
import { notSeated } from "../seats/guards.ts";
import { livingSeats } from "../seats/living.ts";
import { headerOf } from "../views.ts";
import type { Letter } from "./letter.ts";

/** A letter as it is written. */
export interface Outgoing {
  to: SeatId;
  /** With it, the letter is for that occupant of the seat and no other. */
  occupant?: number;
  text: string;
  enclosure?: unknown;
}

export const EVERYONE = "everyone";

export function tooLong(kind: string, text: string, limit: number): Result<void> {
  const length = [...text].length;
  if (length <= limit) return ok(undefined);
  return refuse(`A ${kind} can be ${limit} characters long, and this one has ${length}. Shorten it and send it again.`);
}

/** Each seat has one proclamation a turn, so a later one takes the earlier one's place. */
function proclaim(seat: Seat, text: string): Result<void> {
  const fits = tooLong("proclamation", text, PROCLAMATION_LENGTH);
  if (fits.ok) seat.proclamation = text;
  return fits;
}

function post(change: Change, from: Seat, { to: toId, occupant, text, enclosure }: Outgoing): Result<void> {
  const { match, game, now } = change;
  if (match.terms.press === "public") {
    return refuse(`${match.name} has no private letters. Send it to “${EVERYONE}” to have it in the next recap.`);
  }
  if (toId === from.id) return refuse(`You are ${from.id} yourself. Choose another player.`);
  const to = livingSeats(match, game).find(({ id }) => id === toId);
  if (!to) return refuse(`${toId} is out of ${match.name}, and gets no more letters.`);
  if (to.computer?.caretaker && !to.person) {
    return refuse(
      `Nobody holds ${toId} now, and its caretaker reads no letters. Write once a substitute has taken it.`,
    );
  }
  if (occupant !== undefined && occupant !== (to.occupant ?? 0)) {
    return refuse(`${toId} has changed hands, and this was for its earlier player, so it was not sent.`);
  }
  const fits = tooLong("letter", text, LETTER_LENGTH);
  if (!fits.ok) return fits;
  if (from.lettersSent.length >= LETTERS_A_TURN) {
    return refuse(`You have sent this turn's ${LETTERS_A_TURN} letters. You can write again next turn.`);
  }
  if (from.lettersSent.filter((at) => at > now - MINUTE).length >= LETTERS_A_MINUTE) {
    return refuse(`That is more than ${LETTERS_A_MINUTE} letters in a minute. Wait a moment and send it again.`);
  }
  const live = match.terms.press === "live";
  const arrives = match.turn + (live ? 0 : 1);
  const letter: Letter = { from: from.id, to: to.id, text, at: now, turn: match.turn, arrives };
  if (from.person) letter.author = from.person.id;
  if (from.occupant) letter.fromOccupant = from.occupant;
  if (to.occupant) letter.toOccupant = to.occupant;
  if (enclosure !== undefined) {
    const enclosed = game.enclose?.(match.state, { from: from.id, to: to.id, enclosure, arrives });
    if (!enclosed?.ok) return enclosed ?? refuse(`Letters in ${game.title} carry only text.`);
    match.state = enclosed.value.state;
    letter.enclosure = enclosed.value.enclosure;
  }
  from.lettersSent.push(now);
  change.effects.push({ type: "file", mailbox: mailboxOf(from), letter });
  // The sender is answered as ever, so that muting them provokes nothing.
  if (to.person?.muted.includes(from.id)) return ok(undefined);
  change.effects.push({ type: "file", mailbox: mailboxOf(to), letter });
  if (live) tellSeat(change, to, () => ({ type: "letter", match: headerOf(match, game), letter }));
  return ok(undefined);
}

export function send(change: Change, from: Seat, outgoing: Outgoing): Result<void> {
  const { match } = change;
  if (match.terms.press === "none") return refuse(`${match.name} is played without letters or proclamations.`);
  const text = outgoing.text.trim();
  const bare = outgoing.enclosure === undefined;
  if (!text && bare) return refuse("There is no text to send. Write a few words and send it again.");
  if (outgoing.to !== EVERYONE) return post(change, from, { ...outgoing, text });
  return bare ? proclaim(from, text) : refuse("A proclamation carries only text. Send that to one player.");
}

export function mute({ match }: Change, by: string, sender: SeatId, muted: boolean): Result<void> {
  const seat = seatOf(match, by);
  if (!seat?.person) return notSeated(match);
  if (sender === seat.id) return refuse(`You are ${seat.id} yourself. Choose another player.`);
  if (!match.seats.some(({ id }) => id === sender)) return refuse(`${match.name} has no such player.`);
  seat.person.muted = [...seat.person.muted.filter((other) => other !== sender), ...(muted ? [sender] : [])];
  return ok(undefined);
}

/** The part of a seat's mailbox that it may read by now: what it sent, and what has arrived. */
export function readable(mailbox: readonly Letter[], seat: SeatId, match: { turn: number; phase: string }): Letter[] {
  return mailbox.filter((letter) => letter.from === seat || letter.arrives <= match.turn || match.phase === "finished");
}
