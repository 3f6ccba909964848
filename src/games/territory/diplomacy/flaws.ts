import { MAX_SUPPORT_NOTICE } from "../limits.ts";
import { sideOf } from "../position.ts";
import type { Colour } from "../rules.ts";
import type { State } from "../state.ts";
import { areAllied, coloursOf } from "../teams.ts";
import type { ProposalTerms } from "./enclosure.ts";

export interface Route {
  from: Colour;
  to: Colour;
  arrives: number;
}

export const isIn = ({ position }: State, colour: Colour): boolean => position.owners.includes(sideOf(colour));

function flawInAttack(state: State, { from, to }: Route, target: Colour): string | undefined {
  if (target === from || target === to) return "A joint attack needs a third player as its target.";
  if ([from, to].some((colour) => areAllied(state.rules, colour, target)))
    return `${target} is a teammate of one of you, and teammates never fight: choose another target.`;
  if (!coloursOf(state.rules).includes(target)) return `This match has no ${target} player.`;
  return isIn(state, target) ? undefined : `${target} is out already: choose another target.`;
}

/** Whether the other could reach the region may lie in the fog, so that is for them to judge. */
function flawInSupport({ rules, position }: State, { arrives }: Route, turn: number): string | undefined {
  // Where letters are delayed, the answer must be back in time too.
  const first = 2 * arrives - position.turn;
  const last = Math.min(rules.lastTurn, first + MAX_SUPPORT_NOTICE);
  if (first > last) return "The match ends before an answer could reach you, so it is too late to ask for support.";
  if (turn >= first && turn <= last) return undefined;
  return `Ask for support in turn ${first === last ? first : `${first} to ${last}`}, not ${turn}.`;
}

/** Why such terms cannot be proposed, from what their writer knows. */
export function flawIn(state: State, route: Route, terms: ProposalTerms): string | undefined {
  const { from, to } = route;
  const areTeammates = areAllied(state.rules, from, to);
  if ((terms.type === "support" || terms.type === "open-maps") && state.rules.set !== "campaign")
    return `${terms.type === "support" ? "Support belongs" : "Open maps belong"} to the campaign rules, and this match is classic.`;
  switch (terms.type) {
    case "demand":
      return terms.gold + terms.iron === 0 ? "A demand must ask for some gold or iron." : undefined;
    case "attack":
      return flawInAttack(state, route, terms.target);
    case "support":
      return flawInSupport(state, route, terms.turn);
    case "open-maps":
      return areTeammates ? `${to} is your teammate, so you share your sight already.` : undefined;
    default:
      return areTeammates ? `${to} is your teammate, and teammates never fight: you need no peace.` : undefined;
  }
}
