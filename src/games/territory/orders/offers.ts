import { MAX_OFFERS } from "../limits.ts";
import type { Colour } from "../rules.ts";
import type { Offer } from "./action.ts";
import type { Trade } from "./order.ts";
import { mirrors, sameTerms } from "./trade.ts";

/** The order with which the receiver of an offer agrees to it. */
export const mirrorOf = ({ from, give, get }: Offer): Trade => ({ type: "trade", partner: from, give: get, get: give });

/** Where a trade on a seat's sheet stands, as far as the seat has been told. */
export function statusOf(offers: readonly Offer[], seat: Colour, trade: Trade): Offer["status"] {
  const last = offers.findLast((offer) =>
    offer.from === seat
      ? offer.to === trade.partner && sameTerms(offer, trade)
      : offer.from === trade.partner && offer.to === seat && mirrors(offer, trade),
  );
  // The partner offers just what this sheet already holds.
  if (last?.status === "open" && last.to === seat) return "accepted";
  return last?.status ?? "open";
}

/** What it means that a trade now stands on a sheet. Only the offers between its two ends are read. */
type Meaning = { is: "acceptance"; of: Offer } | { is: "known" } | { is: "offer"; number: number } | { is: "too-many" };

export function meaningOf(offers: readonly Offer[], seat: Colour, trade: Trade): Meaning {
  const sent = offers.filter(({ from, to }) => from === seat && to === trade.partner);
  const received = offers.findLast(({ from, to }) => from === trade.partner && to === seat);
  if (received?.status === "open" && mirrors(received, trade)) return { is: "acceptance", of: received };

  const own = sent.at(-1);
  if (own?.status === "open") {
    if (sameTerms(own, trade)) return { is: "known" };
  } else {
    // A deal that was struck, taken off the sheet and put back is no news to the partner.
    const last = offers.findLast((offer) => offer === own || offer === received);
    if (last?.status === "accepted" && (last === own ? sameTerms : mirrors)(last, trade)) return { is: "known" };
  }
  return sent.length < MAX_OFFERS ? { is: "offer", number: sent.length + 1 } : { is: "too-many" };
}

/** The turn's offers after a step, and the one that the step made or answered. */
export interface Step {
  offers: Offer[];
  news: Offer;
}

/** A seat has one trade with a partner, so new terms end both its own open offer and any deal between the two. */
const withdrawn = (offers: readonly Offer[], seat: Colour, partner: Colour): Offer[] =>
  offers.map((old) => {
    const own = old.from === seat && old.to === partner;
    const received = old.from === partner && old.to === seat;
    const ends = old.status === "accepted" ? own || received : own && old.status === "open";
    return ends ? { ...old, status: "replaced" } : old;
  });

export function answered(offers: readonly Offer[], offer: Offer, status: "accepted" | "declined"): Step {
  const news = { ...offer, status };
  const others = status === "accepted" ? withdrawn(offers, offer.to, offer.from) : offers;
  return { offers: others.map((old) => (old === offer ? news : old)), news };
}

/** Undefined when the partner has nothing to hear. */
export function proposed(offers: readonly Offer[], seat: Colour, trade: Trade): Step | undefined {
  const meaning = meaningOf(offers, seat, trade);
  if (meaning.is === "acceptance") return answered(offers, meaning.of, "accepted");
  if (meaning.is !== "offer") return undefined;
  const { partner: to, give, get } = trade;
  const news: Offer = { from: seat, to, number: meaning.number, give, get, status: "open" };
  return { offers: [...withdrawn(offers, seat, to), news], news };
}
