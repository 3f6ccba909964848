import { MAX_AMOUNT } from "../limits.ts";
import type { Board } from "../map/board.ts";
import type { Goods } from "../rules.ts";
import type { Receipt } from "./action.ts";
import type { CheckedLine } from "./check.ts";
import type { Order } from "./order.ts";
import { isTradeWith, sameTerms } from "./trade.ts";

export function sameOrder(a: Order, b: Order): boolean {
  switch (a.type) {
    case "develop":
    case "spy":
    case "fortify":
      return b.type === a.type && a.region === b.region;
    case "trade":
      return isTradeWith(b, a.partner) && sameTerms(a, b);
    case "deploy":
      return b.type === "deploy" && a.region === b.region && a.troops === b.troops;
    case "move":
      return b.type === "move" && a.from === b.from && a.to === b.to && a.troops === b.troops;
    case "support":
      return b.type === "support" && a.ally === b.ally && a.from === b.from && a.to === b.to && a.troops === b.troops;
  }
}

export const sameOrders = (a: readonly Order[], b: readonly Order[]): boolean =>
  a.length === b.length && a.every((order, index) => b[index] !== undefined && sameOrder(order, b[index]));

const largest = ({ gold, iron, food }: Goods): number => Math.max(gold, iron, food);

/** Why an order that came as data could not have been typed, if it could not. */
export function flawIn(order: Order, board: Board): string | undefined {
  const region = order.type === "trade" ? 0 : "from" in order ? Math.max(order.from, order.to) : order.region;
  if (region >= board.length) return `There is no region ${region}: use 0 to ${board.length - 1}.`;
  const troops = "troops" in order && order.troops !== "all" ? order.troops : 0;
  const amount = order.type === "trade" ? Math.max(largest(order.give), largest(order.get)) : troops;
  return amount > MAX_AMOUNT ? `${amount} is more than an order can name: use at most ${MAX_AMOUNT}.` : undefined;
}

/** A new trade with a partner takes the old one off the sheet. */
export function withOrders(draft: readonly Order[], orders: readonly Order[]): Order[] {
  const sheet = draft.slice();
  for (const order of orders) {
    if (order.type === "trade") {
      if (sheet.some((old) => sameOrder(old, order))) continue;
      const place = sheet.findIndex((old) => isTradeWith(old, order.partner));
      if (place >= 0) sheet.splice(place, 1);
    }
    sheet.push(order);
  }
  return sheet;
}

/** Whether they differ at most in their amounts. */
export function areRivals(old: Order, order: Order): boolean {
  if (order.type === "trade") return isTradeWith(old, order.partner);
  return sameOrder("troops" in old && "troops" in order ? { ...old, troops: order.troops } : old, order);
}

export const withoutRivals = (draft: readonly Order[], order: Order): Order[] =>
  draft.filter((old) => !areRivals(old, order));

export function withoutOrder(draft: readonly Order[], order: Order): Order[] {
  const place = draft.findLastIndex((old) => sameOrder(old, order));
  return draft.filter((_, index) => index !== place);
}

export interface Changes extends Pick<Receipt, "added" | "removed" | "broken"> {
  /** Orders that will run now, and were absent or would not have run before. */
  enabled: Order[];
}

export function changesBetween(before: readonly CheckedLine[], after: readonly CheckedLine[]): Changes {
  const unmatched = before.slice();
  const changes: Changes = { added: [], removed: [], broken: [], enabled: [] };
  for (const { order, problem } of after) {
    const place = unmatched.findIndex((line) => sameOrder(line.order, order));
    const old = place < 0 ? undefined : unmatched.splice(place, 1)[0];
    const ran = old !== undefined && old.problem === undefined;
    if (!old) changes.added.push(problem === undefined ? { order } : { order, problem });
    if (ran && problem !== undefined) changes.broken.push({ order, problem });
    if (!ran && problem === undefined) changes.enabled.push(order);
  }
  changes.removed = unmatched.map(({ order }) => order);
  return changes;
}
