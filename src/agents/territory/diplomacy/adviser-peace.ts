import type { Enclosure } from "../../../games/territory/diplomacy/enclosure.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { isAlarming, isLastRival, regionsWith } from "../race.ts";
import { isAtWar, LONGEST_PEACE } from "./counsel.ts";
import { outlookOf, type Rival } from "./outlook.ts";

const SHORTEST_PEACE = 3;

export interface PeaceAdvice {
  to: Colour;
  enclosure: Enclosure;
}

/** The one peace that is most worth accepting, or else offering. Never with the leader, a traitor or the last enemy in reach. */
export function peaceAdvised(view: SeatView): PeaceAdvice | undefined {
  const { rules, seat, turn, proposals = [], betrayals = [] } = view;
  const { rivals, leader, frontier } = outlookOf(view);
  const isPartner = (rival: Rival): boolean =>
    !areAllied(rules, rival.colour, leader?.colour) &&
    !isLastRival(view, rival.colour) &&
    !betrayals.some(({ by, victim }) => by === rival.colour && victim === seat) &&
    (frontier || rivals.some((other) => other !== rival && isAtWar(other)));
  const partners = rivals.filter(isPartner).sort((a, b) => b.pressure - a.pressure);
  const offers = proposals.filter(({ terms }) => terms.type === "peace");
  for (const { colour } of partners) {
    const offer = offers.find(({ from }) => from === colour);
    if (offer) return { to: colour, enclosure: { type: "accept", id: offer.id, terms: offer.terms } };
  }
  // Nobody makes peace with the leader.
  if (isAlarming(view, seat) && rivals.every(({ colour }) => regionsWith(view, colour) < regionsWith(view, seat)))
    return undefined;
  const turns = Math.min(LONGEST_PEACE, rules.lastTurn - turn);
  const wanted = partners.find((rival) => isAtWar(rival) && !offers.some(({ to }) => to === rival.colour));
  // Every other turn, so that someone who has refused is not pestered.
  return wanted && turns >= SHORTEST_PEACE && turn % 2 === 0
    ? { to: wanted.colour, enclosure: { type: "peace", turns } }
    : undefined;
}
