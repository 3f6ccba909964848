import type { SeatId } from "../../games/game.ts";
import { type ProposalTerms, proposalTermsSchema } from "../../games/territory/diplomacy/enclosure.ts";
import type { Reading } from "../../games/territory/letters/reading.ts";
import { understand } from "../../games/territory/letters/understand.ts";
import { makeGoods } from "../../games/territory/orders/order-text.ts";
import { isNothing, isTradeWith, sameTerms } from "../../games/territory/orders/trade.ts";
import { type Colour, colourSchema, type Goods } from "../../games/territory/rules.ts";
import { coloursOf } from "../../games/territory/teams.ts";
import { presentAt } from "../../match/seats/occupants.ts";
import { type Button, button, makeAddress, makeControlId } from "../controls.ts";
import { proposalChoices } from "./orders/proposal-menu.ts";
import { thirdParties } from "./orders/terms-menu.ts";
import { affords } from "./orders/trade-menu.ts";
import { awaitingVerdict, termsText } from "./pacts.ts";
import type { TerritorySnapshot } from "./words.ts";

const NOTHING: Goods = { gold: 0, iron: 0, food: 0 };

const idOf = (control: string, { match }: TerritorySnapshot, to: Colour, ...args: (string | number)[]): string =>
  makeControlId(control, match, makeAddress(presentAt(match, to)), ...args);

/** It opens the menu that asks for what the letter left open. */
const asking = (label: string, snapshot: TerritorySnapshot, to: Colour, ...args: (string | number)[]): Button[] => [
  button(`${label}…`, idOf("letter-menu", snapshot, to, ...args)),
];

function tradeButtons(snapshot: TerritorySnapshot, to: Colour, give: Goods, get: Goods): Button[] {
  const { view } = snapshot;
  const standing = view.draft.find((order) => isTradeWith(order, to));
  if (!affords(view, to, give) || (standing && sameTerms(standing, { give, get }))) return [];
  const verb = standing ? "Replace your trade with" : "Offer";
  const label = `${verb} ${makeGoods(give)} for ${makeGoods(get)}`;
  return [button(label, idOf("letter-trade", snapshot, to, makeGoods(give), makeGoods(get)), "primary")];
}

function proposalButtons(snapshot: TerritorySnapshot, to: Colour, terms: ProposalTerms): Button[] {
  const isOpen = snapshot.view.proposals?.some(
    (open) => [open.from, open.to].includes(to) && termsText(open.terms) === termsText(terms),
  );
  const label = `${terms.type === "demand" ? "Send" : "Propose"} ${termsText(terms)}`;
  // The schema gives the terms in the order in which `termsIn` reads them.
  return isOpen ? [] : [button(label, idOf("letter-proposal", snapshot, to, ...Object.values(terms)), "primary")];
}

function buttonsFor(snapshot: TerritorySnapshot, to: Colour, reading: Reading): Button[] {
  const { match, view } = snapshot;
  if (reading.type === "trade") {
    const give = { ...NOTHING, ...reading.give };
    const get = { ...NOTHING, ...reading.get };
    if (isNothing(give)) return asking("Offer a trade", snapshot, to, "trade");
    if (!isNothing(get)) return tradeButtons(snapshot, to, give, get);
    return affords(view, to, give) ? asking(`Offer ${makeGoods(give)}`, snapshot, to, "trade", makeGoods(give)) : [];
  }
  const menuId = makeControlId("terms", match, to, reading.type);
  const isOnMenu = proposalChoices(snapshot, to).buttons?.some(({ custom_id }) => custom_id === menuId);
  if (reading.type === "demand" && (reading.food || !isOnMenu)) {
    // No demand can name food or go to a teammate, but a trade for nothing can.
    const { type: _, ...asked } = reading;
    const get = { ...NOTHING, ...asked };
    return isNothing(get) ? [] : tradeButtons(snapshot, to, NOTHING, get);
  }
  if (!isOnMenu || (reading.type === "attack" && !thirdParties(snapshot, to).includes(reading.target))) return [];
  const terms = proposalTermsSchema.safeParse(reading).data;
  if (terms && !(terms.type === "demand" && terms.gold + terms.iron === 0)) return proposalButtons(snapshot, to, terms);
  if (!("region" in reading))
    return asking(reading.type === "peace" ? "Propose peace" : "Send a demand", snapshot, to, reading.type);
  const region = view.board.findIndex(({ name }) => name === reading.region);
  const label = reading.type === "support" ? "Ask for support at" : "Propose keeping out of";
  return asking(`${label} ${reading.region}`, snapshot, to, reading.type, region);
}

/** For the writer of a letter: buttons that make proposals of its words, or give the answer that they give. */
export function proposalsInLetter(snapshot: TerritorySnapshot, seat: SeatId, text: string): Button[] {
  const { match, view } = snapshot;
  const to = colourSchema.parse(seat);
  const { readings } = understand(text, {
    from: view.seat,
    to,
    regions: view.board.map(({ name }) => name),
    names: Object.fromEntries(match.players.map((player) => [player.seat, player.name])),
    colours: coloursOf(view.rules),
  });
  const awaiting = awaitingVerdict(view).filter(({ from }) => from === to);
  return readings.flatMap((reading) => {
    if (reading.type !== "accept" && reading.type !== "decline") return buttonsFor(snapshot, to, reading);
    const [verb, style] = reading.type === "accept" ? (["Accept", "good"] as const) : (["Decline", "danger"] as const);
    return awaiting.map(({ id, terms }) =>
      button(`${verb} ${termsText(terms)}`, makeControlId("verdict", match, to, id, reading.type), style),
    );
  });
}
