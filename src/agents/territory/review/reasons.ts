import type { RegionId } from "../../../games/territory/map/board.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { at } from "../../../games/territory/position.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { isFriendly } from "../../../games/territory/views/attacks.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import type { Judgement, Prospect } from "./judge.ts";

/** A region, and the chances of having it afterwards. */
export interface Edge {
  type: "keep" | "take";
  region: RegionId;
  given: number;
  best: number;
}

/** One visible way in which the two sets of orders differ. `given` and `best` are chances, or numbers of troops. */
export type Reason =
  | { type: "win" | "defeat" | "troops"; given: number; best: number }
  | Edge
  | { type: "futile"; region: RegionId; given: number }
  | { type: "develop"; regions: RegionId[] };

/** Smaller differences of chance, and of troops, are not worth a sentence. */
const TELLING = { chance: 0.2, troops: 2 };
const LONG_ODDS = 0.4;

/** Where the orders fight for land that the seat's own side would get. */
export function targetsOf(view: SeatView, orders: readonly Order[]): RegionId[] {
  const marches = orders.flatMap((order) =>
    order.type === "move" || (order.type === "support" && areAllied(view.rules, view.seat, order.ally)) ? order.to : [],
  );
  return [...new Set(marches)].filter((region) => !isFriendly(view, region));
}

const builtBy = ({ orders }: Prospect): RegionId[] =>
  orders.flatMap((order) => (order.type === "develop" ? order.region : []));

/** The regions that the search's orders are much likelier to end with, or at -1 the player's. The widest first. */
function edgesOf(view: SeatView, { given, best }: Judgement, sign: 1 | -1): Edge[] {
  return view.board
    .map((_, region) => ({
      type: isFriendly(view, region) ? ("keep" as const) : ("take" as const),
      region,
      given: at(given.holds, region),
      best: at(best.holds, region),
    }))
    .filter((it) => sign * (it.best - it.given) >= TELLING.chance)
    .sort((a, b) => sign * (b.best - b.given - (a.best - a.given)));
}

/** Why the search's orders are better, the weightiest first. */
export function reasonsFor(view: SeatView, judgement: Judgement): Reason[] {
  const { given, best } = judgement;
  const reasons: Reason[] = [];
  if (best.wins - given.wins >= TELLING.chance) reasons.push({ type: "win", given: given.wins, best: best.wins });
  if (given.loses - best.loses >= TELLING.chance)
    reasons.push({ type: "defeat", given: given.loses, best: best.loses });
  reasons.push(...edgesOf(view, judgement, 1));
  for (const region of targetsOf(view, given.orders)) {
    const chance = at(given.holds, region);
    if (chance < LONG_ODDS && !targetsOf(view, best.orders).includes(region))
      reasons.push({ type: "futile", region, given: chance });
  }
  if (builtBy(best).length > builtBy(given).length)
    reasons.push({ type: "develop", regions: builtBy(best).filter((id) => !builtBy(given).includes(id)) });
  if (best.troops - given.troops >= TELLING.troops)
    reasons.push({ type: "troops", given: given.troops, best: best.troops });
  return reasons;
}

/** What they give up for that. */
export const pricesOf = (view: SeatView, judgement: Judgement): Edge[] => edgesOf(view, judgement, -1);
