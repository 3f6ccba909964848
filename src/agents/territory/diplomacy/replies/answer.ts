import type { ProposalTerms } from "../../../../games/territory/diplomacy/enclosure.ts";
import type { Reading } from "../../../../games/territory/letters/reading.ts";
import type { Saying } from "../words/pen.ts";

export type ReadingOf<Type extends Reading["type"]> = Extract<Reading, { type: Type }>;

/** What it says to one thing in a letter, and what it proposes in return. */
export interface Answer extends Saying {
  terms?: ProposalTerms;
  isRefusal?: boolean;
}

export const refused = (asked: string, why: string, mood?: Saying["mood"]): Answer => ({
  asked,
  fact: `but ${why}`,
  mood,
  isRefusal: true,
});
