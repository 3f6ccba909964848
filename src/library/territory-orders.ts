import { ok, type Result, refuse } from "../games/result.ts";
import { MAX_ORDERS } from "../games/territory/limits.ts";
import { checkDraft, freeIn } from "../games/territory/orders/check.ts";
import { mirrorOf } from "../games/territory/orders/offers.ts";
import { type Order, orderSchema } from "../games/territory/orders/order.ts";
import { makeOrder } from "../games/territory/orders/order-text.ts";
import { readOrders } from "../games/territory/orders/read.ts";
import { flawIn, withOrders } from "../games/territory/orders/sheet.ts";
import { DEPLOY_IRON } from "../games/territory/rules.ts";
import type { SeatView } from "../games/territory/views/view.ts";
import { readAs } from "./action.ts";

/** An order as data, with regions by their place in `view.board`, and as it is typed. */
export type LegalOrder = Order & { text: string };

export function writeOrder(given: unknown, { board }: SeatView): Result<string> {
  const order = readAs("order", orderSchema, given);
  if (!order.ok) return order;
  const flaw = flawIn(order.value, board);
  return flaw ? refuse(flaw) : ok(makeOrder(order.value, board));
}

/** The draft that a list makes. What is no order never reaches a draft. */
function draftFrom(view: SeatView, chosen: readonly (string | Order)[]): Order[] {
  const orders = chosen.flatMap((order) => {
    const text = typeof order === "string" ? ok(order) : writeOrder(order, view);
    return text.ok ? readOrders(text.value, view.board, view.rules.set).orders : [];
  });
  return withOrders([], orders);
}

const upTo = (most: number): number[] => Array.from({ length: most }, (_, below) => below + 1);

/**
 * Every order that would run if it were added to `chosen`, and would stop none of those. Troops are listed by number,
 * never as "all". Of the endless trades, it has only those that accept an open offer.
 */
export function legalOrders(view: SeatView, chosen: readonly (string | Order)[] = []): LegalOrder[] {
  const { seat, board, standings, offers } = view;
  const draft = draftFrom(view, chosen);
  const isIn = standings.some(({ colour, regions }) => colour === seat && regions > 0);
  if (view.ending || !isIn || draft.length >= MAX_ORDERS) return [];

  const left = checkDraft(view, draft);
  const fits = (order: Order): boolean =>
    checkDraft(view, [...draft, order]).lines.every(({ problem }, place) => !problem || left.lines[place]?.problem);
  const own = board.flatMap((_, region) => (view.regions[region]?.owner === seat ? region : []));
  const paid: Order[] = [
    ...own.map((region) => ({ type: "develop" as const, region })),
    ...own.map((region) => ({ type: "fortify" as const, region })),
    ...offers.filter(({ to, status }) => to === seat && status === "open").map(mirrorOf),
    ...board.map((_, region) => ({ type: "spy" as const, region })),
    ...own.flatMap((region) =>
      upTo(Math.floor(left.iron / DEPLOY_IRON)).map((troops) => ({ type: "deploy" as const, region, troops })),
    ),
  ];
  // Marches are checked last and in order, so a new one stops nothing, and fits with any troops that are free.
  const marches = own.flatMap((from) =>
    (board[from]?.neighbours ?? [])
      .flatMap((to) => [
        { type: "move" as const, from, to },
        ...standings.map(({ colour: ally }) => ({ type: "support" as const, ally, from, to })),
      ])
      .filter((march) => fits({ ...march, troops: 1 }))
      .flatMap((march) => upTo(freeIn(left, from)).map((troops) => ({ ...march, troops }))),
  );
  return [...paid.filter(fits), ...marches].map((order) => ({ ...order, text: makeOrder(order, board) }));
}
