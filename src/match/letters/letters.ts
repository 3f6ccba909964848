import type { SeatId } from "../../games/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { MINUTE } from "../../time/units.ts";
import { type Change, tellSeat } from "../change.ts";
import { LETTER_LENGTH, LETTERS_A_MINUTE, LETTERS_A_TURN, PROCLAMATION_LENGTH } from "../limits.ts";
import { mailboxOf, type Seat, seatOf } from "../match.ts";
import { notSeated } from "../seats/guards.ts";
import { type Address, addressOf } from "../seats/occupants.ts";
import { headerOf } from "../views.ts";
import type { Letter } from "./letter.ts";
import { EVERYONE, isTeamOnly, NOT_IN_A_LIST, readersFor, TEAM } from "./readers.ts";

/** A letter as it is written. */
export interface Outgoing {
  /** A seat, `TEAM` or `EVERYONE`. */
  to: SeatId;
  /** With it, the letter is for that occupant of the seat and no other. */
  occupant?: number;
  /** More readers, each named in the same way. */
  alsoTo?: readonly Address[];
  text: string;
  enclosure?: unknown;
}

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

/** The minute's last letter may overdraw, or a team of more than its limit could never be written to. */
function withinLimits({ lettersSent }: Seat, readers: number, now: number): Result<void> {
  const counting = "A letter counts once for each reader.";
  const left = LETTERS_A_TURN - lettersSent.length;
  if (left <= 0) return refuse(`You have sent this turn's ${LETTERS_A_TURN} letters. You can write again next turn.`);
  if (left < readers) {
    return refuse(
      `${counting} This one has ${readers}, and you have ${left} of this turn's ${LETTERS_A_TURN} left, so nobody was sent it.`,
    );
  }
  if (lettersSent.filter((at) => at > now - MINUTE).length < LETTERS_A_MINUTE) return ok(undefined);
  return refuse(
    `That is more than ${LETTERS_A_MINUTE} letters in a minute. ${counting} Wait a moment and send it again.`,
  );
}

function copyFor(reader: Seat, readers: readonly Seat[], letter: Omit<Letter, "to">): Letter {
  const alsoTo = readers.flatMap(({ id, occupant }) => (id === reader.id ? [] : addressOf({ seat: id, occupant })));
  return {
    ...letter,
    to: reader.id,
    ...(reader.occupant && { toOccupant: reader.occupant }),
    ...(alsoTo.length > 0 && { alsoTo }),
  };
}

/**
 * Whether a computer is asked again at once, or finds the letter when it is next asked. Only a person's letter to
 * several wakes one, so that answers set off no more answers. A silent game's has voted.
 */
const wakes = ({ game }: Change, from: Seat, { alsoTo }: Letter): boolean =>
  !game.silent && (!alsoTo || Boolean(from.person));

function deliver(change: Change, from: Seat, to: Seat, letter: Letter): void {
  const { match, game } = change;
  // The sender is answered as ever, so that muting them provokes nothing.
  if (to.person?.muted.includes(from.id)) return;
  change.effects.push({ type: "file", mailbox: mailboxOf(to), letter });
  if (match.terms.press === "live" && (to.person || wakes(change, from, letter)))
    tellSeat(change, to, () => ({ type: "letter", match: headerOf(match, game), letter }));
}

function post(change: Change, from: Seat, { to, occupant, alsoTo = [], text, enclosure }: Outgoing): Result<void> {
  const { match, game, now } = change;
  if (match.terms.press === "public") {
    return refuse(`${match.name} has no private letters. Send it to “${EVERYONE}” to have it in the next recap.`);
  }
  const found = readersFor(change, from, [{ seat: to, occupant }, ...alsoTo]);
  if (!found.ok) return found;
  const readers = found.value;
  const fits = tooLong("letter", text, LETTER_LENGTH);
  if (!fits.ok) return fits;
  const allowed = withinLimits(from, readers.length, now);
  if (!allowed.ok) return allowed;
  const arrives = match.turn + (match.terms.press === "live" ? 0 : 1);
  const letter: Omit<Letter, "to"> = { from: from.id, text, at: now, turn: match.turn, arrives };
  if (from.person) letter.author = from.person.id;
  if (from.occupant) letter.fromOccupant = from.occupant;
  if (enclosure !== undefined) {
    const [only, another] = readers;
    if (!game.enclose) return refuse(`Letters in ${game.title} carry only text.`);
    if (!only || another) return refuse("A proposal or an answer goes to one reader. Send each their own.");
    const enclosed = game.enclose(match.state, { from: from.id, to: only.id, enclosure, arrives });
    if (!enclosed.ok) return enclosed;
    match.state = enclosed.value.state;
    letter.enclosure = enclosed.value.enclosure;
  }
  for (const [index, reader] of readers.entries()) {
    const copy = copyFor(reader, readers, letter);
    if (index === 0) change.effects.push({ type: "file", mailbox: mailboxOf(from), letter: copy });
    from.lettersSent.push(now);
    deliver(change, from, reader, copy);
  }
  return ok(undefined);
}

export function send(change: Change, from: Seat, outgoing: Outgoing): Result<void> {
  const { match, game } = change;
  if (match.terms.press === "none") return refuse(`${match.name} is played without letters or proclamations.`);
  const text = outgoing.text.trim();
  const bare = outgoing.enclosure === undefined;
  if (!text && bare) return refuse("There is no text to send. Write a few words and send it again.");
  const { to, alsoTo = [] } = outgoing;
  if (to !== EVERYONE && !alsoTo.some(({ seat }) => seat === EVERYONE))
    return post(change, from, { ...outgoing, text });
  if (isTeamOnly(game, match.options))
    return refuse(`${match.name} has no proclamations. You can write only to your own team: send it to “${TEAM}”.`);
  if (alsoTo.length > 0) return refuse(NOT_IN_A_LIST);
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
