import { grievancesOf } from "../../../games/territory/diplomacy/betrayal.ts";
import type { Action } from "../../../games/territory/orders/action.ts";
import type { TerritoryTypes } from "../../../games/territory/types.ts";
import type { Agent, Decision, Situation } from "../../agent.ts";
import { meansOf, pay } from "../means.ts";
import { settleOffers } from "../offers.ts";
import { isWelcome, offerOf } from "./bargains.ts";
import { correspond, type Post } from "./correspondence.ts";
import type { Court } from "./counsel.ts";
import { EASY, HARD, type Level, NORMAL } from "./levels.ts";
import { recall } from "./memory.ts";
import { outlookOf } from "./outlook.ts";
import { reasonFor } from "./reason.ts";
import { policyOf } from "./stance.ts";
import { temptation, weighBetrayal } from "./treachery.ts";

const SILENCE: Post = { letters: [], tributes: [] };

function decide(situation: Situation<TerritoryTypes>, level: Level, isCaretaker: boolean): Decision<TerritoryTypes> {
  const { view, random, budget = level.budget } = situation;
  const { memory, isNewTurn } = recall(situation.memory, view, random);
  const court: Court = { ...outlookOf(view), view, memory, random };
  const takesInitiative = isNewTurn && !isCaretaker;

  const means = meansOf(view);
  const { kept, answers } = settleOffers(view, means.purse, (offer) => isWelcome(court, means, offer));
  const writes = situation.mayWrite && !isCaretaker;
  const { letters, tributes } = writes ? correspond(court, situation.letters, means.purse, isNewTurn) : SILENCE;
  const offers = takesInitiative ? offerOf(court, means, [...kept, ...tributes]) : [];
  for (const { give } of offers) pay(means.purse, give);
  const grievances = takesInitiative ? grievancesOf(view.seat, view.turn, view.betrayals) : [];
  const replies = [...answers, ...grievances.map(({ by }): Action => ({ type: "denounce", traitor: by }))];

  // Food is left out: no order of its plan spends any.
  const premises = (): string =>
    JSON.stringify([
      policyOf(court, letters).stance,
      means.purse.gold,
      means.purse.iron,
      ...(view.teamMoves ?? []).map(Object.values),
    ]);
  if (memory.today.planned === premises() && tributes.length === 0) return { actions: replies, letters, memory };

  const given = { budget, stance: policyOf(court, letters).stance, means };
  const victim = takesInitiative && temptation(court, letters);
  const plan = victim ? weighBetrayal(court, victim, level, given) : level.plan(view, random, given);
  if ("betraying" in plan) memory.today.betraying = plan.betraying;
  memory.today.planned = premises();
  return {
    actions: [{ type: "set", orders: [...kept, ...tributes, ...offers, ...plan.orders] }, ...replies],
    letters,
    reason: reasonFor(court, policyOf(court, letters), plan.orders),
    memory,
  };
}

const diplomat = (name: string, level: Level): Agent<TerritoryTypes> => ({
  name,
  talks: true,
  decide: (situation) => decide(situation, level, false),
});

export const easyPlayer = diplomat("easy", EASY);
export const normalPlayer = diplomat("normal", NORMAL);
export const hardPlayer = diplomat("hard", HARD);

/** Minds someone else's seat, so it promises nothing in their name, and keeps the promises that they made. */
export const caretakerPlayer: Agent<TerritoryTypes> = {
  name: "caretaker",
  decide: (situation) => decide(situation, NORMAL, true),
};
