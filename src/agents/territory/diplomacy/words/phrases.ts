import type { ProposalTerms } from "../../../../games/territory/diplomacy/enclosure.ts";
import { type Colour, type Goods, RESOURCES } from "../../../../games/territory/rules.ts";

export const AND = new Intl.ListFormat("en-GB");

export const nameOf = (colour: Colour): string => colour.charAt(0).toUpperCase() + colour.slice(1);

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const goodsText = (goods: Partial<Goods>): string =>
  AND.format(RESOURCES.flatMap((resource) => (goods[resource] ? `${goods[resource]} ${resource}` : [])));

/** A noun phrase, which can follow "I propose" or "you ask for". */
export function termsText(terms: ProposalTerms): string {
  switch (terms.type) {
    case "peace":
      return `${counted(terms.turns, "turn")} of peace`;
    case "attack":
      return `a joint attack on ${nameOf(terms.target)}`;
    case "demand":
      return `a payment of ${goodsText(terms)}`;
    case "keep-out":
      return `a pact to keep out of ${terms.region} for ${counted(terms.turns, "turn")}`;
    case "support":
      return `support at ${terms.region} in turn ${terms.turn}`;
    case "open-maps":
      return "open maps";
  }
}
