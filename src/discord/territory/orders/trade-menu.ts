import { checkDraft } from "../../../games/territory/orders/check.ts";
import { makeGoods } from "../../../games/territory/orders/order-text.ts";
import { withoutRivals } from "../../../games/territory/orders/sheet.ts";
import { isNothing } from "../../../games/territory/orders/trade.ts";
import { type Colour, type Goods, RESOURCES } from "../../../games/territory/rules.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { button, makeControlId, type Row, selectRow } from "../../controls.ts";
import type { Menu } from "../../messages/menu.ts";
import { isTeammate } from "../camps.ts";
import { player, side, type TerritorySnapshot } from "../words.ts";
import { awaitingAnswer, offerRows, offerTerms } from "./offers.ts";

const NOTHING: Goods = { gold: 0, iron: 0, food: 0 };
const LOTS = [
  ...RESOURCES.flatMap((resource) => [1, 2, 3, 4, 5, 6, 8, 10].map((amount) => ({ ...NOTHING, [resource]: amount }))),
  NOTHING,
];

const lotRow = (id: string, placeholder: string, lots: readonly Goods[]): Row[] =>
  selectRow(
    id,
    placeholder,
    lots.map(makeGoods).map((text) => ({ label: text, value: text })),
  );

export function affords(view: SeatView, partner: Colour, give: Goods): boolean {
  const trade = { type: "trade", partner, give, get: { ...NOTHING, gold: 1 } } as const;
  return checkDraft(view, [...withoutRivals(view.draft, trade), trade]).lines.at(-1)?.problem === undefined;
}

function partners(snapshot: TerritorySnapshot): Menu {
  const { match, view } = snapshot;
  const others = view.standings.filter(({ colour, regions }) => colour !== view.seat && regions > 0);
  const offers = awaitingAnswer(view);
  return {
    question: "Trade with whom?",
    lines: [
      ...others.map(({ colour }) => `${player(match, colour)}${isTeammate(view, colour) ? ", your teammate" : ""}`),
      ...offers.map((offer) => `🤝 ${side(offer.from)} offers: ${offerTerms(view, offer)}.`),
    ],
    buttons: others.map(({ colour }) => button(side(colour), makeControlId("trade", match, colour), "primary")),
    rows: offerRows(snapshot, 2),
  };
}

export function tradeMenu(snapshot: TerritorySnapshot, partner?: Colour, give?: Goods): Menu {
  const { match, view } = snapshot;
  if (!partner) return partners(snapshot);
  if (!give) {
    const lots = LOTS.filter((lot) => affords(view, partner, lot));
    return {
      question: `What do you give ${side(partner)}?`,
      lines: ["For other amounts, or several things at once, use `/trade`."],
      rows: lotRow(makeControlId("trade", match, partner, "give"), "You give", lots),
      back: makeControlId("trade", match),
    };
  }
  const lots = LOTS.filter((lot) => !(isNothing(lot) && isNothing(give)));
  return {
    question: `What do you ask for ${makeGoods(give)}?`,
    lines: [`Choosing sends the offer to ${player(match, partner)}.`],
    rows: lotRow(makeControlId("offer", match, partner, makeGoods(give)), "You get", lots),
    back: makeControlId("trade", match, partner),
  };
}
