import { refuse } from "../../../games/result.ts";
import { MAX_DRAFT_TEXT, MAX_ORDER_TEXT } from "../../../games/territory/limits.ts";
import { makeOrder, parseOrder } from "../../../games/territory/orders/order-text.ts";
import { readOrders } from "../../../games/territory/orders/read.ts";
import { withoutRivals } from "../../../games/territory/orders/sheet.ts";
import { quote } from "../../../games/territory/orders/words.ts";
import { makeControlId, modalOf } from "../../controls.ts";
import { type Answer, ask, type Control } from "../../interactions/command.ts";
import { unhurried } from "../../interactions/second-tap.ts";
import { withoutRemarks } from "../orders/lines.ts";
import { aidLacking, withAllAid } from "../orders/promises.ts";
import type { TerritorySnapshot } from "../words.ts";
import { barTo, edit, territoryControl } from "./draft.ts";
import { suggest } from "./suggest.ts";
import { keptText } from "./typed.ts";

function form({ match, view }: TerritorySnapshot, control: string, label: string, value: string): Answer {
  const [title, maxLength] = control === "rewrite" ? ["Orders", MAX_DRAFT_TEXT] : ["More orders", MAX_ORDER_TEXT];
  const field = { id: "orders", label, maxLength, value: value.slice(0, maxLength), optional: control === "rewrite" };
  const more = view.rules.set === "campaign" ? "\nfortify Ashford\nsupport blue at Crag with 3 from Ashford" : "";
  const placeholder = `deploy 2 Ashford\nmove 4 Ashford to Birch${more}`;
  return ask(modalOf(makeControlId(control, match), `${title} for turn ${match.turn}`, [{ ...field, placeholder }]));
}

const typing = (type: "add" | "rewrite"): Control =>
  territoryControl((call, snapshot, { turn, fields }) =>
    edit(call, snapshot, { type, text: withoutRemarks(fields.orders ?? "") }, { turn }),
  );

/** What can be done on the order sheet. */
export const sheetControls: Record<string, Control> = {
  clear: unhurried(
    territoryControl((call, snapshot, { turn }) => edit(call, snapshot, { type: "replace", orders: [] }, { turn })),
  ),

  suggest: unhurried(territoryControl(suggest)),

  "keep-promise": unhurried(
    territoryControl((call, snapshot, { turn }) => {
      const { view } = snapshot;
      const orders = withAllAid(view);
      if (orders !== view.draft) return edit(call, snapshot, { type: "replace", orders }, { turn });
      const cause =
        aidLacking(view).length > 0
          ? "You no longer have the troops to send that support, so your orders were not changed."
          : "Your sheet lacks no support that you have promised for this turn.";
      return barTo(snapshot, "support") ?? refuse(cause);
    }),
  ),

  undo: unhurried(territoryControl((call, snapshot, { turn }) => edit(call, snapshot, { type: "undo" }, { turn }))),

  supersede: unhurried(
    territoryControl(async (call, snapshot, { turn, args: [id] }) => {
      const text = await keptText(call, id);
      if (!text.ok) return text;
      const { orders } = readOrders(text.value, snapshot.view.board, snapshot.view.rules.set);
      const others = orders.reduce(withoutRivals, snapshot.view.draft);
      return edit(call, snapshot, { type: "set", orders: [...others, ...orders] }, { turn });
    }),
  ),

  // The option names its order, so that an old sheet cannot remove whatever has since taken its place in the list.
  remove: territoryControl((call, snapshot, { turn, values: [value = ""] }) => {
    const order = parseOrder(value.slice(value.indexOf("|") + 1), snapshot.view.board);
    return order.ok ? edit(call, snapshot, { type: "remove", order: order.value }, { turn }) : order;
  }),

  edit: territoryControl((_, snapshot) => {
    const { draft, board } = snapshot.view;
    return form(snapshot, "rewrite", "One order a line", draft.map((order) => makeOrder(order, board)).join("\n"));
  }),

  mend: territoryControl(async (call, snapshot, { args: [id, then = "add-text"] }) => {
    const text = await keptText(call, id);
    if (!text.ok) return text;
    const [slip] = readOrders(text.value, snapshot.view.board, snapshot.view.rules.set).unread;
    return form(snapshot, then, slip ? `Mend ${quote(slip.text)}` : "One order a line", text.value);
  }),

  rewrite: typing("rewrite"),
  "add-text": typing("add"),
};
