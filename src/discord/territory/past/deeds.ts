import type { Order } from "../../../games/territory/orders/order.ts";
import { at } from "../../../games/territory/position.ts";
import { isFriendly } from "../../../games/territory/views/attacks.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { listed } from "../../text/phrases.ts";
import { place, side } from "../words.ts";

const PAST = {
  attack: "attacked",
  support: "supported",
  deploy: "deployed",
  move: "moved",
  develop: "developed",
  fortify: "fortified",
  "spy on": "spied on",
};
type Verb = keyof typeof PAST;

/** Something that a sheet does. All its marches on one region are one attack. */
export interface Deed {
  verb: Verb;
  object: string;
}

export function deedsOf(view: SeatView, orders: readonly Order[]): Deed[] {
  const name = (region: number): string => place(view.board, region);
  const marches = orders.filter((order) => order.type === "move");
  return orders.flatMap((order): Deed | [] => {
    switch (order.type) {
      case "trade":
        return [];
      case "deploy":
        return { verb: "deploy", object: `${order.troops} in ${name(order.region)}` };
      case "support":
        return {
          verb: "support",
          object: `${side(order.ally)} at ${name(order.to)} with ${order.troops} from ${name(order.from)}`,
        };
      case "move": {
        const { from, to, troops } = order;
        if (isFriendly(view, to)) return { verb: "move", object: `${troops} from ${name(from)} to ${name(to)}` };
        const columns = marches.filter((march) => march.to === to);
        if (columns[0] !== order) return [];
        const hasChoice =
          at(view.board, to).neighbours.filter((id) => view.regions[id]?.owner === view.seat).length > 1;
        const forces = columns.map((it) => `${it.troops}${hasChoice ? ` from ${name(it.from)}` : ""}`);
        return { verb: "attack", object: `${name(to)} with ${forces.sort().join(" + ")}` };
      }
      default:
        return { verb: order.type === "spy" ? "spy on" : order.type, object: name(order.region) };
    }
  });
}

export const without = (deeds: readonly Deed[], others: readonly Deed[]): Deed[] =>
  deeds.filter(({ verb, object }) => !others.some((other) => other.verb === verb && other.object === object));

/** "attack Crag with 5; deploy 2 in Ashford and 1 in Birch", or the same as having been done. */
export const told = (deeds: readonly Deed[], tense: "past" | "order"): string =>
  Object.entries(PAST)
    .flatMap(([verb, past]) => {
      const objects = deeds.flatMap((deed) => (deed.verb === verb ? deed.object : []));
      return objects.length > 0 ? `${tense === "past" ? past : verb} ${listed(objects)}` : [];
    })
    .join("; ");
