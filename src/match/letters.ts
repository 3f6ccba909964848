import type { SeatId } from "../games/game.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { type Change, tellSeat } from "./change.ts";
import type { Letter } from "./effects.ts";
import { LETTER_LENGTH, LETTERS_A_MINUTE, LETTERS_A_TURN, MINUTE, PROCLAMATION_LENGTH } from "./limits.ts";
import type { Seat } from "./match.ts";
import { headerOf, livingSeats } from "./views.ts";

export const EVERYONE = "everyone";

function tooLong(kind: string, text: string, limit: number): Result<void> {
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

function post(change: Change, from: Seat, toId: SeatId, text: string): Result<void> {
  const { match, game, now } = change;
  if (match.terms.press === "public") {
    return refuse(`${match.name} has no private letters. Send it to “${EVERYONE}” to have it in the next recap.`);
  }
  if (toId === from.id) return refuse(`You are ${from.id} yourself. Choose another player.`);
  const to = livingSeats(match, game).find(({ id }) => id === toId);
  if (!to) return refuse(`${toId} is out of ${match.name}, and gets no more letters.`);
  const fits = tooLong("letter", text, LETTER_LENGTH);
  if (!fits.ok) return fits;
  if (from.lettersSent.length >= LETTERS_A_TURN) {
    return refuse(`You have sent this turn's ${LETTERS_A_TURN} letters. You can write again next turn.`);
  }
  if (from.lettersSent.filter((at) => at > now - MINUTE).length >= LETTERS_A_MINUTE) {
    return refuse(`That is more than ${LETTERS_A_MINUTE} letters in a minute. Wait a moment and send it again.`);
  }
  from.lettersSent.push(now);
  const live = match.terms.press === "live";
  const letter = { from: from.id, to: to.id, text, at: now, turn: match.turn, arrives: match.turn + (live ? 0 : 1) };
  change.effects.push({ type: "file", mailbox: from.id, letter }, { type: "file", mailbox: to.id, letter });
  if (live) tellSeat(change, to, () => ({ type: "letter", match: headerOf(match, game), letter }));
  return ok(undefined);
}

export function send(change: Change, from: Seat, to: SeatId, typed: string): Result<void> {
  const { match } = change;
  if (match.terms.press === "none") return refuse(`${match.name} is played without letters or proclamations.`);
  const text = typed.trim();
  if (!text) return refuse("There is no text to send. Write a few words and send it again.");
  return to === EVERYONE ? proclaim(from, text) : post(change, from, to, text);
}

/** The part of a seat's mailbox that it may read by now: what it sent, and what has arrived. */
export function readable(mailbox: readonly Letter[], seat: SeatId, match: { turn: number; phase: string }): Letter[] {
  return mailbox.filter((letter) => letter.from === seat || letter.arrives <= match.turn || match.phase === "finished");
}
