import type { Board, RegionId } from "../../../games/territory/map/board.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { addTo } from "../../../games/territory/position.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { DEPLOY_IRON, DEVELOP_GOLD } from "../../../games/territory/rules.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import type { Means } from "../means.ts";

/** What one seat's orders must fit. */
export interface Scope {
  board: Board;
  land: RegionId[];
  troops: number[];
  undeveloped: RegionId[];
  /** How many regions it can pay to develop, and troops to deploy. */
  works: number;
  recruits: number;
  /** By region, where its troops may go. */
  ways: RegionId[][];
}

export function scopeOf(view: SeatView, { land, troops, purse }: Means, spare: readonly Colour[]): Scope {
  const isOpen = (id: RegionId): boolean => {
    const owner = view.regions[id]?.owner;
    return owner === view.seat || !owner || !spare.includes(owner);
  };
  return {
    board: view.board,
    land,
    troops,
    undeveloped: land.filter((id) => !view.regions[id]?.developed),
    works: Math.floor(purse.gold / DEVELOP_GOLD),
    recruits: Math.floor(purse.iron / DEPLOY_IRON),
    ways: view.board.map(({ neighbours }) => neighbours.filter(isOpen)),
  };
}

export interface March {
  from: RegionId;
  to: RegionId;
  troops: number;
}

/** Orders as wishes, the dearest first. They may ask for too much, which makes them easy to change. */
export interface Scheme {
  develops: RegionId[];
  deploys: { region: RegionId; troops: number }[];
  marches: March[];
}

export const ALL = Number.POSITIVE_INFINITY;

export function schemeOf(orders: readonly Order[]): Scheme {
  const scheme: Scheme = { develops: [], deploys: [], marches: [] };
  for (const order of orders) {
    if (order.type === "develop") scheme.develops.push(order.region);
    if (order.type !== "deploy" && order.type !== "move") continue;
    const troops = order.troops === "all" ? ALL : order.troops;
    if (order.type === "deploy") scheme.deploys.push({ region: order.region, troops });
    else scheme.marches.push({ from: order.from, to: order.to, troops });
  }
  return scheme;
}

/** Grants the wishes as far as they fit. Equal results come out in one order, so that they can be told equal. */
export function ordersOf({ develops, deploys, marches }: Scheme, scope: Scope): Order[] {
  const orders: Order[] = [];
  const works = [...new Set(develops)].slice(0, scope.works);
  for (const region of scope.undeveloped) if (works.includes(region)) orders.push({ type: "develop", region });

  const garrisons = scope.troops.slice();
  let recruits = scope.recruits;
  for (const { region, troops } of deploys) {
    const raised = Math.max(0, Math.min(troops, recruits));
    recruits -= raised;
    addTo(garrisons, region, raised);
  }
  for (const region of scope.land) {
    const troops = (garrisons[region] ?? 0) - (scope.troops[region] ?? 0);
    if (troops > 0) orders.push({ type: "deploy", region, troops });
  }

  const moves: (Order & March)[] = [];
  for (const { from, to, troops: wanted } of marches) {
    const troops = Math.min(wanted, (garrisons[from] ?? 0) - 1);
    if (troops <= 0 || !scope.ways[from]?.includes(to)) continue;
    addTo(garrisons, from, -troops);
    const same = moves.find((move) => move.from === from && move.to === to);
    if (same) same.troops += troops;
    else moves.push({ type: "move", from, to, troops });
  }
  return orders.concat(moves.sort((a, b) => a.from - b.from || a.to - b.to));
}
