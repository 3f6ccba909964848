import { peaceWith } from "../../../games/territory/diplomacy/diplomacy.ts";
import { FIRST_IRON } from "../../../games/territory/lesson.ts";
import type { RegionId } from "../../../games/territory/map/board.ts";
import { statusOf } from "../../../games/territory/orders/offers.ts";
import { at } from "../../../games/territory/position.ts";
import { CAPACITY_A_FOOD, type Colour, DEPLOY_IRON, DEVELOP_GOLD } from "../../../games/territory/rules.ts";
import { ledger } from "../../../games/territory/turn/economy.ts";
import { previewOf } from "../../../games/territory/views/preview.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { counted } from "../../text/phrases.ts";
import { eventsOf, everyRegion, place, side } from "../words.ts";

/** One turn of the lesson. All is read off the view, so it stays true whatever the learner has done. */
export interface Step {
  title: string;
  why(view: SeatView): string;
  /** What to press. Undefined if the position leaves no way to do it. */
  task(view: SeatView): string | undefined;
  /** What to say once the sheet or a letter does what was asked. */
  done(view: SeatView): string | undefined;
  /** From the view of the turn after. */
  outcome(view: SeatView): string;
}

const TUTOR: Colour = "blue";
const BLUE = side(TUTOR);
const READY = "Press **Ready** to play the turn.";

const isOwn = (view: SeatView, id: RegionId): boolean => view.regions[id]?.owner === view.seat;
const foodIn = (view: SeatView, id: RegionId): number => at(view.board, id).output.food;

const neutralsNear = (view: SeatView): RegionId[] =>
  everyRegion(view).filter(
    (id) => view.regions[id]?.owner === null && at(view.board, id).neighbours.some((next) => isOwn(view, next)),
  );

const attackOn = (view: SeatView, id: RegionId): string =>
  `Press **Attack**, then **${place(view.board, id)}**, and pick a number with good odds.`;

/** Its attacks of last turn. The defender is each battle's first side. */
const attacksIn = (view: SeatView) =>
  eventsOf(view, "battle").filter(({ sides }) => sides.slice(1).some(({ owner }) => owner === view.seat));

const conquestsIn = (view: SeatView): RegionId[] =>
  attacksIn(view).flatMap(({ winner, region }) => (winner === view.seat ? region : []));

const runs = (view: SeatView, type: string): boolean =>
  previewOf(view).lines.some(({ order, expected }) => order.type === type && expected > 0);

const deploy: Step = {
  title: "Deploy",
  why: ({ iron }) => `A troop costs ${DEPLOY_IRON} iron, and you have ${iron}.`,
  task: () => "Press **Deploy**, then **Ashford**, then a number.",
  done: (view) => (runs(view, "deploy") ? `That is your first order. ${READY}` : undefined),
  // No event tells of a deployment, but the iron that is left from before the income does.
  outcome(view) {
    const [income] = eventsOf(view, "income");
    const traded = eventsOf(view, "traded").reduce((sum, { trade }) => sum + trade.get.iron - trade.give.iron, 0);
    const raised = FIRST_IRON + traded + (income?.iron ?? 0) - view.iron;
    return raised > 0
      ? `✅ You deployed ${counted(raised, "troop")}. Your land yields more iron every turn.`
      : "You deployed no troops. Iron keeps, so **Deploy** works in any turn.";
  },
};

const attack: Step = {
  title: "Attack",
  why: () => "Land wins the match. Troops march along roads, and 1 always stays behind.",
  task(view) {
    const [target] = neutralsNear(view).sort((a, b) => foodIn(view, a) - foodIn(view, b));
    return target === undefined ? undefined : attackOn(view, target);
  },
  done: (view) => (previewOf(view).attacks.length > 0 ? `All orders happen at once. ${READY}` : undefined),
  outcome(view) {
    const [taken] = conquestsIn(view);
    if (taken !== undefined) return `✅ ${place(view.board, taken)} is yours, with all that it yields.`;
    return attacksIn(view).length > 0
      ? "Your attack failed. More troops make better odds."
      : "You attacked nothing, so you gained no land.";
  },
};

const food: Step = {
  title: "Food",
  why(view) {
    const { army, capacity } = ledger(view);
    return `Each food feeds ${CAPACITY_A_FOOD} troops, so you can feed ${capacity}, and you have ${army}. Troops beyond that starve and cost gold: a larger army needs more fields.`;
  },
  task(view) {
    const [field] = neutralsNear(view).sort((a, b) => foodIn(view, b) - foodIn(view, a));
    if (field !== undefined) return attackOn(view, field);
    const mayDevelop = everyRegion(view).some((id) => isOwn(view, id) && !view.regions[id]?.developed);
    return mayDevelop && view.halfGold >= 2 * DEVELOP_GOLD
      ? "Press **Develop**, then any region: it will yield 1 more food."
      : undefined;
  },
  // Every region of the lesson yields food.
  done(view) {
    if (previewOf(view).attacks.length > 0) return `If you take it, its food is yours. ${READY}`;
    return runs(view, "develop") ? `A developed region yields more food. ${READY}` : undefined;
  },
  outcome(view) {
    const { capacity } = ledger(view);
    return conquestsIn(view).length + eventsOf(view, "developed").length > 0
      ? `✅ With more food, you can now feed ${capacity} troops.`
      : `You gained no food, so you can still feed ${capacity} troops.`;
  },
};

const pact: Step = {
  title: "A pact",
  why: () =>
    `A peace with ${BLUE} would free your troops for other fronts. It is secret, and either side can break it. Plain words, such as “peace?”, work too.`,
  task: () => `Press **Write**, then **${BLUE}**, then **Propose peace**.`,
  done(view) {
    if (peaceWith(view, TUTOR)) return `You are at peace with ${BLUE}. ${READY}`;
    const isSent = view.proposals?.some(({ from, terms }) => from === view.seat && terms.type === "peace");
    return isSent ? `${BLUE} answers by letter, in a moment. ${READY}` : undefined;
  },
  outcome(view) {
    if (eventsOf(view, "betrayed").length > 0) return `You broke your word to ${BLUE}. Real rivals remember that.`;
    return peaceWith(view, TUTOR)
      ? `✅ You are at peace with ${BLUE}. Your sheet warns you before you break a pact.`
      : `No peace stands between you and ${BLUE}. **Write** can propose one in any turn.`;
  },
};

const trade: Step = {
  title: "A trade",
  why: () =>
    `Trade what you can spare for what you lack. ${BLUE} takes any offer that it can pay. Real rivals are choosier.`,
  task({ iron, halfGold }) {
    const [spare, lacking] = iron > halfGold / 2 ? ["iron", "gold"] : ["gold", "iron"];
    return `Press **Trade**, then **${BLUE}**. Give **2 ${spare}**, and ask for **2 ${lacking}**.`;
  },
  done(view) {
    const offered = view.draft.find((order) => order.type === "trade");
    const status = offered && statusOf(view.offers, view.seat, offered);
    if (status === "accepted") return `The goods change hands when the turn is played. ${READY}`;
    const isSent = view.offers.some((offer) => offer.from === view.seat && offer.status === "open");
    return status === "open" && isSent ? `${BLUE} answers in a moment. If it accepts, press **Ready**.` : undefined;
  },
  outcome: (view) =>
    eventsOf(view, "traded").length > 0
      ? "✅ Your trade went through."
      : "You made no trade. It takes an offer that the other side accepts.",
};

export const STEPS: readonly Step[] = [deploy, attack, food, pact, trade];
