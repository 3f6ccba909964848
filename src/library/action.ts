import { z } from "zod";
import { guideOf } from "../agents/guides.ts";
import type { SeatId } from "../games/game.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import type { Change } from "../match/change.ts";
import { send } from "../match/letters/letters.ts";
import type { Seat } from "../match/match.ts";
import { act } from "../match/play.ts";
import { livingSeats } from "../match/seats/living.ts";
import { headerOf } from "../match/views.ts";
import { flawsIn, outgoingOf, writtenLetterSchema } from "../players/program-letters.ts";

export interface OutgoingLetter<Enclosure> {
  /** A seat, a list of seats, "team" or "everyone". */
  to: SeatId | readonly SeatId[];
  text?: string;
  enclosure?: Enclosure;
}

export type Orders<Order> = string | readonly (string | Order)[];

/** What a seat does. Orders take the place of its draft, which stays as it is if there are none. */
export type Action<Order, Enclosure> =
  Orders<Order> | { orders?: Orders<Order>; letters?: readonly OutgoingLetter<Enclosure>[]; reason?: string };

/** An order that will not run, or a letter that was not sent. */
export interface Refused {
  order?: string;
  /** Its place among the action's letters. */
  letter?: number;
  reason: string;
}

/** Writes out an order that came as data. */
export type OrderWriter = (order: unknown, view: unknown) => Result<string>;

const actionSchema = z.strictObject({
  orders: z.union([z.string(), z.array(z.unknown())], "Expected text or a list").optional(),
  letters: z.array(z.unknown()).default([]),
  reason: z.string().optional(),
});

export function readAs<T>(kind: string, schema: z.ZodType<T>, given: unknown): Result<T> {
  const { success, data, error } = schema.safeParse(given);
  return success ? ok(data) : refuse(`That is no ${kind}. ${flawsIn(error)}`);
}

function giveOrders(change: Change, seat: Seat, orders: readonly unknown[], write: OrderWriter): Refused[] {
  const { match, game } = change;
  const view = game.view(match.state, seat.id);
  const written = orders.map((order) => (typeof order === "string" ? ok(order) : write(order, view)));
  const lines = written.flatMap((line) => (line.ok ? line.value : []));
  const unread = written.flatMap((line, place) => (line.ok ? [] : { order: `#${place}`, reason: line.reason }));
  // As with text, a list with no order in it is a slip, not a wish to clear the draft.
  if (lines.length === 0 && unread.length > 0) return unread;
  const guide = guideOf(match);
  const acted = act(change, seat, guide.submit(lines));
  if (!acted.ok) return [...unread, { order: lines.join("; "), reason: acted.reason }];
  return [...unread, ...guide.refusals(acted.value, game.view(match.state, seat.id))];
}

function sendLetter(change: Change, seat: Seat, given: unknown): Result<void> {
  const letter = readAs("letter", writtenLetterSchema, given);
  if (!letter.ok) return letter;
  const outgoing = outgoingOf(headerOf(change.match, change.game), seat.id, letter.value);
  return outgoing.ok ? send(change, seat, outgoing.value) : outgoing;
}

/** Plays all of an action that the rules allow, and gives the rest. It may be anything, as a model's answer is. */
export function playAction(change: Change, id: SeatId, given: unknown, write: OrderWriter): Refused[] {
  if (change.match.phase !== "playing") return [{ reason: "The match is over: call reset to start another." }];
  const seat = livingSeats(change.match, change.game).find((living) => living.id === id);
  if (!seat) return [{ reason: `${id} is out of the match, and can do no more.` }];
  const isOrders = typeof given === "string" || Array.isArray(given);
  const action = readAs("action", actionSchema, isOrders ? { orders: given } : given);
  if (!action.ok) return [{ reason: action.reason }];
  const { orders, letters, reason } = action.value;
  const refused =
    orders === undefined ? [] : giveOrders(change, seat, typeof orders === "string" ? [orders] : orders, write);
  for (const [place, letter] of letters.entries()) {
    const sent = sendLetter(change, seat, letter);
    if (!sent.ok) refused.push({ letter: place, reason: sent.reason });
  }
  if (reason) seat.remark = { reason };
  return refused;
}
