import type { Goods } from "../rules.ts";
import type { Order, Trade } from "./order.ts";

type Terms = Pick<Trade, "give" | "get">;

export const isNothing = (goods: Goods): boolean => goods.gold === 0 && goods.iron === 0 && goods.food === 0;

const sameGoods = (a: Goods, b: Goods): boolean => a.gold === b.gold && a.iron === b.iron && a.food === b.food;

export const sameTerms = (a: Terms, b: Terms): boolean => sameGoods(a.give, b.give) && sameGoods(a.get, b.get);

export const mirrors = (a: Terms, b: Terms): boolean => sameGoods(a.give, b.get) && sameGoods(a.get, b.give);

export const isTradeWith = (order: Order, partner: Trade["partner"]): order is Trade =>
  order.type === "trade" && order.partner === partner;
