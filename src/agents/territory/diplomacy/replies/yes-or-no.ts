import type { ProposalTerms } from "../../../../games/territory/diplomacy/enclosure.ts";
import type { Reading } from "../../../../games/territory/letters/reading.ts";
import { agreesTo } from "../counsel.ts";
import type { Rival } from "../outlook.ts";
import { overturesTo } from "../overtures.ts";
import type { Desk } from "../post.ts";
import { AND, termsText } from "../words/phrases.ts";
import type { Answer } from "./answer.ts";
import { enclosing, flawInTarget, pactsWith } from "./pacts.ts";
import { wasStoodUp } from "./stood-up.ts";

function stillWants(desk: Desk, from: Rival, terms: ProposalTerms): boolean {
  // It chose these terms once, so no dice are thrown over them again.
  const court = { ...desk.court, random: () => 0 };
  if (terms.type === "support") return false;
  if (terms.type === "demand") return court.memory.feud?.with === from.colour && from.peaceUntil === undefined;
  if (terms.type === "attack" && flawInTarget(court, from, terms.target)) return false;
  if (terms.type === "peace" && wasStoodUp(court, "peace", from.colour)) return false;
  const judged = "turns" in terms ? { ...terms, turns: 1 } : terms;
  return (
    agreesTo(court, from, judged, desk.trader.means.purse) ||
    overturesTo(court, from).some((overture) => termsText(overture.terms) === termsText(terms))
  );
}

function afresh(desk: Desk, from: Rival, terms: ProposalTerms): Answer {
  const lapsed = `you say yes to ${termsText(terms)}, but that proposal has run out`;
  if (!stillWants(desk, from, terms)) return { fact: `${lapsed}, and I will not renew it` };
  return enclosing(desk, from, terms, { fact: `${lapsed}, so here it is afresh, and only Accept will seal it` });
}

/** Words bind nobody, so it points to the button. `others` are the letter's other readings, which speak for themselves. */
export function answerYesOrNo(desk: Desk, from: Rival, isYes: boolean, others: readonly Reading[]): Answer[] {
  const { view, memory, delayed } = desk.court;
  const isUntouched = (type: string): boolean => !others.some((other) => other.type === type);
  // Where letters are delayed, whatever is open now will have lapsed when this arrives.
  const open = (delayed ? [] : (view.proposals ?? [])).filter(({ to }) => to === from.colour).map(({ terms }) => terms);
  const hasOffer = !delayed && view.offers.some(({ to, status }) => to === from.colour && status === "open");
  const waiting = [
    ...open.flatMap((terms) => (isUntouched(terms.type) ? termsText(terms) : [])),
    ...(hasOffer && isUntouched("trade") ? ["my trade"] : []),
  ];
  const unanswered = memory.offered.filter(
    ({ to, turn, terms }) => to === from.colour && turn < view.turn && isUntouched(terms.type),
  );
  if (!isYes) memory.offered = memory.offered.filter((offer) => !unanswered.includes(offer));

  const [subject, another] = waiting;
  if (another) {
    const read = `I read that as a ${isYes ? "yes" : "no"}, but ${AND.format(waiting)} await your answer`;
    return [{ fact: `${read}, so press ${isYes ? "Accept" : "Decline"} on whichever you mean` }];
  }
  if (subject) {
    const fact = isYes
      ? `you say yes to ${subject}, but words bind nobody, so press Accept where I sent it`
      : `you say no to ${subject}, so press Decline where I sent it, or let it lapse`;
    return [{ fact }];
  }
  if (unanswered.length > 0)
    return unanswered.map(({ terms }) =>
      isYes ? afresh(desk, from, terms) : { fact: `you say no to ${termsText(terms)}, so I let it drop` },
    );
  if (others.length > 0) return [];
  const pact = pactsWith(desk.court, from).at(-1);
  if (isYes && pact) return [{ fact: `we are agreed on ${termsText(pact.terms)}, and there is nothing more to press` }];
  return [{ fact: `I read that as a ${isYes ? "yes" : "no"}, but nothing of mine awaits your answer` }];
}
