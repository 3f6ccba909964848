import { orderCommand } from "../../src/discord/territory/controls/draft.ts";
import { withoutRemarks } from "../../src/discord/territory/orders/lines.ts";
import { ok } from "../../src/games/result.ts";
import { MAX_ORDER_TEXT } from "../../src/games/territory/limits.ts";
import { parseOrder, splitOrders } from "../../src/games/territory/orders/order-text.ts";

export const order = orderCommand({
  name: "order",
  description: "Add orders to your draft, in your own words",
  options: {
    orders: {
      description: "For example: deploy 2 Ashford; move 4 Ashford to Birch",
      required: true,
      maxLength: MAX_ORDER_TEXT,
      returnOnRefusal: true,
    },
  },
  text: (_, { orders }) => ok(withoutRemarks(orders)),
  mismatch: ({ view }, { orders }) =>
    splitOrders(withoutRemarks(orders)).filter((line) => !parseOrder(line, view.board, view.rules.set).ok).length,
});
