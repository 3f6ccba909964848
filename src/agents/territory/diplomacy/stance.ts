import { partnerIn } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { ProposalTerms } from "../../../games/territory/diplomacy/enclosure.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { aidAgreed, dutiesOf, regionNamed } from "../promises.ts";
import type { Stance } from "../search/stance.ts";
import type { Court } from "./counsel.ts";
import { DISTRUST, trustIn } from "./memory.ts";
import type { Outgoing } from "./post.ts";

/** Why it has picked its target. */
export type Motive = { is: "pact"; with: Colour } | { is: "leader" | "warning" | "betrayal" | "tribute" };

export interface Policy {
  stance: Stance;
  motive?: Motive;
}

interface Promised {
  partner: Colour;
  terms: ProposalTerms;
  isAgreed: boolean;
}

const BINDING: readonly ProposalTerms["type"][] = ["peace", "keep-out"];

/** Its pacts, with those that it is accepting now, and any peace or keep-out that it has offered: those may begin at any moment. */
function promisesOf({ view }: Court, letters: readonly Outgoing[]): Promised[] {
  const { seat, pacts = [], proposals = [] } = view;
  const offered = proposals.filter(({ from, terms }) => from === seat && BINDING.includes(terms.type));
  return [
    ...pacts.map((pact) => ({ partner: partnerIn(pact, seat), terms: pact.terms, isAgreed: true })),
    ...offered.map(({ to, terms }) => ({ partner: to, terms, isAgreed: false })),
    ...letters.flatMap(({ to: partner, enclosure }) => {
      const isOffer = enclosure?.type === "peace" || enclosure?.type === "keep-out";
      const terms = isOffer ? enclosure : enclosure?.type === "accept" && enclosure.terms;
      return terms ? { partner, terms, isAgreed: enclosure?.type === "accept" } : [];
    }),
  ];
}

export function policyOf(court: Court, letters: readonly Outgoing[]): Policy {
  const { memory, view, rivals, leader } = court;
  const promises = promisesOf(court, letters);
  const isFriend = (colour: Colour): boolean =>
    promises.some(({ partner, terms }) => partner === colour && (terms.type === "peace" || terms.type === "attack")) ||
    (memory.bought[colour] ?? 0) >= view.turn;
  const spare = rivals
    .map(({ colour }) => colour)
    .filter((colour) => isFriend(colour) && colour !== memory.today.betraying);
  const trusted = spare.filter(
    (colour) =>
      trustIn(memory, colour) > DISTRUST &&
      promises.some(({ partner, terms, isAgreed }) => partner === colour && terms.type === "peace" && isAgreed),
  );

  const { feud, wary } = memory;
  // A demand gets the time to be answered and paid before the threat behind it is carried out.
  const isDue = feud && (feud.over === "betrayal" || view.turn > (memory.approached[feud.with] ?? 0) + 1);
  const aims: { target: Colour; motive: Motive }[] = [
    ...promises.flatMap(({ partner, terms }) =>
      terms.type === "attack" ? { target: terms.target, motive: { is: "pact" as const, with: partner } } : [],
    ),
    ...(wary ? [{ target: wary.of, motive: { is: "warning" as const } }] : []),
    ...(isDue ? [{ target: feud.with, motive: { is: feud.over } }] : []),
    ...(leader ? [{ target: leader.colour, motive: { is: "leader" as const } }] : []),
  ];
  const aim = aims.find(({ target }) => !spare.includes(target) && rivals.some(({ colour }) => colour === target));
  const { owed, due } = aidAgreed(view);
  const closed = promises.flatMap(({ terms }) => (terms.type === "keep-out" ? regionNamed(view, terms.region) : []));
  for (const { to: ally, enclosure } of letters) {
    const terms = enclosure?.type === "accept" ? enclosure.terms : undefined;
    if (terms?.type === "support" && terms.turn === view.turn)
      owed.push({ ally, region: regionNamed(view, terms.region), troops: terms.troops });
  }
  const duties = dutiesOf(view, { owed: owed.filter(({ ally }) => ally !== memory.today.forsaking), due });
  const stance = { spare, trusted, target: aim?.target, closed, duties, due, forbidden: court.forbidden };
  return { stance, motive: aim?.motive };
}
