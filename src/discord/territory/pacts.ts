import { grievancesOf } from "../../games/territory/diplomacy/betrayal.ts";
import { type Pact, type Proposal, partnerIn } from "../../games/territory/diplomacy/diplomacy.ts";
import { type Enclosure, JOINT_ATTACK_TURNS, type ProposalTerms } from "../../games/territory/diplomacy/enclosure.ts";
import { makeGoods } from "../../games/territory/orders/order-text.ts";
import { areAllied } from "../../games/territory/teams.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import { type Button, button, MOST_CHOICES, makeControlId, type Row, rowsOf, selectRow } from "../controls.ts";
import type { Section } from "../text/pages.ts";
import { counted } from "../text/phrases.ts";
import { side, type TerritoryHeader, type TerritorySnapshot } from "./words.ts";

export function termsText(terms: ProposalTerms): string {
  switch (terms.type) {
    case "peace":
      return `peace for ${counted(terms.turns, "turn")}`;
    case "attack":
      return `a joint attack on ${side(terms.target)}`;
    case "demand":
      return `a demand for ${makeGoods({ gold: terms.gold, iron: terms.iron, food: 0 })}`;
    case "keep-out":
      return `keeping out of ${terms.region} for ${counted(terms.turns, "turn")}`;
    case "support":
      return `a request for ${counted(terms.troops, "troop")} in support at ${terms.region} in turn ${terms.turn}`;
    case "open-maps":
      return "open maps";
  }
}

export function enclosureLine(enclosure: Enclosure): string {
  switch (enclosure.type) {
    case "peace":
      return `🕊️ Proposed: **${termsText(enclosure)}**. Attacking each other in that time would be a betrayal.`;
    case "attack":
      return `⚔️ Proposed: **${termsText(enclosure)}**, for ${JOINT_ATTACK_TURNS} turns.`;
    case "demand":
      return `💰 Demanded: **${makeGoods({ gold: enclosure.gold, iron: enclosure.iron, food: 0 })}**, for nothing in return.`;
    case "keep-out":
      return `🚧 Proposed: **that you both keep out of ${enclosure.region} for ${counted(enclosure.turns, "turn")}**. Attacking it in that time would be a betrayal. Whoever holds it may stay.`;
    case "support":
      return `🛡️ Asked for: **support at ${enclosure.region} in turn ${enclosure.turn}, with at least ${counted(enclosure.troops, "troop")}**. Once it is promised, sending fewer is a betrayal if the asker fights there. So is getting it for an attack, and not attacking.`;
    case "open-maps":
      return "🗺️ Proposed: **open maps**. You would each see what the other's land sees, but not their orders. Either can close them, which is no betrayal.";
    case "close-maps":
      return "🗺️ Closed: **your open maps**, from the end of the turn in which this was sent.";
    default: {
      const what = enclosure.terms ? termsText(enclosure.terms) : "a proposal";
      return enclosure.type === "accept" ? `✅ Accepted: **${what}**.` : `🚫 Declined: **${what}**.`;
    }
  }
}

const verdicts = (match: TerritoryHeader, from: string, id: number, what = ""): Button[] => [
  button(`Accept${what}`, makeControlId("verdict", match, from, id, "accept"), "good"),
  button(`Decline${what}`, makeControlId("verdict", match, from, id, "decline"), "danger"),
];

export function enclosureButtons(match: TerritoryHeader, from: string, { type, id, terms }: Enclosure): Button[] {
  if (type === "accept" && terms?.type === "open-maps") return [button("See the map", makeControlId("my-turn", match))];
  return type === "accept" || type === "decline" || id === undefined ? [] : verdicts(match, from, id);
}

/** For its reader's button, which a phone cuts short. */
const whose = ({ from, terms }: Proposal): string =>
  ` ${side(from)}: ${terms.type === "support" ? `lend ${terms.troops} at ${terms.region}, turn ${terms.turn}` : termsText(terms)}`;

export const awaitingVerdict = ({ proposals = [], seat }: SeatView): Proposal[] =>
  proposals.filter(({ to }) => to === seat);

/**
 * A row for each open proposal or, if there is no room for that, one menu of answers. Past twelve, its options only name
 * the proposals, and past 25 only their writers, each of whom has at most one of a kind open.
 */
export function answerRows({ match, view }: TerritorySnapshot, room: number, open = awaitingVerdict(view)): Row[] {
  if (open.length <= room) return open.flatMap((it) => rowsOf(verdicts(match, it.from, it.id, whose(it))));
  const placeholder = `Answer ${counted(open.length, "proposal")}`;
  if (open.length > MOST_CHOICES) {
    const writers = [...new Set(open.map(({ from }) => from))].map((writer) => ({
      label: `${side(writer)}: ${counted(open.filter(({ from }) => from === writer).length, "proposal")}`,
      value: writer,
    }));
    return selectRow(makeControlId("proposal", match), placeholder, writers);
  }
  if (2 * open.length > MOST_CHOICES) {
    const names = open.map((it) => ({ label: whose(it), value: `${it.from}|${it.id}` }));
    return selectRow(makeControlId("proposal", match), placeholder, names);
  }
  const options = open.flatMap((it) => [
    { label: `Accept${whose(it)}`, value: `${it.from}|${it.id}|accept` },
    { label: `Decline${whose(it)}`, value: `${it.from}|${it.id}|decline` },
  ]);
  return selectRow(makeControlId("verdict", match), placeholder, options);
}

export const traitorButtons = ({ match, view }: TerritorySnapshot): Button[] =>
  grievancesOf(view.seat, view.turn, view.betrayals).map(({ by }) =>
    button(`Denounce ${side(by)}`, makeControlId("denounce", match, by), "danger"),
  );

/** As many as two rows hold beside a turn's other buttons. */
const MOST_TRAITORS = { classic: 2, campaign: 1 };

export function denounceButtons(snapshot: TerritorySnapshot): Button[] {
  const each = traitorButtons(snapshot);
  return each.length > MOST_TRAITORS[snapshot.view.rules.set]
    ? [button("Denounce…", makeControlId("traitors", snapshot.match), "danger")]
    : each;
}

function supportLine(view: SeatView, pact: Pact, terms: Extract<ProposalTerms, { type: "support" }>): string {
  const when = terms.turn === view.turn ? "**this turn**" : `in turn ${terms.turn}`;
  const aid = `support at ${terms.region} ${when}, with at least ${counted(terms.troops, "troop")}`;
  if (pact.to === view.seat)
    return `🛡️ You have promised ${side(pact.from)} ${aid}. Sending fewer is a betrayal if they fight there.`;
  const holder = view.regions[view.board.findIndex(({ name }) => name === terms.region)]?.owner;
  const lure = areAllied(view.rules, view.seat, holder) ? "" : " If it comes and you do not attack, you betray them.";
  return `🛡️ ${side(pact.to)} has promised you ${aid}.${lure}`;
}

/** `isBrief` leaves out what would be a betrayal, of which the sheet warns, and how open maps end. */
export function pactLine(view: SeatView, pact: Pact, isBrief = false): string {
  const { seat, turn } = view;
  const { terms, first, last } = pact;
  const partner = side(partnerIn(pact, seat));
  const start = first > turn ? `from turn ${first} ` : "";
  const span = `${start}${isBrief ? "through" : "to the end of"} ${last === turn ? "this turn" : `turn ${last}`}`;
  switch (terms.type) {
    case "peace":
      return `🕊️ Peace with ${partner}, ${span}.${view.rules.set === "campaign" && !isBrief ? " Attacking them, or supporting an attack on them, is a betrayal." : ""}`;
    case "attack":
      return `⚔️ With ${partner} against ${side(terms.target)}, ${span}.`;
    case "keep-out": {
      const warning = ` Attacking it${view.rules.set === "campaign" ? ", or supporting an attack on it," : ""} is a betrayal.`;
      return `🚧 You and ${partner} keep out of ${terms.region}, ${span}.${isBrief ? "" : warning}`;
    }
    case "support":
      return supportLine(view, pact, terms);
    case "open-maps":
      if (isBrief && !start) return `🗺️ Open maps with ${partner}.`;
      return `🗺️ Open maps with ${partner}, ${start}to the end of the turn in which either of you closes them.`;
    case "demand": {
      const goods = makeGoods({ gold: terms.gold, iron: terms.iron, food: 0 });
      return pact.from === seat
        ? `💰 ${partner} has promised you ${goods}.`
        : `💰 You have promised ${partner} ${goods}.`;
    }
  }
}

export const pactSection = (view: SeatView, isBrief = false): Section => ({
  heading: "Your pacts",
  lines: view.ending ? [] : (view.pacts ?? []).map((pact) => pactLine(view, pact, isBrief)),
});
