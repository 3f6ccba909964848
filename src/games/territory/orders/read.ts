import type { Board } from "../map/board.ts";
import type { RuleSet } from "../rules.ts";
import type { Receipt } from "./action.ts";
import { speaksOfSupport } from "./campaign-text.ts";
import { namesOn } from "./names.ts";
import type { Order } from "./order.ts";
import { parseOrder } from "./order-text.ts";
import { splitLines, splitOrders } from "./verbs.ts";
import { isNumber, quote, wordSet, wordsOf } from "./words.ts";

export interface Reading {
  orders: Order[];
  unread: Receipt["unread"];
}

/** Words that can take back, or put a condition on, an order in another line. */
const HEDGES = wordSet(
  "no not never dont wont cant cannot nope instead rather or otherwise else either if unless when until maybe perhaps " +
    "avoid stop later tomorrow cancel undo ignore scratch forget nevermind nvm skip remove delete actually wait oops sorry meant mean correction ?",
);

interface Line extends Reading {
  text: string;
  hedge?: string;
}

/** A line is read whole or not at all, since the words that were not understood may bear on the rest. */
function readLine(text: string, board: Board, set?: RuleSet): Line {
  const pieces = splitOrders(text).map((piece) => ({ piece, order: parseOrder(piece, board, set) }));
  const orders = pieces.flatMap(({ order }) => (order.ok ? order.value : []));
  if (pieces.length === 1 && orders.length === 1) return { text, orders, unread: [] };

  const names = namesOn(board);
  const hedge = wordsOf(text, names).find((word) => HEDGES.has(word) && !names.includes(word));
  if (hedge) {
    const reason = `I can't act on ${quote(hedge)}: write only the orders that you want, with no question or condition.`;
    return { text, orders: [], unread: [{ text, reason }], hedge };
  }
  for (const { piece, order } of pieces) {
    if (order.ok) continue;
    const reason = pieces.length === 1 ? order.reason : `In ${quote(piece)}: ${order.reason}`;
    return { text, orders: [], unread: [{ text, reason }] };
  }
  return { text, orders, unread: [] };
}

/** The orders in what someone typed, and the lines that are left for them to mend. */
export function readOrders(text: string, board: Board, set?: RuleSet): Reading {
  const lines = splitLines(text).map((line) => readLine(line, board, set));
  // "Next turn:" is the start of a sentence that the lines below it finish.
  const leadIn = lines.find(({ text, unread }) => unread.length > 0 && text.endsWith(":"))?.text;
  // "To support blue" may finish the line above it, which alone would be an attack.
  const isLooseSupport = ({ text, unread }: Line): boolean => {
    const words = unread.length > 0 ? wordsOf(text, namesOn(board)) : [];
    return speaksOfSupport(words, board) && !(words.includes("from") && words.some(isNumber));
  };
  const loose = set === "campaign" ? lines.find(isLooseSupport)?.text : undefined;
  const hedge = lines.find((line) => line.hedge)?.hedge ?? leadIn ?? loose;
  if (hedge === undefined) {
    return { orders: lines.flatMap(({ orders }) => orders), unread: lines.flatMap(({ unread }) => unread) };
  }
  const reason = `The ${quote(hedge)} in another line may be about this one.`;
  return { orders: [], unread: lines.map(({ text, unread }) => unread[0] ?? { text, reason }) };
}
