import { isDeepStrictEqual } from "node:util";
import { isBetween, type Pact } from "../../../../games/territory/diplomacy/diplomacy.ts";
import type { ProposalTerms } from "../../../../games/territory/diplomacy/enclosure.ts";
import { MAX_PEACE_TURNS, MAX_PROPOSALS } from "../../../../games/territory/limits.ts";
import type { Colour } from "../../../../games/territory/rules.ts";
import { areAllied } from "../../../../games/territory/teams.ts";
import { agreesToSupport } from "../backing.ts";
import { agreesTo, type Court, FRIENDSHIP, LONGEST_PEACE, rivalOf, teammateOf } from "../counsel.ts";
import { HABITS } from "../habits.ts";
import { trustIn } from "../memory.ts";
import type { Rival } from "../outlook.ts";
import { type Desk, noteProposal } from "../post.ts";
import { counted, nameOf, termsText } from "../words/phrases.ts";
import { grudgeAgainst, refusalOf } from "../words/refusals.ts";
import { type Answer, type ReadingOf, refused } from "./answer.ts";
import { wasStoodUp } from "./stood-up.ts";

/** One is left for a request of its own. */
const MOST_PROPOSED = MAX_PROPOSALS - 1;
const WILLING = "and I agree; press Accept to seal it";
const CAMPAIGN_ONLY = "that belongs to the campaign rules, and this match is classic";

export const pactsWith = ({ view }: Court, { colour }: Rival): Pact[] =>
  (view.pacts ?? []).filter((pact) => isBetween(pact, view.seat, colour));

/** The last turn of their pacts on such a subject, or 0 if they have none. */
export const coveredUntil = (court: Court, from: Rival, isSuch: (terms: ProposalTerms) => boolean): number =>
  Math.max(0, ...pactsWith(court, from).flatMap(({ terms, last }) => (isSuch(terms) ? last : [])));

/** Uses up one of the turn's proposals to them, if any is left. */
function takeProposal({ memory: { today } }: Court, { colour }: Rival): boolean {
  const made = today.proposed?.[colour] ?? 0;
  if (made < MOST_PROPOSED) today.proposed = { ...today.proposed, [colour]: made + 1 };
  return made < MOST_PROPOSED;
}

/** The answer with its terms enclosed, unless the rules would refuse them as a repeat or as one too many. */
export function enclosing({ court }: Desk, from: Rival, terms: ProposalTerms, answer: Answer): Answer {
  const { colour } = from;
  const { view, memory } = court;
  const { asked } = answer;
  const hold = (why: string): Answer => ({ asked, fact: asked ? `and ${why}` : why });
  const isSent = memory.offered.some(
    (old) => old.to === colour && old.turn === view.turn && isDeepStrictEqual(old.terms, terms),
  );
  const subject = asked === termsText(terms) ? "just that" : termsText(terms);
  if (isSent) return hold(`my proposal of ${subject} is waiting for you to press Accept`);
  if (!takeProposal(court, from)) return hold("I have made you all the proposals that I will this turn");
  noteProposal(court, colour, terms, true);
  return { ...answer, terms };
}

/** Its own proposal of those terms, or its refusal. */
function weigh(desk: Desk, from: Rival, terms: Exclude<ProposalTerms, { type: "support" }>, answer: Answer): Answer {
  const { court, trader } = desk;
  // The length is its own choice by now, so only the rest is in question.
  const judged = "turns" in terms ? { ...terms, turns: Math.min(terms.turns, LONGEST_PEACE) } : terms;
  if (agreesTo(court, from, judged, trader.means.purse))
    return enclosing(desk, from, terms, teammateOf(court, from.colour) ? { ...answer, mood: undefined } : answer);
  const { mood, why } = refusalOf(court, from, judged);
  return refused(answer.asked ?? termsText(terms), why, mood);
}

/** How long it would bind itself, and the words for that. */
function lengthFor({ view, memory, role }: Court, from: Rival, wished?: number): { turns: number; fact: string } {
  const { peace: usual } = HABITS[role.id];
  const isFriend = trustIn(memory, from.colour) >= FRIENDSHIP;
  const longest = isFriend ? MAX_PEACE_TURNS : Math.max(LONGEST_PEACE, usual);
  if (wished && wished <= longest) return { turns: wished, fact: WILLING };
  const turns = Math.min(wished && isFriend ? longest : usual, view.rules.lastTurn + 1 - view.turn);
  const offer = `I offer ${counted(turns, "turn")}`;
  return { turns, fact: wished ? `but that is too long for me, so ${offer}` : `and ${offer}` };
}

export function answerPeace(desk: Desk, from: Rival, { turns: wished }: ReadingOf<"peace">): Answer {
  const { court } = desk;
  const { turn, rules } = court.view;
  const asked = wished ? termsText({ type: "peace", turns: wished }) : "peace";
  if (teammateOf(court, from.colour)) return { asked, fact: "but teammates never fight, so we need none" };
  const { turns, fact } = lengthFor(court, from, wished);
  const until = coveredUntil(court, from, ({ type }) => type === "peace");
  if (until >= Math.min(rules.lastTurn, wished ? turn + turns - 1 : turn + 2))
    return { asked, fact: `and we have peace already, to the end of turn ${until}` };
  if (wasStoodUp(court, "peace", from.colour) && !grudgeAgainst(court, from))
    return refused(asked, "you attacked me while my last offer lay open, so press Write and propose it yourself");
  return weigh(desk, from, { type: "peace", turns }, { asked, fact, mood: turns === wished ? "agree" : "peace" });
}

/** Why nobody could propose to attack them, from what is public. */
export function flawInTarget(court: Court, from: Rival, target: Colour): string | undefined {
  const { rules, seat } = court.view;
  if (target === seat) return `I am ${nameOf(seat)}`;
  if (target === from.colour) return `you are ${nameOf(target)} yourself`;
  if (teammateOf(court, target)) return `${nameOf(target)} is my teammate`;
  if (!rivalOf(court, target)) return `${nameOf(target)} holds no land in this match`;
  return areAllied(rules, from.colour, target) ? `${nameOf(target)} is your teammate` : undefined;
}

export function answerAttack(desk: Desk, from: Rival, { target }: ReadingOf<"attack">): Answer {
  const { court } = desk;
  const terms = { type: "attack", target } as const;
  const asked = termsText(terms);
  const flaw = flawInTarget(court, from, target);
  if (flaw) return refused(asked, flaw);
  const until = coveredUntil(court, from, (it) => it.type === "attack" && it.target === target);
  if (until > court.view.turn) return { asked, fact: `and we have agreed on that, to the end of turn ${until}` };
  const isFar = court.view.fog === "standard" && !rivalOf(court, target)?.border;
  const fact = isFar ? "and I agree, though I have no border with them yet; press Accept to seal it" : WILLING;
  return weigh(desk, from, terms, { asked, fact, mood: "agree" });
}

/** A model's reading may name anything, and only the map's own names are ever written back. */
const onTheMap = ({ view }: Court, region: string): string | undefined =>
  view.board.find(({ name }) => name.toLowerCase() === region.toLowerCase())?.name;

export function answerKeepOut(desk: Desk, from: Rival, reading: ReadingOf<"keep-out">): Answer {
  const { court } = desk;
  const region = onTheMap(court, reading.region);
  if (!region) return refused("a pact to keep out of a region", "I cannot find it on the map");
  const wished = reading.turns;
  const asked = wished ? termsText({ type: "keep-out", region, turns: wished }) : `a pact to keep out of ${region}`;
  if (teammateOf(court, from.colour))
    return { asked, fact: "but teammates need none, since I plan around your marches whenever you write" };
  const { turns, fact } = lengthFor(court, from, wished);
  const until = coveredUntil(court, from, (it) => it.type === "keep-out" && it.region === region);
  if (until >= court.view.turn + (wished ? turns - 1 : 1))
    return { asked, fact: `and we have one already, to the end of turn ${until}` };
  return weigh(desk, from, { type: "keep-out", region, turns }, { asked, fact, mood: "agree" });
}

export function answerMaps(desk: Desk, from: Rival): Answer {
  const { court } = desk;
  const asked = "open maps";
  if (teammateOf(court, from.colour)) return { asked, fact: "but teammates share their sight already" };
  if (court.view.rules.set !== "campaign") return refused(asked, CAMPAIGN_ONLY);
  if (coveredUntil(court, from, ({ type }) => type === "open-maps"))
    return { asked, fact: "and we have agreed on that" };
  return weigh(desk, from, { type: "open-maps" }, { asked, fact: WILLING, mood: "agree" });
}

/**
 * Only the one who needs support can propose it, so it has nothing to enclose. It weighs the request for the soonest
 * turn, as it would that proposal, and promises nothing.
 */
export function answerSupport({ court }: Desk, from: Rival, reading: ReadingOf<"support">): Answer {
  const { view, memory, delayed } = court;
  const region = onTheMap(court, reading.region);
  if (!region) return refused("support in a region", "I cannot find it on the map");
  const asked = `${reading.troops ? `the support of ${counted(reading.troops, "troop")}` : "support"} at ${region}`;
  if (view.rules.set !== "campaign")
    return refused(asked, "in a classic match the most that I can promise is a joint attack on a player");
  // Where letters are delayed, this answer, their proposal and its acceptance take a turn each.
  const turn = view.turn + (delayed ? 3 : 0);
  if (turn > view.rules.lastTurn) return refused(asked, "the match will be over before we could agree on it");
  if (!takeProposal(court, from)) return refused(asked, "I will weigh no more of your requests this turn");
  const terms = { type: "support", region, turn, troops: reading.troops || 1 } as const;
  if (!agreesToSupport({ ...court, memory: structuredClone(memory) }, from, terms)) {
    const { mood, why } = refusalOf(court, from, terms);
    return refused(asked, why, mood);
  }
  const willing = `as things stand I would send ${counted(terms.troops, "troop")} in turn ${turn}`;
  return { asked, fact: `and ${willing}; only you can propose that, so press Write, then Ask for support` };
}
