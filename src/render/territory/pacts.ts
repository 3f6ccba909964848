import type { Pact } from "../../games/territory/diplomacy/diplomacy.ts";
import type { Colour } from "../../games/territory/rules.ts";
import type { PublicView } from "../../games/territory/views/view.ts";
import { counted } from "./facts.ts";

/** The other kinds have no place on the map, and are left to the messages. */
const DRAWN = ["support", "keep-out", "open-maps"] as const;
export type PactMark = (typeof DRAWN)[number];

/** Words, among which a side is its emblem in the picture and its name in the alt text. */
export type Clause = (string | { side: Colour })[];

export interface DrawnPact {
  mark: PactMark;
  /** A region's name. */
  place?: string;
  clause: Clause;
}

function drawn({ from, to, terms, first, last }: Pact, turn: number): DrawnPact | [] {
  const [writer, reader] = [{ side: from }, { side: to }];
  if (terms.type === "open-maps") {
    const when = first > turn ? `open maps on turn ${first}` : "have open maps";
    return { mark: terms.type, clause: [writer, "and", reader, when] };
  }
  if (terms.type === "support") {
    const debt = `${counted(terms.troops, "troop")} at ${terms.region}, turn ${first}`;
    return { mark: terms.type, place: terms.region, clause: [reader, "owes", writer, debt] };
  }
  if (terms.type !== "keep-out") return [];
  const when = first === last ? `on turn ${last}` : first > turn ? `in turns ${first}–${last}` : `to turn ${last}`;
  return {
    mark: terms.type,
    place: terms.region,
    clause: [writer, "and", reader, `keep out of ${terms.region} ${when}`],
  };
}

/** Those in the view, the most pressing first. None outlasts the match. */
export const pactsDrawn = ({ pacts = [], turn, ending }: PublicView): DrawnPact[] =>
  (ending ? [] : pacts)
    .toSorted((a, b) => a.last - b.last)
    .flatMap((pact) => drawn(pact, turn))
    .sort((a, b) => DRAWN.indexOf(a.mark) - DRAWN.indexOf(b.mark));
