import type { Order } from "../../../games/territory/orders/order.ts";
import { areAllied, coloursOf } from "../../../games/territory/teams.ts";
import { outcomeOf } from "../../../games/territory/views/outcome.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { meansAfter, stanceOf, standingTrades } from "../diplomacy/adviser.ts";
import type { Means } from "../means.ts";
import type { Stance } from "../search/stance.ts";

/** What a player's orders and any others are compared on: the same purse, and the same promises. */
export interface Footing {
  /** Those of the sheet that would run, with their real numbers, and without its trades. */
  given: Order[];
  means: Means;
  stance: Stance;
}

/** Where the pacts are not known, any rival that the player left alone may have been at peace with them. */
function waryStance({ rules, seat, regions }: SeatView, given: readonly Order[]): Stance {
  const attacked = given.flatMap((order) => (order.type === "move" ? regions[order.to]?.owner : []));
  return { spare: coloursOf(rules).filter((it) => !areAllied(rules, seat, it) && !attacked.includes(it)) };
}

export function footingOf(view: SeatView, dealingsKnown: boolean): Footing {
  const given = outcomeOf(view).lines.flatMap(({ order, expected }): Order[] => {
    if (order.type === "trade" || expected === 0) return [];
    return ["troops" in order ? { ...order, troops: expected } : order];
  });
  return {
    given,
    means: meansAfter(view, standingTrades(view)),
    // With a target, the search would aim at something other than what the two are compared by.
    stance: dealingsKnown ? { ...stanceOf(view), target: undefined } : waryStance(view, given),
  };
}
