import { isDeepStrictEqual } from "node:util";
import type { Proposal } from "../../games/territory/diplomacy/diplomacy.ts";
import type { Enclosure } from "../../games/territory/diplomacy/enclosure.ts";
import { makeGoods } from "../../games/territory/orders/order-text.ts";
import { counted } from "../text/phrases.ts";
import { awaitingAnswer, offerTerms } from "./orders/offers.ts";
import { awaitingVerdict, termsText } from "./pacts.ts";
import { warnings } from "./recap/standings.ts";
import { side, type TerritorySnapshot } from "./words.ts";

function request({ terms }: Proposal): string {
  if (terms.type === "demand") return `demanded **${makeGoods({ gold: terms.gold, iron: terms.iron, food: 0 })}**`;
  if (terms.type !== "support") return `proposed **${termsText(terms)}**`;
  return `asked for **${counted(terms.troops, "troop")} in support at ${terms.region} in turn ${terms.turn}**`;
}

/**
 * What a seat must answer or reckon with this turn. The lines stay above its sheet, so each is still true once it has
 * been answered.
 */
export function urgent({ view, out, muted }: Pick<TerritorySnapshot, "view" | "out" | "muted">): string[] {
  if (out || view.ending) return [];
  const isHeard = ({ from }: { from: string }): boolean => !muted.includes(from);
  return [
    ...awaitingVerdict(view)
      .filter(isHeard)
      .map((proposal) => `📨 ${side(proposal.from)} ${request(proposal)}. Your answer?`),
    ...awaitingAnswer(view)
      .filter(isHeard)
      .map((offer) => `📨 ${side(offer.from)} offered a trade: ${offerTerms(view, offer)}. See **Trade**.`),
    ...warnings(view),
  ];
}

/** Their names say what they bind to. The other kinds need their line, with its rules. */
const PLAIN_KINDS: readonly string[] = ["peace", "attack", "demand"];

/** Whether a turn's urgent lines or its list of pacts already tell what a letter to the seat carries. */
export function isTold({ view, out, muted }: TerritorySnapshot, from: string, { type, id, terms }: Enclosure): boolean {
  if (out || view.ending || muted.includes(from)) return false;
  if (type === "accept") return (view.pacts ?? []).some((it) => it.to === from && isDeepStrictEqual(it.terms, terms));
  return PLAIN_KINDS.includes(type) && awaitingVerdict(view).some((open) => open.from === from && open.id === id);
}
