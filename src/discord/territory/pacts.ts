import { grievancesOf } from "../../games/territory/diplomacy/betrayal.ts";
import { type Pact, type Proposal, partnerIn } from "../../games/territory/diplomacy/diplomacy.ts";
import { type Enclosure, JOINT_ATTACK_TURNS, type ProposalTerms } from "../../games/territory/diplomacy/enclosure.ts";
import { makeGoods } from "../../games/territory/orders/order-text.ts";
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

export const enclosureButtons = (match: TerritoryHeader, from: string, { type, id }: Enclosure): Button[] =>
  type === "accept" || type === "decline" || id === undefined ? [] : verdicts(match, from, id);

const whose = ({ from, terms }: Proposal): string => ` ${side(from)}: ${termsText(terms)}`;

export const awaitingVerdict = ({ proposals = [], seat }: SeatView): Proposal[] =>
  proposals.filter(({ to }) => to === seat);

/**
 * A row for each open proposal or, if there is no room for that, one menu of answers. Past twelve, its options only name
 * the proposals: seven players have at most 21 open.
 */
export function answerRows({ match, view }: TerritorySnapshot, room: number): Row[] {
  const open = awaitingVerdict(view);
  if (open.length <= room) return open.flatMap((it) => rowsOf(verdicts(match, it.from, it.id, whose(it))));
  const placeholder = `Answer ${counted(open.length, "proposal")}`;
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
const MOST_TRAITORS = 2;

export function denounceButtons(snapshot: TerritorySnapshot): Button[] {
  const each = traitorButtons(snapshot);
  return each.length > MOST_TRAITORS
    ? [button("Denounce…", makeControlId("traitors", snapshot.match), "danger")]
    : each;
}

export function pactLine({ seat, turn }: SeatView, pact: Pact): string {
  const { terms, first, last } = pact;
  const partner = side(partnerIn(pact, seat));
  const span = `${first > turn ? `from turn ${first} ` : ""}to the end of ${last === turn ? "this turn" : `turn ${last}`}`;
  if (terms.type === "peace") return `🕊️ Peace with ${partner}, ${span}.`;
  if (terms.type === "attack") return `⚔️ With ${partner} against ${side(terms.target)}, ${span}.`;
  const goods = makeGoods({ gold: terms.gold, iron: terms.iron, food: 0 });
  return pact.from === seat ? `💰 ${partner} has promised you ${goods}.` : `💰 You have promised ${partner} ${goods}.`;
}

export const pactSection = (view: SeatView): Section => ({
  heading: "Your pacts",
  lines: view.ending ? [] : (view.pacts ?? []).map((pact) => pactLine(view, pact)),
});
