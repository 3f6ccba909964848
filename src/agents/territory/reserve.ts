import { peaceWith } from "../../games/territory/diplomacy/diplomacy.ts";
import type { Order } from "../../games/territory/orders/order.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import type { Agent } from "../agent.ts";
import { meansOf } from "./means.ts";
import { settleOffers } from "./offers.ts";
import { scriptedOrders } from "./scripted.ts";
import { STANDARD_STYLE } from "./style.ts";

function keepsThePeace(view: SeatView, order: Order): boolean {
  const owner = order.type === "move" ? view.regions[order.to]?.owner : undefined;
  return !owner || owner === view.seat || !peaceWith(view, owner);
}

/** Plays by rote for a computer that may be minding a person's seat, so it breaks no pact and makes no new trade. */
export const reservePlayer: Agent<TerritoryTypes> = {
  name: "reserve",
  decide({ view, random }) {
    const means = meansOf(view);
    const { kept, answers } = settleOffers(view, means.purse, () => false);
    const orders = scriptedOrders(view, STANDARD_STYLE, random, means).filter((order) => keepsThePeace(view, order));
    return { actions: [{ type: "set", orders: [...kept, ...orders] }, ...answers] };
  },
};
