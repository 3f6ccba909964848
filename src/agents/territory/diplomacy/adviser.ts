import { partnerIn } from "../../../games/territory/diplomacy/diplomacy.ts";
import { statusOf } from "../../../games/territory/orders/offers.ts";
import type { Trade } from "../../../games/territory/orders/order.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import type { TerritoryTypes } from "../../../games/territory/types.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import type { Agent } from "../../agent.ts";
import { covers, type Means, meansOf, pay } from "../means.ts";
import { aidAgreed, aidAsked, closedTo, dutiesOf, regionNamed } from "../promises.ts";
import { informed } from "../recollection.ts";
import type { Stance } from "../search/stance.ts";
import { peaceAdvised } from "./adviser-peace.ts";
import { whyAdvised } from "./adviser-reason.ts";
import { CASUAL, EASY_BUT_STEADY, EXPERT, HARD, type Level, NORMAL } from "./levels.ts";
import { outlookOf } from "./outlook.ts";

/** The trades on the sheet that are agreed or still on offer. */
export const standingTrades = ({ draft, offers, seat }: SeatView): Trade[] =>
  draft.flatMap((order) =>
    order.type === "trade" && ["open", "accepted"].includes(statusOf(offers, seat, order)) ? order : [],
  );

/** What the trades leave. Only an agreed one's iron is counted on, since it can be deployed at once. */
export function meansAfter(view: SeatView, trades: readonly Trade[]): Means {
  const means = meansOf(view);
  let coming = 0;
  for (const trade of trades) {
    if (!covers(means.purse, trade.give)) continue;
    pay(means.purse, trade.give);
    if (statusOf(view.offers, view.seat, trade) === "accepted") coming += trade.get.iron;
  }
  means.purse.iron += coming;
  return means;
}

/** What the player has proposed binds the plan as a pact does, since it may be accepted at any moment. So does a peace that is `advised`. */
export function stanceOf(view: SeatView, advised?: Colour): Stance {
  const { seat, pacts = [], proposals = [] } = view;
  const offered = proposals.filter(({ from }) => from === seat);
  const partners = (promises: typeof pacts | typeof offered, type: string) =>
    promises.flatMap((promise) => (promise.terms.type === type ? partnerIn(promise, seat) : []));
  const trusted = partners(pacts, "peace");
  const spare = [
    ...trusted,
    ...partners(offered, "peace"),
    ...partners(pacts, "attack"),
    ...(advised ? [advised] : []),
  ];
  const { rivals, leader } = outlookOf(view);
  const target = [...pacts.flatMap(({ terms }) => (terms.type === "attack" ? terms.target : [])), leader?.colour].find(
    (aim) => aim && !spare.includes(aim) && rivals.some(({ colour }) => colour === aim),
  );
  const closed = [
    ...closedTo(view),
    ...offered.flatMap(({ terms }) => (terms.type === "keep-out" ? regionNamed(view, terms.region) : [])),
  ];
  const asked = aidAsked(view, offered);
  const { owed, due } = aidAgreed(view);
  return { spare, trusted, target, closed, due, duties: dutiesOf(view, { owed, due: [...due, ...asked] }) };
}

export const adviserName = (level: string): string => `suggest-${level}`;

/** A player who presses Suggest once a turn, any peace that it advises, and Ready. It makes and answers no trade. */
const adviser = (name: string, level: Level): Agent<TerritoryTypes> => ({
  name: adviserName(name),
  decide({ view: given, memory: lastPressed, mayWrite, random, budget = level.budget }) {
    if (lastPressed === given.turn) return { actions: [], memory: lastPressed };
    const trades = standingTrades(given);
    // The rest of the sheet is left out, so that pressing again gives the same advice.
    const view = informed({ ...given, draft: trades }, {});
    const peace = mayWrite ? peaceAdvised(view) : undefined;
    const stance = stanceOf(view, peace?.to);
    const orders = [...trades, ...level.plan(view, random, { budget, stance, means: meansAfter(view, trades) }).orders];
    return {
      actions: [{ type: "set", orders }],
      letters: peace ? [{ ...peace, text: "" }] : [],
      reason: whyAdvised(view, stance, orders),
      memory: given.turn,
    };
  },
});

export const ADVISERS = Object.entries({
  easy: EASY_BUT_STEADY,
  casual: CASUAL,
  normal: NORMAL,
  hard: HARD,
  expert: EXPERT,
}).map(([name, level]) => adviser(name, level));
