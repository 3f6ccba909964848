import { z } from "zod";
import { isBetween, type Pact, spanOf } from "../../../games/territory/diplomacy/diplomacy.ts";
import { type ProposalTerms, proposalTermsSchema } from "../../../games/territory/diplomacy/enclosure.ts";
import { at } from "../../../games/territory/position.ts";
import { type Colour, colourSchema } from "../../../games/territory/rules.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import type { Letter } from "../../../match/letters/letter.ts";

const answerSchema = z.object({ type: z.enum(["accept", "decline"]), terms: proposalTermsSchema });
const closingSchema = z.object({ type: z.literal("close-maps") });
const numberedSchema = z.object({ id: z.int() });

export interface Opened extends Pick<Letter, "text" | "turn" | "arrives"> {
  from: Colour;
  to: Colour;
  alsoTo: Colour[];
  act?: "propose" | "accept" | "decline" | "close";
  terms?: ProposalTerms;
  /** Of the proposal that it makes or answers. */
  id?: number;
}

/** A pact, with its acceptance and the proposal that this answered. */
export interface Agreement extends Pact {
  letters: Opened[];
}

export function open({ from, to, alsoTo = [], text, turn, arrives, enclosure }: Letter): Opened {
  const answer = answerSchema.safeParse(enclosure).data;
  const terms = answer?.terms ?? proposalTermsSchema.safeParse(enclosure).data;
  const ends = { from: colourSchema.parse(from), to: colourSchema.parse(to) };
  const others = alsoTo.map(({ seat }) => colourSchema.parse(seat));
  const id = numberedSchema.safeParse(enclosure).data?.id;
  const act = closingSchema.safeParse(enclosure).success ? "close" : (answer?.type ?? (terms && "propose"));
  return { ...ends, alsoTo: others, text, turn, arrives, terms, id, act };
}

export const targetOf = (terms: ProposalTerms): Colour | undefined =>
  terms.type === "attack" ? terms.target : undefined;

/**
 * The pacts that covered the turn played. An acceptance is no proof of one: a betrayal or a fall ends it, even before
 * it begins. They are read from the letters, since the earlier views come from the log, which holds no pacts.
 * Open maps are left out: they promise no deed, and end when either pleases.
 */
export function agreements(letters: readonly Opened[], views: readonly PublicView[], played: number): Agreement[] {
  const fallen = (views.at(-2)?.standings ?? []).flatMap(({ colour, regions }) => (regions === 0 ? colour : []));
  return letters.flatMap((answer) => {
    const { act, terms, id, arrives, from: to, to: from } = answer;
    if (act !== "accept" || !terms || terms.type === "open-maps") return [];
    const pact = { from, to, terms, ...spanOf(terms, arrives, at(views, views.length - 1).rules) };
    if (played < pact.first || pact.last < played) return [];
    const isBroken = views
      .at(-1)
      ?.betrayals?.some(({ by, victim, turn }) => answer.turn <= turn && turn < played && isBetween(pact, by, victim));
    if (isBroken || fallen.some((who) => who === from || who === to || who === targetOf(terms))) return [];
    const call = letters.filter((it) => it.act === "propose" && it.from === from && it.to === to && it.id === id);
    return { ...pact, letters: [answer, ...call] };
  });
}
