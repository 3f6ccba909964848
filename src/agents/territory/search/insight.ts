import type { Order } from "../../../games/territory/orders/order.ts";
import { at } from "../../../games/territory/position.ts";
import { ESTIMATE_RANGES } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { estimateOf } from "../../../games/territory/views/fog.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";

/** In VP, for each troop of doubt that a spy removes from a garrison on its border. A simulation of one turn cannot show it. */
const WORTH_OF_CERTAINTY = 0.05;
const MOST_DOUBT = 8;

/** What the reports of a plan's spies will be worth next turn. In classic, where recruits march at once, nothing. */
export function insightOf({ board, regions, rules, seat, turn }: SeatView): (orders: readonly Order[]) => number {
  if (rules.set === "classic" || turn === rules.lastTurn) return () => 0;
  const doubts = regions.map(({ owner, troops }, id) => {
    const isOnItsBorder = at(board, id).neighbours.some((next) => regions[next]?.owner === seat);
    if (!owner || areAllied(rules, seat, owner) || !isOnItsBorder) return 0;
    // A count that it has now will be an estimate by then.
    const [low, high] = ESTIMATE_RANGES[typeof troops === "number" ? estimateOf(troops) : (troops ?? "some")];
    return Math.min(MOST_DOUBT, high - low);
  });
  return (orders) => {
    const spied = orders.flatMap((order) =>
      order.type === "spy" ? [order.region, ...at(board, order.region).neighbours] : [],
    );
    return spied.length === 0
      ? 0
      : WORTH_OF_CERTAINTY * [...new Set(spied)].reduce((sum, id) => sum + at(doubts, id), 0);
  };
}
