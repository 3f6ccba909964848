import { announce, type Change } from "./change.ts";
import { isLive, seatOf } from "./match.ts";

export function noteViewOut({ match }: Change, personId: string, turn: number, out: boolean): void {
  const seat = seatOf(match, personId);
  if (seat && turn === match.turn) seat.viewOut = out;
}

/** Someone whose DMs turn out to be closed is told so in the channel once, and mentioned in each recap after that. */
export function noteDms(change: Change, personId: string, closed: boolean): void {
  const person = seatOf(change.match, personId)?.person;
  if (!person || person.dmsClosed === closed || !isLive(change.match)) return;
  person.dmsClosed = closed;
  if (closed) announce(change, { type: "dms-closed", personId });
}
