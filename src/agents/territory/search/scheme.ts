import type { Board, RegionId } from "../../../games/territory/map/board.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { addTo } from "../../../games/territory/position.ts";
import {
  type Colour,
  DEPLOY_IRON,
  DEVELOP_GOLD,
  MOST_WALLS,
  SPY_GOLD,
  WALL_GOLD,
} from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import type { Means } from "../means.ts";
import type { Stance } from "./stance.ts";

const PRICES = { develop: DEVELOP_GOLD, fortify: WALL_GOLD, spy: SPY_GOLD };
const WORKS = ["develop", "fortify", "spy"] as const;

/** Something that gold buys. */
export interface Work {
  type: (typeof WORKS)[number];
  region: RegionId;
}

/** With an `ally`, it is a support. */
export interface March {
  from: RegionId;
  to: RegionId;
  troops: number;
  ally?: Colour;
}

/** What one seat's orders must fit. */
export interface Scope {
  board: Board;
  land: RegionId[];
  /** With its teammates'. */
  ours: RegionId[];
  troops: number[];
  /** Where each kind of work may be done. */
  sites: Record<Work["type"], RegionId[]>;
  gold: number;
  recruits: number;
  /** Recruits cannot march. */
  musters: boolean;
  /** By region, where its troops may go. */
  ways: RegionId[][];
  /** The supports that it may give unasked. */
  aids: Omit<March, "troops">[];
  duties: March[];
}

/** Unasked, it supports only a teammate. For anyone else it would be guessing where they fight, and that cost more than it gained. */
function aidsOpenTo({ board, regions, rules, seat }: SeatView, land: RegionId[], ways: RegionId[][]): Scope["aids"] {
  const isTeammate = (colour?: Colour | null): colour is Colour => colour !== seat && areAllied(rules, seat, colour);
  return land.flatMap((from) =>
    (ways[from] ?? []).flatMap((to) => {
      const { owner } = regions[to] ?? {};
      if (isTeammate(owner)) return [{ from, to, ally: owner }];
      const near = new Set(board[to]?.neighbours.map((id) => regions[id]?.owner).filter(isTeammate));
      return land.includes(to) ? [] : [...near].map((ally) => ({ from, to, ally }));
    }),
  );
}

export function scopeOf(view: SeatView, { land, troops, purse }: Means, stance: Stance): Scope {
  const { spare, closed = [], duties = [], forbidden } = stance;
  const isRivals = (id: RegionId): boolean =>
    !!view.regions[id]?.owner && !areAllied(view.rules, view.seat, view.regions[id]?.owner);
  const isOpen = (id: RegionId): boolean => {
    const owner = view.regions[id]?.owner;
    if (areAllied(view.rules, view.seat, owner)) return true;
    return !closed.includes(id) && !(owner && (spare.includes(owner) || forbidden === "attack"));
  };
  const musters = view.rules.set === "campaign";
  const ways = view.board.map(({ neighbours }) => neighbours.filter(isOpen));
  const may = (kind: string): boolean => musters && forbidden !== kind;
  return {
    board: view.board,
    land,
    ours: view.regions.flatMap(({ owner }, id) => (areAllied(view.rules, view.seat, owner) ? id : [])),
    troops,
    sites: {
      develop: land.filter((id) => !view.regions[id]?.developed),
      fortify: may("fortify") ? land.filter((id) => (view.regions[id]?.walls ?? 0) < MOST_WALLS) : [],
      spy: may("spy")
        ? view.board.flatMap(({ neighbours }, id) =>
            isRivals(id) && neighbours.some((next) => land.includes(next)) ? id : [],
          )
        : [],
    },
    gold: purse.gold,
    recruits: Math.floor(purse.iron / DEPLOY_IRON),
    musters,
    ways,
    aids: may("support") && view.rules.teams ? aidsOpenTo(view, land, ways) : [],
    duties: schemeOf(duties).marches,
  };
}

/** Orders as wishes, the dearest first. They may ask for too much, which makes them easy to change. */
export interface Scheme {
  works: Work[];
  deploys: { region: RegionId; troops: number }[];
  marches: March[];
}

export const ALL = Number.POSITIVE_INFINITY;

export function schemeOf(orders: readonly Order[]): Scheme {
  const scheme: Scheme = { works: [], deploys: [], marches: [] };
  for (const order of orders) {
    if (order.type === "trade") continue;
    if (!("troops" in order)) {
      scheme.works.push(order);
      continue;
    }
    const troops = order.troops === "all" ? ALL : order.troops;
    if (order.type === "deploy") scheme.deploys.push({ region: order.region, troops });
    else
      scheme.marches.push({ from: order.from, to: order.to, troops, ally: "ally" in order ? order.ally : undefined });
  }
  return scheme;
}

const isSameWay = (a: Omit<March, "troops">, b: Omit<March, "troops">): boolean =>
  a.from === b.from && a.to === b.to && a.ally === b.ally;

function worksOf(works: readonly Work[], { gold, sites }: Scope): Order[] {
  const paid: Work[] = [];
  let left = gold;
  for (const work of works) {
    const { type, region } = work;
    if (
      PRICES[type] > left ||
      !sites[type].includes(region) ||
      paid.some((it) => it.type === type && it.region === region)
    )
      continue;
    left -= PRICES[type];
    paid.push(work);
  }
  return paid.sort((a, b) => WORKS.indexOf(a.type) - WORKS.indexOf(b.type) || a.region - b.region);
}

function marchesOf(marches: readonly March[], scope: Scope, garrisons: number[]): Order[] {
  const veterans = scope.musters ? scope.troops.slice() : garrisons.slice();
  const granted: March[] = [];
  const grant = ({ from, to, ally }: March, wanted: number): void => {
    const troops = Math.min(wanted, (garrisons[from] ?? 0) - 1, veterans[from] ?? 0);
    // Support does not fight where its own side attacks.
    if (troops <= 0 || granted.some((old) => old.to === to && old.ally !== ally && !scope.ours.includes(to))) return;
    addTo(garrisons, from, -troops);
    addTo(veterans, from, -troops);
    const same = granted.find((old) => old.from === from && old.to === to && old.ally === ally);
    if (same) same.troops += troops;
    else granted.push({ from, to, troops, ally });
  };
  for (const duty of scope.duties) grant(duty, duty.troops);
  // A wish that is like a duty holds it already, as it does when it comes from an earlier plan.
  let counted = scope.duties;
  for (const march of marches) {
    const duty = counted.find((it) => isSameWay(it, march));
    if (duty) counted = counted.filter((it) => it !== duty);
    const isOpen = march.ally
      ? scope.aids.some((aid) => isSameWay(aid, march))
      : scope.ways[march.from]?.includes(march.to);
    if (isOpen || duty) grant(march, march.troops - (duty?.troops ?? 0));
  }
  return granted
    .sort((a, b) => a.from - b.from || a.to - b.to)
    .map(({ from, to, troops, ally }) =>
      ally ? { type: "support", ally, from, to, troops } : { type: "move", from, to, troops },
    );
}

/** Grants the wishes as far as they fit. Equal results come out in one order, so that they can be told equal. */
export function ordersOf({ works, deploys, marches }: Scheme, scope: Scope): Order[] {
  const orders = worksOf(works, scope);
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
  return orders.concat(marchesOf(marches, scope, garrisons));
}
