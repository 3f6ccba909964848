import { type CheckedDraft, type CheckedLine, checkDraft } from "../orders/check.ts";
import { statusOf } from "../orders/offers.ts";
import type { Order, Trade } from "../orders/order.ts";
import { addTo, at } from "../position.ts";
import { DEPLOY_IRON, SPY_GOLD } from "../rules.ts";
import type { SeatView } from "./view.ts";

/** How many troops an order comes to. Any other order comes to 1 if it runs, and to 0 if not. */
export interface Amounts {
  /** If every trade on the sheet goes through. */
  full: number;
  /** If only the accepted trades do. */
  expected: number;
  /** The least and the most, whichever way the accepted and unanswered trades go. */
  least: number;
  most: number;
}

/** A draft as things stand: accepted trades go through, and no others. `troops` are cut to match. */
export interface Outcome extends CheckedDraft {
  lines: (CheckedLine & Amounts)[];
  /** What further orders could use. What a trade offers is set aside even if it will not happen. */
  spare: Pick<CheckedDraft, "halfGold" | "iron" | "garrisons" | "veterans">;
}

const fullAmount = ({ problem, troops = 1 }: CheckedLine): number => (problem === undefined ? troops : 0);

/** Cuts the orders that fit as the turn will, if these trades fail. */
function without(checked: CheckedDraft, failed: readonly Trade[]): Omit<CheckedDraft, "lines"> & { amounts: number[] } {
  let { halfGold, iron, food } = checked;
  const garrisons = checked.garrisons.slice();
  const amounts = checked.lines.map(fullAmount);
  const each = (visit: (order: Order, amount: number) => number): void => {
    for (const [index, { order }] of checked.lines.entries()) amounts[index] = visit(order, at(amounts, index));
  };
  // Back to before anything was spent on spies and troops, and then forward with what there is.
  each((order, amount) => {
    if (order.type === "spy") halfGold += amount * 2 * SPY_GOLD;
    if (order.type === "deploy") iron += amount * DEPLOY_IRON;
    if (order.type === "deploy") addTo(garrisons, order.region, -amount);
    if ("from" in order) addTo(garrisons, order.from, amount);
    if (order.type !== "trade" || !failed.includes(order)) return amount;
    halfGold += 2 * (order.give.gold - order.get.gold);
    iron += order.give.iron - order.get.iron;
    food += order.give.food - order.get.food;
    return 0;
  });
  each((order, amount) => {
    if (order.type === "spy") {
      if (halfGold < 2 * SPY_GOLD) return 0;
      halfGold -= amount * 2 * SPY_GOLD;
    }
    if (order.type !== "deploy") return amount;
    const troops = Math.min(amount, Math.floor(iron / DEPLOY_IRON));
    iron -= troops * DEPLOY_IRON;
    addTo(garrisons, order.region, troops);
    return troops;
  });
  each((order, amount) => {
    if (!("from" in order) || amount === 0) return amount;
    const troops = Math.min(amount, at(garrisons, order.from) - 1);
    addTo(garrisons, order.from, -troops);
    return troops;
  });
  return { halfGold, iron, food, garrisons, veterans: checked.veterans, amounts };
}

const subsetsOf = <T>(items: readonly T[]): T[][] =>
  items.reduce<T[][]>((subsets, item) => subsets.flatMap((subset) => [subset, [...subset, item]]), [[]]);

/** With no trade to fail, nothing is cut. A program's view asks this of dozens of drafts, so it is spared the rest. */
function asChecked({ halfGold, iron, food, garrisons, veterans, lines }: CheckedDraft): Outcome {
  const counted = lines.map((line) => {
    const full = fullAmount(line);
    const amounts = { least: full, most: full, expected: full, full };
    return Object.assign(amounts, line, line.troops !== undefined && { troops: full });
  });
  return { halfGold, iron, food, garrisons, veterans, lines: counted, spare: { halfGold, iron, garrisons, veterans } };
}

export function outcomeOf(view: SeatView, orders: readonly Order[] = view.draft): Outcome {
  const checked = checkDraft(view, orders);
  if (!orders.some(({ type }) => type === "trade")) return asChecked(checked);
  const trades = checked.lines.flatMap(({ order, problem }) => (order.type === "trade" && !problem ? order : []));
  const that = (...statuses: string[]): Trade[] =>
    trades.filter((trade) => statuses.includes(statusOf(view.offers, view.seat, trade)));
  const off = that("declined", "replaced");
  const { amounts, ...left } = without(checked, [...off, ...that("open")]);
  const ways = subsetsOf(that("open", "accepted")).map((failed) => without(checked, [...off, ...failed]).amounts);
  const lines = checked.lines.map((line, index) => {
    const [expected, possible] = [at(amounts, index), ways.map((way) => at(way, index))];
    const [least, most, full] = [Math.min(...possible), Math.max(...possible), fullAmount(line)];
    return Object.assign({ least, most, expected, full }, line, line.troops !== undefined && { troops: expected });
  });
  const spare = {
    halfGold: Math.min(left.halfGold, checked.halfGold),
    iron: Math.min(left.iron, checked.iron),
    garrisons: left.garrisons.map((troops, region) => Math.min(troops, at(checked.garrisons, region))),
    veterans: checked.veterans,
  };
  return { ...left, lines, spare };
}
