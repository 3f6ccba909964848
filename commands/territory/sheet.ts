import { ask, type Control } from "../../src/discord/command.ts";
import { makeControlId, modalOf } from "../../src/discord/controls.ts";
import { MAX_DRAFT_TEXT } from "../../src/games/territory/limits.ts";
import { makeOrder, parseOrder } from "../../src/games/territory/order-text.ts";
import { edit, territoryControl } from "./draft.ts";

/** What can be done on the order sheet. */
export const sheetControls: Record<string, Control> = {
  clear: territoryControl((call, brief, { turn }) => edit(call, brief, { type: "set", orders: [] }, turn)),

  // The option names its order, so that an old sheet cannot remove whatever has since taken its place in the list.
  remove: territoryControl((call, brief, { turn, values: [value = ""] }) => {
    const order = parseOrder(value.slice(value.indexOf("|") + 1), brief.view.board);
    return order.ok ? edit(call, brief, { type: "remove", order: order.value }, turn) : order;
  }),

  edit: territoryControl((_, { match, view }) => {
    const value = view.draft.map((order) => makeOrder(order, view.board)).join("\n");
    const field = { id: "orders", label: "One order a line", maxLength: MAX_DRAFT_TEXT };
    const placeholder = "deploy 2 Ashford\nmove 4 Ashford to Birch";
    return ask(
      modalOf(makeControlId("rewrite", match), `Orders for turn ${match.turn}`, [
        { ...field, value, placeholder, optional: true },
      ]),
    );
  }),

  rewrite: territoryControl((call, brief, { turn, fields }) =>
    edit(call, brief, { type: "rewrite", text: fields.orders ?? "" }, turn),
  ),
};
