import { type Proposal, partnerIn, peaceWith } from "../../games/territory/diplomacy/diplomacy.ts";
import type { RegionId } from "../../games/territory/map/board.ts";
import { checkDraft, freeIn } from "../../games/territory/orders/check.ts";
import type { Order } from "../../games/territory/orders/order.ts";
import { at } from "../../games/territory/position.ts";
import type { Colour } from "../../games/territory/rules.ts";
import { areAllied } from "../../games/territory/teams.ts";
import { outcomeOf } from "../../games/territory/views/outcome.ts";
import type { SeatView } from "../../games/territory/views/view.ts";

/** Support at a region this turn, for `ally` or from them. */
export interface Aid {
  ally: Colour;
  region: RegionId;
  troops: number;
}

export const regionNamed = ({ board }: SeatView, wanted: string): RegionId =>
  board.findIndex(({ name }) => name === wanted);

/** The support that a seat has promised for this turn, and that it has been promised. */
export function aidAgreed(view: SeatView): { owed: Aid[]; due: Aid[] } {
  const agreed = { owed: [] as Aid[], due: [] as Aid[] };
  for (const pact of view.pacts ?? []) {
    if (pact.terms.type !== "support" || pact.first !== view.turn) continue;
    const aid = {
      ally: partnerIn(pact, view.seat),
      region: regionNamed(view, pact.terms.region),
      troops: pact.terms.troops,
    };
    agreed[pact.to === view.seat ? "owed" : "due"].push(aid);
  }
  return agreed;
}

/** The support that a seat has asked for this turn, among these proposals or pacts. */
export const aidAsked = (view: SeatView, requests: readonly Pick<Proposal, "from" | "to" | "terms">[]): Aid[] =>
  requests.flatMap(({ from, to, terms }) =>
    from === view.seat && terms.type === "support" && terms.turn === view.turn
      ? { ally: to, region: regionNamed(view, terms.region), troops: terms.troops }
      : [],
  );

/** The regions that it has agreed to keep out of. */
export const closedTo = (view: SeatView): RegionId[] =>
  (view.pacts ?? []).flatMap(({ terms }) => (terms.type === "keep-out" ? regionNamed(view, terms.region) : []));

/** Orders that send the aid, from the largest garrisons beside the place. None, if `sheet` leaves too few. */
export function ordersToSend(view: SeatView, { ally, region, troops }: Aid, sheet: readonly Order[] = []): Order[] {
  if (view.regions[region]?.owner === view.seat) return [];
  const left = outcomeOf(view, sheet).spare;
  let short = troops;
  const orders = at(view.board, region)
    .neighbours.toSorted((a, b) => freeIn(left, b) - freeIn(left, a))
    .flatMap((from): Order[] => {
      const sent = Math.min(short, freeIn(left, from));
      short -= sent;
      return sent > 0 ? [{ type: "support", ally, from, to: region, troops: sent }] : [];
    });
  return short > 0 ? [] : orders;
}

/** What a seat must order to keep its word: the support that it owes, and at least a token of each attack that it is to be helped in. */
export function dutiesOf(view: SeatView, { owed, due } = aidAgreed(view)): Order[] {
  const duties: Order[] = [];
  for (const aid of owed) duties.push(...ordersToSend(view, aid, duties));
  for (const aid of due) {
    if (areAllied(view.rules, view.seat, view.regions[aid.region]?.owner)) continue;
    const [token] = ordersToSend(view, { ...aid, troops: 1 }, duties);
    if (token && "from" in token) duties.push({ type: "move", from: token.from, to: token.to, troops: 1 });
  }
  return duties;
}

export function keepsItsWord(view: SeatView, order: Order): boolean {
  if (order.type !== "move") return true;
  const { owner } = view.regions[order.to] ?? {};
  if (areAllied(view.rules, view.seat, owner)) return true;
  return !closedTo(view).includes(order.to) && !(owner && peaceWith(view, owner));
}

/** Its duties first, and then as much of the other orders as still fits. */
export function withDuties(view: SeatView, duties: readonly Order[], orders: readonly Order[]): Order[] {
  const sheet = [...duties];
  for (const order of orders) {
    if (order.type !== "move") sheet.push(order);
    else if (!duties.some((duty) => duty.type === "support" && duty.to === order.to)) {
      const troops = Math.min(Number(order.troops), freeIn(checkDraft(view, sheet), order.from));
      if (troops) sheet.push({ ...order, troops });
    }
  }
  return sheet;
}
