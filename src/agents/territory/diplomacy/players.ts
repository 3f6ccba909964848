import { pick } from "../../../games/random.ts";
import { grievancesOf } from "../../../games/territory/diplomacy/betrayal.ts";
import type { Action } from "../../../games/territory/orders/action.ts";
import type { TerritoryTypes } from "../../../games/territory/types.ts";
import type { Agent, Decision, Situation } from "../../agent.ts";
import { meansOf } from "../means.ts";
import { informed } from "../recollection.ts";
import { countOnTrades, makeOffer, openTrading, type Trader } from "../trading.ts";
import { reconsider } from "./backing.ts";
import { CAST, roleBySeat } from "./cast.ts";
import { correspond } from "./correspondence.ts";
import type { Court } from "./counsel.ts";
import { CARETAKER, CASUAL, EASY, EXPERT, HARD, type Level, NORMAL } from "./levels.ts";
import { DISTRUST, recall, recognise, trustIn } from "./memory.ts";
import { outlookOf } from "./outlook.ts";
import type { Post } from "./post.ts";
import { reasonFor } from "./reason.ts";
import { policyOf } from "./stance.ts";
import { TEMPER_NAMES, temperUnder } from "./temper.ts";
import { temptation, weighBetrayal } from "./treachery.ts";

/** Of its budget, for each side of a question that a letter puts. */
const WEIGHING_SHARE = 0.15;
/** In VP, what a trade with the faithless must gain beyond its price. */
const SUSPICION = 1;

const SILENCE: Post = { letters: [], trades: [] };

function decide(situation: Situation<TerritoryTypes>, level: Level, isCaretaker: boolean): Decision<TerritoryTypes> {
  const { random, forbidden, delayed = false, budget = level.budget, acquaintances = {} } = situation;
  const dealt = CAST.find(({ id }) => id === situation.character);
  const { memory, isNewTurn } = recall(
    situation.memory,
    situation.view,
    () => dealt?.temper ?? pick(random, TEMPER_NAMES),
  );
  for (const { colour } of situation.view.standings) {
    const acquaintance = acquaintances[colour];
    if (acquaintance) recognise(memory, colour, acquaintance);
  }
  const view = informed(situation.view, memory.seen);
  const means = meansOf(view);
  const temper = temperUnder(view.rules.set, memory.temper);
  const weigh: Court["weigh"] = (duties, dice) =>
    level.plan(view, dice, {
      budget: budget * WEIGHING_SHARE,
      stance: { ...policyOf(court, []).stance, duties },
      means,
    }).value;
  const role = dealt ?? roleBySeat(view);
  const court: Court = {
    ...outlookOf(situation.view),
    view,
    memory,
    temper,
    role,
    acquaintances,
    random,
    delayed,
    forbidden,
    weigh,
  };
  const takesInitiative = isNewTurn && !isCaretaker;
  if (takesInitiative) reconsider(court);

  const premium: Trader["premium"] = (partner) => (trustIn(memory, partner) <= DISTRUST ? SUSPICION : 0);
  const trader = { view, means, random, spurned: memory.spurned, premium };
  const trading = openTrading(trader, forbidden !== "trade");
  const { kept, answers } = trading;
  const writes = situation.mayWrite && !isCaretaker;
  const { letters, trades: promised } = writes ? correspond(court, situation, { trader, trading }, isNewTurn) : SILENCE;
  const trades = takesInitiative && forbidden !== "trade" && random() < temper.trading;
  const offers = trades ? makeOffer(trader, trading, [...kept, ...promised]) : [];
  countOnTrades(trader, trading);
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
  if (memory.today.planned === premises() && promised.length === 0) {
    // A trade that has fallen through still ties up its goods until it leaves the sheet.
    const orders = view.draft.filter((order) => order.type !== "trade" || kept.includes(order));
    return {
      actions: orders.length < view.draft.length ? [{ type: "set", orders }, ...replies] : replies,
      letters,
      memory,
    };
  }

  const given = { budget, stance: policyOf(court, letters).stance, means };
  const victim = takesInitiative && temptation(court, letters);
  const plan = victim ? weighBetrayal(court, victim, level, given) : level.plan(view, random, given);
  if ("betraying" in plan) memory.today.betraying = plan.betraying;
  memory.today.planned = premises();
  return {
    actions: [{ type: "set", orders: [...kept, ...promised, ...offers, ...plan.orders] }, ...replies],
    letters,
    reason: reasonFor({ ...court, view: { ...view, iron: means.purse.iron } }, policyOf(court, letters), plan.orders),
    memory,
  };
}

const diplomat = (name: string, level: Level): Agent<TerritoryTypes> => ({
  name,
  talks: true,
  decide: (situation) => decide(situation, level, false),
});

export const easyPlayer = diplomat("easy", EASY);
export const casualPlayer = diplomat("casual", CASUAL);
export const normalPlayer = diplomat("normal", NORMAL);
export const hardPlayer = diplomat("hard", HARD);
export const expertPlayer = diplomat("expert", EXPERT);

/** Minds someone else's seat, so it promises nothing in their name, and keeps the promises that they made. */
export const caretakerPlayer: Agent<TerritoryTypes> = {
  name: "caretaker",
  decide: (situation) => decide(situation, CARETAKER, true),
};
