import type { Receipt } from "../../../games/territory/orders/action.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { areRivals } from "../../../games/territory/orders/sheet.ts";
import { outcomeOf } from "../../../games/territory/views/outcome.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { clip, escapeLine, escapeText, oneLine } from "../../text/escape.ts";
import { orderText, side } from "../words.ts";
import { offerTerms } from "./offers.ts";

const OFFER_VERBS = {
  open: "Offered to",
  accepted: "Accepted from",
  declined: "Declined from",
  replaced: "Withdrawn from",
};

export const unreadLines = (unread: Receipt["unread"]): string[] =>
  unread.map(({ text, reason }) => `❌ Not added: “${escapeLine(clip(oneLine(text), 80))}”. ${escapeText(reason)}`);

/** What a new order comes to together with those like it. */
function totalLines(view: SeatView, added: Receipt["added"]): string[] {
  const { lines } = outcomeOf(view);
  const totals = added.flatMap(({ order }) => {
    const alike = lines.filter((line) => !line.problem && areRivals(line.order, order));
    if (!("troops" in order) || alike.length < 2) return [];
    const troops = alike.reduce((sum, { full }) => sum + full, 0);
    return `➕ ${alike.length} orders add up to **${orderText(view.board, { ...order, troops })}** in all.`;
  });
  return [...new Set(totals)];
}

/** What an edit did. It stands above the sheet, so several good orders are only counted. */
export function receiptLines(view: SeatView, { added, removed, unread, broken, offers }: Receipt): string[] {
  const text = (order: Order): string => orderText(view.board, order);
  const good = added.filter(({ problem }) => !problem);
  return [
    ...unreadLines(unread),
    ...(good.length > 1 ? [`Saved ${good.length} orders.`] : good.map(({ order }) => `Saved ${text(order)}.`)),
    ...totalLines(view, good),
    ...added.flatMap(({ order, problem }) =>
      problem ? `Saved ${text(order)}, but it **will not run.** ${escapeText(problem)}` : [],
    ),
    ...removed.map((order) => `Removed ${text(order)}.`),
    ...broken.map(({ order, problem }) => `⚠️ ${text(order)} now **will not run.** ${escapeText(problem)}`),
    ...offers.map(
      (offer) =>
        `🤝 ${OFFER_VERBS[offer.status]} ${side(offer.from === view.seat ? offer.to : offer.from)}: ${offerTerms(view, offer)}.`,
    ),
  ];
}
