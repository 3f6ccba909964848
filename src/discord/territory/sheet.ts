import type { Receipt } from "../../games/territory/action.ts";
import { type CheckedLine, checkDraft } from "../../games/territory/check.ts";
import { makeOrder } from "../../games/territory/order-text.ts";
import type { SeatView } from "../../games/territory/view.ts";
import { type Button, button, MOST_CHOICES, makeControlId, nextPage, rowsOf, selectRow } from "../controls.ts";
import { clip, escapeLine, escapeText, oneLine } from "../escape.ts";
import type { Message } from "../message.ts";
import { pageOf } from "../pages.ts";
import { stamp } from "../phrases.ts";
import { answerButtons, awaitingAnswer, offerTerms } from "./offers.ts";
import { gold, side, type TerritoryBrief, tint } from "./words.ts";

const readyButton = ({ match, ready }: TerritoryBrief): Button =>
  ready
    ? button("Not ready", makeControlId("ready", match, "no"))
    : button("Ready", makeControlId("ready", match, "yes"), "good");

export const turnButtons = (brief: TerritoryBrief): Button[] => [
  button("Orders", makeControlId("orders", brief.match), "primary"),
  readyButton({ ...brief, ready: false }),
];

function orderLine(view: SeatView, { order, problem }: CheckedLine): string {
  const text = `\`${makeOrder(order, view.board)}\``;
  return problem ? `⚠️ ${text} **will not run.** ${escapeText(problem)}` : `✅ ${text}`;
}

export function receiptLines({ view }: TerritoryBrief, { added, removed, unread, broken, offers }: Receipt): string[] {
  const text = (order: CheckedLine["order"]): string => `\`${makeOrder(order, view.board)}\``;
  const verbs = {
    open: "Offered to",
    accepted: "Accepted from",
    declined: "Declined from",
    replaced: "Withdrawn from",
  };
  return [
    ...unread.map(
      ({ text, reason }) => `❌ Not added: “${escapeLine(clip(oneLine(text), 80))}”. ${escapeText(reason)}`,
    ),
    ...added.map(
      ({ order, problem }) =>
        `Saved ${text(order)}${problem ? `, but it **will not run.** ${escapeText(problem)}` : "."}`,
    ),
    ...removed.map((order) => `Removed ${text(order)}.`),
    ...broken.map(({ order, problem }) => `⚠️ ${text(order)} now **will not run.** ${escapeText(problem)}`),
    ...offers.map(
      (offer) =>
        `🤝 ${verbs[offer.status]} ${side(offer.from === view.seat ? offer.to : offer.from)}: ${offerTerms(view, offer)}.`,
    ),
  ];
}

export function sheet(brief: TerritoryBrief, wanted = 0): Message {
  const { match, view, ready } = brief;
  const checked = checkDraft(view);
  const offers = awaitingAnswer(view);
  const page = pageOf(
    [
      { lines: view.draft.length > 0 ? checked.lines.map((line) => orderLine(view, line)) : ["No orders yet."] },
      { lines: [`Left: ${gold(checked.halfGold)} and ${checked.iron} iron.`] },
      { heading: "Offers", lines: offers.map((offer) => `${side(offer.from)}: ${offerTerms(view, offer)}.`) },
      {
        lines: [
          ready ? "✅ You are ready." : `These count at the deadline, ${stamp(match.deadline, "R")}, ready or not.`,
        ],
      },
    ],
    wanted,
  );
  const removable = view.draft.map((order, index) => {
    const label = makeOrder(order, view.board);
    return { label, value: `${index}|${label}` };
  });
  return {
    embeds: [
      { title: `${match.name} · your orders for turn ${match.turn}`, description: page.text, color: tint(view.seat) },
    ],
    rows: [
      ...rowsOf([
        readyButton(brief),
        button("Edit as text", makeControlId("edit", match)),
        button("Clear", makeControlId("clear", match)),
        ...nextPage(page, (number) => makeControlId("orders", match, number)),
      ]),
      ...selectRow(makeControlId("remove", match), "Remove an order", removable.slice(-MOST_CHOICES)),
      ...rowsOf(
        offers.flatMap((offer) => answerButtons(brief, offer, ` ${side(offer.from)}`)),
        4,
      ),
    ],
  };
}
