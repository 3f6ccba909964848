import type { Offer } from "../../../games/territory/orders/action.ts";
import { makeGoods } from "../../../games/territory/orders/order-text.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { type Button, button, makeControlId, rowsOf } from "../../controls.ts";
import type { Message } from "../../message.ts";
import { player, side, type TerritorySnapshot, tint } from "../words.ts";

export const awaitingAnswer = ({ offers, seat }: SeatView): Offer[] =>
  offers.filter(({ to, status }) => to === seat && status === "open");

/** As its reader sees it, from either end. */
export function offerTerms({ seat }: SeatView, { from, give, get }: Offer): string {
  const [gives, gets] = from === seat ? [give, get] : [get, give];
  return `you give **${makeGoods(gives)}** and get **${makeGoods(gets)}**`;
}

export function answerButtons({ match }: TerritorySnapshot, { from, number }: Offer, whose = ""): Button[] {
  return [
    button(`Accept${whose}`, makeControlId("answer", match, from, number, "accept"), "good"),
    button(`Decline${whose}`, makeControlId("answer", match, from, number, "decline"), "danger"),
  ];
}

export function offerNotice(snapshot: TerritorySnapshot, offer: Offer): Message {
  const { match, view } = snapshot;
  const title = `**${match.name}**, turn ${match.turn}`;
  const terms = offerTerms(view, offer);
  if (offer.status === "open") {
    const unlocked = offer.number === 1 ? " If you were ready, say so again once you have answered." : "";
    return {
      content: `🤝 ${title}: ${player(match, offer.from)} offers a trade: ${terms}.`,
      embeds: [
        {
          description: `It happens at the end of this turn, if both of you still have it on your sheets.${unlocked}`,
          color: tint(offer.from),
        },
      ],
      rows: rowsOf(answerButtons(snapshot, offer)),
    };
  }
  return offer.status === "accepted"
    ? { content: `🤝 ${title}: ${player(match, offer.to)} accepted your trade: ${terms}.` }
    : {
        content: `🚫 ${title}: ${player(match, offer.to)} declined your trade (${terms}). It stays on your sheet until you change it, and does nothing unless ${side(offer.to)} matches it.`,
      };
}
