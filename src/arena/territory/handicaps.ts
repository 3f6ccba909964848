import type { Order } from "../../games/territory/orders/order.ts";
import { at, colourOf, ownerOf } from "../../games/territory/position.ts";
import type { Colour } from "../../games/territory/rules.ts";
import type { State } from "../../games/territory/state.ts";
import { areAllied } from "../../games/territory/teams.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import type { Handicap } from "../play.ts";

type Ban = (order: Order, by: Colour, seat: string, state: State) => boolean;

const own =
  (type: Order["type"]): Ban =>
  (order, by, seat) =>
    by === seat && order.type === type;

const BANS: Readonly<Record<string, Ban>> = {
  trade: own("trade"),
  spy: own("spy"),
  fortify: own("fortify"),
  support: (order, by, seat) => order.type === "support" && (by === seat || order.ally === seat),
  attack(order, by, seat, { rules, position }) {
    const owner = order.type === "move" && by === seat && ownerOf(at(position.owners, order.to));
    return !!owner && !areAllied(rules, by, owner);
  },
  letters: () => false,
};

export const territoryHandicaps: readonly Handicap<TerritoryTypes>[] = Object.entries(BANS).map(([kind, isBanned]) => ({
  kind,
  enforce: (state, seat) => ({
    ...state,
    drafts: state.drafts.map((draft, side) => draft.filter((order) => !isBanned(order, colourOf(side), seat, state))),
  }),
}));
