import type { ProposalTerms } from "../../../../games/territory/diplomacy/enclosure.ts";
import { at } from "../../../../games/territory/position.ts";
import type { TurnEvent } from "../../../../games/territory/turn/events.ts";
import type { SeatView } from "../../../../games/territory/views/view.ts";
import { type Court, teammateOf } from "../counsel.ts";
import type { Rival } from "../outlook.ts";
import { VOICES } from "../voices/voices.ts";
import { foeBlanks } from "./common-ground.ts";
import type { Saying } from "./pen.ts";
import { termsText } from "./phrases.ts";
import { refusalOf } from "./refusals.ts";

/** The words that go with a proposal of its own. */
export function proposing({ view, leader }: Court, terms: ProposalTerms): Saying {
  const plain = `I propose ${termsText(terms)}`;
  switch (terms.type) {
    case "peace":
      return { mood: "peace", plain };
    case "attack":
      return {
        mood: terms.target === leader?.colour ? "league" : "raid",
        plain,
        blanks: foeBlanks(view, terms.target),
      };
    case "demand":
      return { mood: "demand", plain: `I demand ${termsText(terms)}` };
    case "support":
      return { mood: "help", plain: `I ask for your ${termsText(terms)}`, blanks: { scene: terms.region } };
    default:
      return { plain };
  }
}

export function accepting(court: Court, from: Rival, terms: ProposalTerms): Saying {
  const isTeammate = teammateOf(court, from.colour) !== undefined;
  if (terms.type === "demand")
    return { fact: "accept my trade, and the payment is yours", ...(!isTeammate && { mood: "pay" }) };
  return { plain: `I agree to ${termsText(terms)}`, ...(!isTeammate && { mood: "agree" }) };
}

export function declining(court: Court, from: Rival, terms: ProposalTerms): Saying {
  const { mood, why, isParticular } = refusalOf(court, from, terms);
  return { asked: termsText(terms), plain: `but ${why}`, ...(!isParticular && { mood }) };
}

const BROKEN = {
  byReader: "you broke your word to me at {scene}, and I shall denounce you",
  byWriter: "I broke my word to you at {scene}, as you have seen",
  byBoth: "we both broke our word, you as much as I, so let us not speak of {scene}",
};

export function ofBetrayal({ events, seat, board }: SeatView, deed: Extract<TurnEvent, { type: "betrayed" }>): Saying {
  const scene = at(board, deed.region).name;
  const isMutual = events.some((it) => it.type === "betrayed" && it.by === deed.victim && it.victim === deed.by);
  const plain = BROKEN[isMutual ? "byBoth" : deed.by === seat ? "byWriter" : "byReader"].replace("{scene}", scene);
  return isMutual ? { plain } : { mood: deed.by === seat ? "gloat" : "outrage", plain, blanks: { scene } };
}

const NOTES = [
  ...Object.values(BROKEN),
  ...Object.values(VOICES).flatMap(({ lines }) => [...lines.outrage, ...lines.gloat]),
].map((line) => line.split("{scene}"));

/** A note on a betrayal is the only letter with no enclosure that one built-in player sends another, and wants no answer. */
export const isBetrayalNote = (text: string): boolean =>
  NOTES.some((parts) => parts.every((part) => text.includes(part)));
