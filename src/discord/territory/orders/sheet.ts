import { makeOrder } from "../../../games/territory/orders/order-text.ts";
import { type Preview, previewOf } from "../../../games/territory/views/preview.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import {
  type Button,
  button,
  MOST_CHOICES,
  MOST_ROWS,
  makeControlId,
  nextPage,
  rowsOf,
  selectRow,
} from "../../controls.ts";
import type { Message } from "../../message.ts";
import type { SheetOptions } from "../../presenter.ts";
import { paginate, type Section } from "../../text/pages.ts";
import { dueIn } from "../../text/phrases.ts";
import { progress } from "../lesson/guidance.ts";
import { answerRows } from "../pacts.ts";
import { draftPicture } from "../picture.ts";
import { type TerritorySnapshot, tint } from "../words.ts";
import { borderButtons } from "./borders.ts";
import { breachLines } from "./breaches.ts";
import { type Line, orderLine } from "./lines.ts";
import { offerRows } from "./offers.ts";
import { previewSections } from "./preview.ts";
import { promiseButtons } from "./promises.ts";

/** With a note above it and the longest page of news above that, this stays inside Discord's 6,000. */
const SHEET_LENGTH = 1900;

/** Build holds Develop and Fortify, so that the buttons fit in two rows. */
const VERBS = {
  classic: ["Attack", "Move", "Deploy", "Develop", "Spy", "Trade"],
  campaign: ["Attack", "Move", "Deploy", "Build", "Spy", "Support", "Trade"],
};

/** `other` leads to the message's other face: from the report to the sheet, and back. */
export function turnButtons({ match, view, ready }: TerritorySnapshot, other: Button): Button[] {
  return [
    ...VERBS[view.rules.set].map((verb) => button(verb, makeControlId(verb.toLowerCase(), match), "primary")),
    ...(match.terms.press === "none" ? [] : [button("Write", makeControlId("addressee", match), "primary")]),
    other,
    ready
      ? button("Not ready", makeControlId("ready", match, "no"))
      : button("Ready", makeControlId("ready", match, "yes"), "good"),
  ];
}

/** No page has more orders than its menu can remove. */
function pagesOf(
  view: SeatView,
  { lines }: Preview,
  opening: Section[],
  ending: Section[],
): { text: string; lines: Line[] }[] {
  const batches = Math.max(1, Math.ceil(lines.length / MOST_CHOICES));
  return Array.from({ length: batches }, (_, batch) => {
    const some = lines.slice(batch * MOST_CHOICES, (batch + 1) * MOST_CHOICES);
    const orders = { lines: some.length > 0 ? some.map((line) => orderLine(view, line)) : ["No orders yet."] };
    return paginate(
      [...(batch === 0 ? opening : []), orders, ...(batch === batches - 1 ? ending : [])],
      SHEET_LENGTH,
    ).map((text) => ({
      text,
      lines: some,
    }));
  }).flat();
}

export function sheet(snapshot: TerritorySnapshot, { page: wanted = 0, note, bare }: SheetOptions = {}): Message {
  const { match, view, ready } = snapshot;
  const preview = previewOf(view);
  const state = ready ? "✅ You are ready." : `-# These count at the deadline, ${dueIn(match)}, ready or not.`;
  const breaches = { lines: breachLines(view, preview) };
  const rest = [...previewSections(view, preview), { lines: [state] }];
  const plain = pagesOf(view, preview, [], [breaches, ...rest]);
  // A campaign's long sheet leads with its warnings, since few turn the page.
  const pages = plain.length > 1 && view.rules.set === "campaign" ? pagesOf(view, preview, [breaches], rest) : plain;
  const number = Math.min(wanted || 0, pages.length - 1);
  const { text = "", lines = [] } = pages[number] ?? {};
  const removable = lines.map(({ order }, index) => {
    const label = makeOrder(order, view.board);
    return { label, value: `${index}|${label}` };
  });
  const buttons = turnButtons(snapshot, button("Report", makeControlId("report", match)));
  return {
    beneathNews: snapshot,
    embeds: [
      {
        title: `${match.name} · your orders for turn ${match.turn}`,
        description: [note, text, progress(snapshot)].filter(Boolean).join("\n\n"),
        color: tint(view.seat),
      },
    ],
    ...(!bare && { picture: draftPicture(snapshot, preview) }),
    rows: [
      ...rowsOf(buttons, buttons.length > 8 ? 5 : 4),
      ...rowsOf([
        ...promiseButtons(snapshot),
        ...(match.terms.suggest === false ? [] : [button("Suggest", makeControlId("suggest", match))]),
        button("Edit as text", makeControlId("edit", match)),
        button("Clear", makeControlId("clear", match)),
        ...borderButtons(snapshot, preview),
        ...(view.undo ? [button("Undo", makeControlId("undo", match), "primary")] : []),
        ...nextPage({ number, count: pages.length }, (next) => makeControlId("orders", match, next)),
      ]),
      ...selectRow(makeControlId("remove", match), "Remove an order", removable),
      // The news above the sheet still asks for them.
      ...answerRows(snapshot, 1),
      // Last, since Trade shows them too if there is no room.
      ...offerRows(snapshot, 1),
    ].slice(0, MOST_ROWS),
  };
}
