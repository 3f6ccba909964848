import { isBetween, mapsOpenTo } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { ProposalTerms } from "../../../games/territory/diplomacy/enclosure.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { type Court, isAtWar, isDistrusted, isLeading, isWorthAttacking, objectsToPeace, rivalOf } from "./counsel.ts";
import { trustIn } from "./memory.ts";
import type { Rival } from "./outlook.ts";

export interface Overture {
  to: Rival;
  terms: ProposalTerms;
}

const WEAKER = 0.7;

/** What it would propose to one rival, the most pressing first. */
export function overturesTo(court: Court, to: Rival): Overture[] {
  const { view, memory, temper, random, leader } = court;
  const found: ProposalTerms[] = [];
  const hasPact = (type: ProposalTerms["type"]): boolean =>
    (view.pacts ?? []).some((pact) => pact.terms.type === type && isBetween(pact, view.seat, to.colour));
  const target = [leader, memory.feud && rivalOf(court, memory.feud.with)].find((enemy) =>
    isWorthAttacking(court, enemy),
  );
  const isPartner = !isLeading(court, to) && !isDistrusted(court, to);
  if (target && isPartner && !areAllied(view.rules, to.colour, target.colour) && !hasPact("attack"))
    found.push({ type: "attack", target: target.colour });
  const isQuiet = (memory.bought[to.colour] ?? 0) >= view.turn;
  if (isAtWar(to) && to.pressure <= WEAKER && !memory.feud && !isQuiet && random() < temper.bullying)
    found.push({ type: "demand", gold: 2 + Number(to.regions > 3), iron: 0 });
  const isDue = to.border && (to.peaceUntil ?? 0) <= view.turn + 1 && !memory.silent.includes(to.colour);
  if (isDue && !objectsToPeace(court, to))
    found.push({ type: "peace", turns: Math.min(temper.peaceTurns, view.rules.lastTurn + 1 - view.turn) });
  const isConfidant = (to.peaceUntil ?? 0) > view.turn + 1 && trustIn(memory, to.colour) > 0 && !isLeading(court, to);
  if (view.rules.set === "campaign" && isConfidant && !hasPact("open-maps")) found.push({ type: "open-maps" });
  return found.map((terms) => ({ to, terms }));
}

/** Those to whom its maps are open, and who could now use them against it. */
export const pryingEyes = (court: Court): Rival[] =>
  court.rivals.filter(
    (rival) => mapsOpenTo(court.view).includes(rival.colour) && (isAtWar(rival) || isDistrusted(court, rival)),
  );
