import type { RuleSet } from "../rules.ts";

// Fitted to attacks in arena matches, by greatest likelihood. bench/odds.ts checks them on other matches.

/** How often an attacked region's owner turns out to have done each thing: weights, before the factors below. */
export interface Responses {
  /** All but one troop marched out, or half did. */
  left: number;
  halfLeft: number;
  stayed: number;
  /** Half of their recruits were deployed there, or all. */
  someRecruits: number;
  allRecruits: number;
  /** Recruits and neighbours came, until they matched all that the attacker has next door. */
  matched: number;
  /** Every neighbour came, and twice the recruits, out of saved iron. */
  everything: number;
}

export interface Habits {
  responses: Responses;
  /** The weight of leaving is divided by (the attacker's troops next door ÷ the garrison's strength) to this power. */
  wariness: number;
  /** It is multiplied by this for a garrison that fought there last turn, which tends to move on. */
  restlessness: number;
  /** The weight of reinforcing is divided by the garrison, and by its owner's number of regions, to these powers. */
  ease: { garrison: number; realm: number };
  /** It is multiplied by this during a peace with the attacker. */
  atPeace: number;
  /** The chance of a new wall, where one can be built. */
  wall: number;
  /** How readily a third player who could take the region too tries to: if a player holds it, and if neutrals do. */
  thirdParty: { rival: number; neutral: number };
}

export const HABITS: Readonly<Record<RuleSet, Habits>> = {
  classic: {
    responses: { left: 25, halfLeft: 6, stayed: 10, someRecruits: 33, allRecruits: 7, matched: 7, everything: 5 },
    wariness: 0.1,
    restlessness: 1.25,
    ease: { garrison: 0.95, realm: 0.65 },
    atPeace: 0.85,
    wall: 0,
    thirdParty: { rival: 0.18, neutral: 0.36 },
  },
  campaign: {
    responses: { left: 6, halfLeft: 5, stayed: 10, someRecruits: 1.3, allRecruits: 1.9, matched: 3.7, everything: 5.5 },
    wariness: 1.1,
    restlessness: 1.3,
    ease: { garrison: 0.15, realm: -0.15 },
    atPeace: 0.5,
    wall: 0.35,
    thirdParty: { rival: 0.12, neutral: 0.27 },
  },
};

/** Not fitted: the shares of their likely force that a third player might bring, each as likely as the others. */
export const THIRD_PARTY_SHARES = [0.5, 1, 1.5];
/** Not fitted: the chance that promised support comes. */
export const PROMISE_KEPT = 0.8;
