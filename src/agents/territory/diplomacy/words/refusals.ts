import { peaceWith } from "../../../../games/territory/diplomacy/diplomacy.ts";
import type { ProposalTerms } from "../../../../games/territory/diplomacy/enclosure.ts";
import { isLastRival } from "../../race.ts";
import { type Court, FRIENDSHIP, isLeading, LONGEST_PEACE, rivalOf, teammateOf } from "../counsel.ts";
import { DISTRUST, trustIn } from "../memory.ts";
import type { Rival } from "../outlook.ts";
import type { Mood } from "../voices/voice.ts";
import { brokenBy } from "./common-ground.ts";
import { nameOf } from "./phrases.ts";

export interface Refusal {
  mood?: Mood;
  /** A clause that says no, and why. */
  why: string;
  /** The mood's lines do not give these grounds. */
  isParticular?: boolean;
}

/** The same whether it cannot or will not, since what stops it may be a garrison, its purse, a pact or its orders. */
const GUARDED: Record<ProposalTerms["type"], string> = {
  peace: "I would rather keep my hands free for now",
  attack: "that war does not suit me now",
  demand: "I will not pay it",
  "keep-out": "I will not tie my hands there",
  support: "I will not promise it",
  "open-maps": "I would rather keep mine shut",
};

/** Grounds for refusing anything. Its trust follows only from what they did to it or were denounced for. */
export function grudgeAgainst(court: Court, to: Rival): Refusal | undefined {
  const { view, memory } = court;
  if (teammateOf(court, to.colour)) return undefined;
  if (trustIn(memory, to.colour) <= DISTRUST) {
    const turn = brokenBy(view, to.colour, view.seat);
    const why = turn ? `I refuse, since you broke your word to me in turn ${turn}` : "I do not trust you enough";
    return { mood: "distrust", why };
  }
  if (!isLeading(court, to)) return undefined;
  return { mood: "envy", why: `I refuse while ${view.rules.teams ? "your team leads" : "you lead"}` };
}

function groundsOf(court: Court, to: Rival, terms: ProposalTerms): string | undefined {
  const { view, memory } = court;
  if (terms.type === "attack") {
    const isFar = view.fog === "standard" && !rivalOf(court, terms.target)?.border;
    return isFar ? `no land of mine touches ${nameOf(terms.target)}'s` : undefined;
  }
  if (teammateOf(court, to.colour)) return undefined;
  if (terms.type === "open-maps") return peaceWith(view, to.colour) ? undefined : "I want a peace between us first";
  if (isLastRival(view, to.colour)) return "I refuse, since I have no other side left to beat";
  const isTooLong = "turns" in terms && terms.turns > LONGEST_PEACE && trustIn(memory, to.colour) < FRIENDSHIP;
  return isTooLong ? `I will not bind myself to you for more than ${LONGEST_PEACE} turns` : undefined;
}

/** Its words for a no. They are chosen apart from the decision, by what the reader already knows. */
export function refusalOf(court: Court, to: Rival, terms: ProposalTerms): Refusal {
  const grounds = groundsOf(court, to, terms);
  if (teammateOf(court, to.colour)) return { why: grounds ?? "I cannot do that for you this turn" };
  if (terms.type === "demand") return { mood: "defy", why: GUARDED.demand };
  const why = grounds ?? GUARDED[terms.type];
  return grudgeAgainst(court, to) ?? { mood: "refuse", why, isParticular: grounds !== undefined };
}
