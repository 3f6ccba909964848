import { announce, type Change, tellPlayers } from "../change.ts";
import { close } from "../ending.ts";
import { isLive, seatOf } from "../match.ts";

export function noteViewOut({ match }: Change, personId: string, turn: number, out: boolean): void {
  const seat = seatOf(match, personId);
  if (!seat || turn !== match.turn) return;
  seat.viewOut = out;
  delete seat.unshown;
}

/** Someone whose DMs turn out to be closed is told so in the channel once, and mentioned in each recap after that. */
export function noteDms(change: Change, personId: string, closed: boolean, ourFault = false): void {
  const person = seatOf(change.match, personId)?.person;
  if (!person || person.dmsClosed === closed || !isLive(change.match)) return;
  person.dmsClosed = closed;
  if (closed) announce(change, { type: "dms-closed", personId, ...(ourFault && { ourFault }) });
}

/** A match with people in it goes on by DM, and they are told so once. A lobby or an exhibition is nothing without its channel. */
export function noteChannel(change: Change, lost: boolean): void {
  const { match } = change;
  if (!isLive(match) || lost === Boolean(match.channelLost)) return;
  if (!lost) {
    delete match.channelLost;
    return;
  }
  match.channelLost = true;
  if (match.phase === "lobby" || match.terms.exhibition) close(change, "channel");
  tellPlayers(change, { type: "channel-lost" });
}
