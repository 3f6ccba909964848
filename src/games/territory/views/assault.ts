import type { RegionId } from "../map/board.ts";
import type { Order } from "../orders/order.ts";
import { at } from "../position.ts";
import { DEPLOY_IRON } from "../rules.ts";
import { type Attack, isFriendly } from "./attacks.ts";
import { outcomeOf } from "./outcome.ts";
import { attacksIn, mostFor } from "./preview.ts";
import type { SeatView } from "./view.ts";

/** An attack on one region, from wherever the troops can be found. */
export interface Assault {
  /** The whole draft, with this attack in place of any earlier march there. */
  orders: Order[];
  /** Fewer than were wanted, if no more can go. */
  troops: number;
  /** How many more it deploys than the draft did. */
  recruits: number;
}

/** Added to the deploy that already runs there, if there is one. */
function withRecruits(view: SeatView, draft: readonly Order[], region: RegionId, troops: number): Order[] {
  const earlier = outcomeOf(view, draft).lines.find(
    ({ order, problem }) => order.type === "deploy" && order.region === region && !problem,
  );
  const deploy: Order = { type: "deploy", region, troops: troops + (earlier?.full ?? 0) };
  return earlier ? draft.map((order) => (order === earlier.order ? deploy : order)) : [...draft, deploy];
}

/** Troops that no other order needs go first, from the largest garrison down, and recruits make up the rest. */
export function assaultOn(view: SeatView, to: RegionId, wanted = Number.POSITIVE_INFINITY): Assault {
  let draft = view.draft.filter((order) => order.type !== "move" || order.to !== to);
  const freeIn = (from: RegionId, orders: Order[]): number =>
    mostFor({ ...view, draft: orders }, { type: "move", from, to, troops: 1 });
  const marches = at(view.board, to)
    .neighbours.filter((from) => at(view.regions, from).owner === view.seat)
    .map((from) => ({ type: "move" as const, from, to, troops: freeIn(from, draft) }))
    .sort((a, b) => b.troops - a.troops);

  let [troops, recruits] = [0, 0];
  for (const march of marches) {
    march.troops = Math.min(march.troops, wanted - troops);
    troops += march.troops;
  }
  for (const march of marches) {
    const affordable = Math.floor(outcomeOf(view, draft).spare.iron / DEPLOY_IRON);
    // A campaign's recruit cannot march, but one can stay behind in place of a troop that can.
    const raised = Math.min(wanted - troops, affordable, view.rules.set === "campaign" ? 1 : affordable);
    if (raised === 0) break;
    const larger = withRecruits(view, draft, march.from, raised);
    // Another order from there, such as "move all", may take them.
    if (freeIn(march.from, larger) < march.troops + raised) continue;
    draft = larger;
    march.troops += raised;
    troops += raised;
    recruits += raised;
  }
  return { orders: [...draft, ...marches.filter((march) => march.troops > 0)], troops, recruits };
}

/** The attack that such orders make on a region. */
export const attackIn = (view: SeatView, orders: readonly Order[], to: RegionId): Attack | undefined =>
  attacksIn(view, orders).find(({ region }) => region === to);

/** The regions of others that the seat's own land touches, in map order. */
export const targetsOf = (view: SeatView): RegionId[] =>
  view.board.flatMap(({ neighbours }, id) =>
    !isFriendly(view, id) && neighbours.some((next) => at(view.regions, next).owner === view.seat) ? id : [],
  );
