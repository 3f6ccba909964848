import { partnerIn } from "../../games/territory/diplomacy/diplomacy.ts";
import { rulesFor } from "../../games/territory/options.ts";
import type { Offer } from "../../games/territory/orders/action.ts";
import { checkDraft } from "../../games/territory/orders/check.ts";
import { mirrorOf } from "../../games/territory/orders/offers.ts";
import { makeOrder } from "../../games/territory/orders/order-text.ts";
import { at } from "../../games/territory/position.ts";
import { ESTIMATE_RANGES, SCORE_A_VP } from "../../games/territory/rules.ts";
import { teammatesOf, teamOf } from "../../games/territory/teams.ts";
import { defenceTenths } from "../../games/territory/turn/battle.ts";
import { ledger, outputOf } from "../../games/territory/turn/economy.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import { lastSeen } from "../../games/territory/views/sightings.ts";
import type { Ending, SeatView, Sight } from "../../games/territory/views/view.ts";
import type { Guide } from "../guide.ts";
import { territoryBriefing } from "./briefing/briefing.ts";
import { describeEvent, ownerName } from "./guide-events.ts";
import { describeOdds } from "./guide-odds.ts";
import { rulesText } from "./guide-rules.ts";

/** `troops` is always a number, so that a program never has to ask which kind of value it got. */
function describeTroops(troops: Sight["troops"]): object {
  if (typeof troops !== "string") return { troops };
  const [atLeast, atMost] = ESTIMATE_RANGES[troops];
  return { troopsEstimate: { word: troops, atLeast, ...(Number.isFinite(atMost) && { atMost }) } };
}

function describeSighting(view: SeatView, id: number): object | undefined {
  const last = lastSeen(view, id);
  if (!last) return undefined;
  const { turn, owner, troops, afterBattle } = last;
  return { turn, turnsAgo: view.turn - turn, owner: ownerName(owner), ...describeTroops(troops), afterBattle };
}

function describeRegions(view: SeatView): object[] {
  const { rules, board, regions } = view;
  return board.map((region, id) => {
    const { owner, troops, developed, walls = 0 } = at(regions, id);
    return {
      name: region.name,
      owner: owner === undefined ? "unknown" : ownerName(owner),
      ...describeTroops(troops),
      lastSeen: describeSighting(view, id),
      terrain: region.terrain,
      defence: defenceTenths(region.terrain, walls) / 10,
      ...(rules.set === "campaign" && developed !== undefined && { walls }),
      developed,
      output: outputOf(region, developed ?? false),
      neighbours: region.neighbours.map((neighbour) => at(board, neighbour).name),
    };
  });
}

function describeOffer(offer: Offer, { seat, board }: SeatView): object {
  const { from, to, give, get, status } = offer;
  if (from === seat) return { from, to, youGive: give, youGet: get, status };
  const acceptWith = status === "open" ? makeOrder(mirrorOf(offer), board) : undefined;
  return { from, to, youGive: get, youGet: give, status, acceptWith };
}

const describeDiplomacy = ({ seat, board, proposals = [], pacts = [], betrayals = [] }: SeatView): object => ({
  proposals: proposals.map((proposal) => ({
    ...proposal,
    acceptWith:
      proposal.to === seat
        ? { to: proposal.from, text: "", enclosure: { type: "accept", id: proposal.id } }
        : undefined,
  })),
  pacts: pacts.map((pact) => ({
    with: partnerIn(pact, seat),
    proposedBy: pact.from,
    terms: pact.terms,
    firstTurn: pact.first,
    finalTurn: pact.last,
  })),
  betrayals: betrayals.map((betrayal) => ({ ...betrayal, region: at(board, betrayal.region).name })),
});

function describeTeam({ rules, seat, board, teamMoves = [], teamSupports = [] }: SeatView): object {
  const named = (plans: readonly { from: number; to: number }[]): object[] =>
    plans.map((plan) => ({ ...plan, from: at(board, plan.from).name, to: at(board, plan.to).name }));
  return {
    name: teamOf(rules, seat),
    teammates: teammatesOf(rules, seat),
    plannedMoves: named(teamMoves),
    ...(rules.set === "campaign" && { plannedSupports: named(teamSupports) }),
  };
}

const describeEnding = ({ scores, ...ending }: Ending): object => ({
  ...ending,
  scores: scores.map(({ halfGold, score, ...held }) => ({ ...held, gold: halfGold / 2, vp: score / SCORE_A_VP })),
});

function describe(view: SeatView): object {
  const { rules, board, seat, halfGold } = view;
  const { army, capacity, output, score } = ledger(view);
  return {
    turn: view.turn,
    finalTurn: rules.lastTurn,
    rules,
    you: {
      colour: seat,
      gold: halfGold / 2,
      iron: view.iron,
      troops: army,
      capacity,
      output,
      vp: score / SCORE_A_VP,
    },
    ...(rules.teams && { team: describeTeam(view) }),
    standings: view.standings,
    regions: describeRegions(view),
    lastTurn: { battles: view.battles, events: view.events.map((event) => describeEvent(event, board)) },
    draft: checkDraft(view).lines.map(({ order, problem }) => ({
      order: makeOrder(order, board),
      willNotRun: problem,
    })),
    ...describeOdds(view),
    offers: view.offers.filter(({ status }) => status !== "replaced").map((offer) => describeOffer(offer, view)),
    ...describeDiplomacy(view),
    ending: view.ending && describeEnding(view.ending),
  };
}

export const territoryGuide: Guide<TerritoryTypes> = {
  rules: (options) => rulesText(options.fog, rulesFor(options)),
  describe,
  briefing: territoryBriefing,
  submit: (lines) => ({ type: "submit", lines: [...lines] }),
  refusals: ({ unread }, view) => [
    ...unread.map(({ text, reason }) => ({ order: text, reason })),
    ...checkDraft(view).lines.flatMap(({ order, problem }) =>
      problem ? { order: makeOrder(order, view.board), reason: problem } : [],
    ),
  ],
};
