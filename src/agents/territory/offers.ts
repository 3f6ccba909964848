import type { Action, Offer } from "../../games/territory/orders/action.ts";
import type { Trade } from "../../games/territory/orders/order.ts";
import type { Goods } from "../../games/territory/rules.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import { covers, pay } from "./means.ts";

export interface Dealings {
  /** The trades in the draft that still stand. They must stay in it. */
  kept: Trade[];
  answers: Action[];
}

/**
 * Answers every open offer, and takes all that the seat has promised out of `purse`. What a trade would bring in is
 * never counted on, since the partner may yet back out.
 */
export function settleOffers(view: SeatView, purse: Goods, wants: (offer: Offer) => boolean): Dealings {
  const kept: Trade[] = [];
  for (const order of view.draft) {
    if (order.type !== "trade" || !stands(view, order) || !covers(purse, order.give)) continue;
    pay(purse, order.give);
    kept.push(order);
  }
  const answers: Action[] = [];
  for (const offer of view.offers) {
    if (offer.to !== view.seat || offer.status !== "open") continue;
    // There is one trade a turn with each partner: new terms take the place of the old, and cost only the difference.
    const old = kept.find(({ partner }) => partner === offer.from);
    const price = { ...offer.get };
    if (old) pay(price, old.give);
    const accept = covers(purse, price) && wants(offer);
    if (accept) pay(purse, price);
    if (accept && old) kept.splice(kept.indexOf(old), 1);
    answers.push({ type: "answer", from: offer.from, number: offer.number, accept });
  }
  return { kept, answers };
}

const stands = ({ offers, seat }: SeatView, { partner }: Trade): boolean =>
  offers.some(({ from, to, status }) =>
    status === "accepted" ? from === partner || to === partner : status === "open" && from === seat && to === partner,
  );
