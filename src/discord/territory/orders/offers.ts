import type { Offer } from "../../../games/territory/orders/action.ts";
import { makeGoods } from "../../../games/territory/orders/order-text.ts";
import { isTradeWith, sameTerms } from "../../../games/territory/orders/trade.ts";
import { outcomeOf } from "../../../games/territory/views/outcome.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { type Button, button, makeControlId, type Row, rowsOf, selectRow } from "../../controls.ts";
import type { Message } from "../../message.ts";
import { player, side, type TerritorySnapshot } from "../words.ts";

export const awaitingAnswer = ({ offers, seat }: SeatView): Offer[] =>
  offers.filter(({ to, status }) => to === seat && status === "open");

/** As its reader sees it, from either end. */
export function offerTerms({ seat }: SeatView, { from, give, get }: Offer): string {
  const [gives, gets] = from === seat ? [give, get] : [get, give];
  return `you give **${makeGoods(gives)}** and get **${makeGoods(gets)}**`;
}

function answerButtons({ match }: TerritorySnapshot, { from, number }: Offer, whose = ""): Button[] {
  return [
    button(`Accept${whose}`, makeControlId("answer", match, from, number, "accept"), "good"),
    button(`Decline${whose}`, makeControlId("answer", match, from, number, "decline"), "danger"),
  ];
}

const OFFERS_A_ROW = 2;

/** Buttons for each offer that awaits an answer or, if `room` rows do not hold them, one menu. */
export function offerRows(snapshot: TerritorySnapshot, room: number): Row[] {
  const offers = awaitingAnswer(snapshot.view);
  if (offers.length <= room * OFFERS_A_ROW)
    return rowsOf(
      offers.flatMap((offer) => answerButtons(snapshot, offer, ` ${side(offer.from)}`)),
      2 * OFFERS_A_ROW,
    );
  const options = offers.flatMap(({ from, number, give, get }) => [
    {
      label: `Accept ${side(from)}`,
      description: `You give ${makeGoods(get)} and get ${makeGoods(give)}`,
      value: `${from}|${number}|accept`,
    },
    { label: `Decline ${side(from)}`, value: `${from}|${number}|decline` },
  ]);
  return selectRow(makeControlId("answer", snapshot.match), `Answer ${offers.length} offers`, options);
}

export function offerNotice(snapshot: TerritorySnapshot, offer: Offer): Message {
  const { match, view } = snapshot;
  const title = `**${match.name}**, turn ${match.turn}`;
  const terms = offerTerms(view, offer);
  if (offer.status === "open") {
    const unlocked = offer.number === 1 ? " If you were ready, say so again once you have answered." : "";
    // Not in an embed: the sheet that takes this message's place would keep that above it, as the turn's news.
    const when = `It happens at the end of this turn, if both of you still have it on your sheets.${unlocked}`;
    return {
      content: `🤝 ${title}: ${player(match, offer.from)} offers a trade: ${terms}.\n${when}`,
      rows: rowsOf(answerButtons(snapshot, offer)),
    };
  }
  const partner = player(match, offer.to);
  const isOnSheet = view.draft.some((order) => isTradeWith(order, offer.to) && sameTerms(order, offer));
  if (offer.status === "accepted") {
    const gone = isOnSheet ? "" : " You have taken it off your sheet, so it happens only if you put it back.";
    return { content: `🤝 ${title}: ${partner} accepted your trade: ${terms}.${gone}` };
  }
  const isShort = outcomeOf(view).lines.some(({ order, most, full }) => order.type !== "trade" && most < full);
  const advice = [
    isOnSheet
      ? ` It stays on your sheet until you change it, and does nothing unless ${side(offer.to)} matches it.`
      : "",
    isShort ? " ⚠️ Some of your orders now **fall short**: `/orders` shows which." : "",
  ];
  return { content: `🚫 ${title}: ${partner} declined your trade (${terms}).${advice.join("")}` };
}
