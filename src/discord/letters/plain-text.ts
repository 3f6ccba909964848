import { refuse } from "../../games/result.ts";
import { territory } from "../../games/territory/game.ts";
import { readOrders } from "../../games/territory/orders/read.ts";
import { isSnapshotOf, type SeatSnapshot } from "../../match/views.ts";
import { type Button, button, MOST_ROWS, makeControlId, rowsOf } from "../controls.ts";
import { type Call, type Control, update } from "../interactions/command.ts";
import { snapshotToPlay } from "../interactions/which-match.ts";
import type { Message } from "../message.ts";
import { myTurn } from "../messages/recap.ts";
import { keepText } from "../territory/controls/typed.ts";
import { addressees } from "./reader-suggestions.ts";
import { offerToSend } from "./send-letter.ts";

export const NOT_PASSED = "I did not pass that on to anyone";

/** None unless all of it reads as orders. */
async function orderButtons(call: Call, snapshot: SeatSnapshot, text: string): Promise<Button[]> {
  if (!isSnapshotOf(territory, snapshot)) return [];
  const { match, view } = snapshot;
  const { orders, unread } = readOrders(text, view.board, view.rules.set);
  if (orders.length === 0 || unread.length > 0) return [];
  return [button("Add to my orders", makeControlId("supersede", match, await keepText(call, text)), "good")];
}

async function offerIn(call: Call, snapshot: SeatSnapshot, text: string): Promise<Message> {
  const { match } = snapshot;
  const open = addressees(snapshot).map((it) => it.text);
  const readers = match.players.filter(({ seat }) => open.includes(seat));
  const asOrders = await orderButtons(call, snapshot, text);
  const asLetter =
    readers.length > 0
      ? "If it is a letter, press its reader."
      : `You can write no private letter there${open.length > 0 ? ", but `/send` can proclaim it to everyone" : ""}.`;
  const lead = `${NOT_PASSED} in **${match.name}**. ${asOrders.length > 0 ? "It reads as orders, which the green button adds to your sheet. " : ""}${asLetter}`;
  const offer = readers.length > 0 ? await offerToSend(call, match, lead, readers, text) : { content: lead };
  return { ...offer, rows: [...(offer.rows ?? []), ...myTurn(match, ...asOrders)].slice(0, MOST_ROWS) };
}

/** For text in the DM that answers no letter: the buttons that would make a letter or orders of it. */
export async function offerText(call: Call, text: string): Promise<Message> {
  const seats = (await call.service.read.matchesOf(call.person.id)).flatMap(({ match, snapshot }) =>
    match.phase === "playing" && snapshot.ok && !snapshot.value.out ? snapshot.value : [],
  );
  const [first, second] = seats;
  if (!first) {
    return {
      content: `${NOT_PASSED}, since you are not playing in a running match. \`/learn\` teaches the game, and \`/match new\` here starts a match against computers. \`/help\` has more.`,
    };
  }
  if (!second) return offerIn(call, first, text);
  const id = await call.addresses.keep(call.person.id, { command: "send", options: { text } });
  return {
    content: `${NOT_PASSED}. Which match is it for? You can then send it as a letter, or give it as orders.`,
    rows: rowsOf(seats.map(({ match }) => button(match.name, makeControlId("text-for", match, id), "primary"))),
  };
}

/** Choosing the match changes nothing, so it may be done in a later turn. */
export const textForControl: Control = async (call, { matchId, args: [id = ""] }) => {
  const snapshot = await snapshotToPlay(call, { matchId });
  if (!snapshot.ok) return snapshot;
  const text = (await call.addresses.takeKept(call.person.id, id))?.options.text;
  if (text === undefined) return refuse("That question has been answered already, or is too old. Nothing was sent.");
  return update(await offerIn(call, snapshot.value, text));
};
