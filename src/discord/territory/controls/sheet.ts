import { scriptedPlayer } from "../../../agents/territory/scripted.ts";
import { MAX_DRAFT_TEXT } from "../../../games/territory/limits.ts";
import { actionSchema } from "../../../games/territory/orders/action.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { makeOrder, parseOrder } from "../../../games/territory/orders/order-text.ts";
import { makeControlId, modalOf } from "../../controls.ts";
import { ask, type Call, type Control } from "../../interactions/command.ts";
import type { TerritorySnapshot } from "../words.ts";
import { edit, territoryControl } from "./draft.ts";

/** A computer player's orders for this view. Trades are the person's own business: theirs stay, and none is added. */
async function suggestion({ agentRunner }: Call, { match, view }: TerritorySnapshot): Promise<Order[]> {
  const { actions } = await agentRunner.think({
    game: match.game,
    agent: scriptedPlayer.name,
    // Not from the seed: advice must say nothing of how the real computers will play.
    key: `${match.id}/${match.turn}`,
    view: { ...view, offers: view.offers.filter(({ status }) => status === "accepted") },
    memory: undefined,
    letters: [],
  });
  const orders = actionSchema
    .array()
    .parse(actions)
    .flatMap((action) => (action.type === "set" ? action.orders : []));
  return [...view.draft.filter(({ type }) => type === "trade"), ...orders.filter(({ type }) => type !== "trade")];
}

/** What can be done on the order sheet. */
export const sheetControls: Record<string, Control> = {
  clear: territoryControl((call, snapshot, { turn }) => edit(call, snapshot, { type: "set", orders: [] }, { turn })),

  suggest: territoryControl(async (call, snapshot, { turn }) =>
    edit(call, snapshot, { type: "set", orders: await suggestion(call, snapshot) }, { turn }),
  ),

  // The option names its order, so that an old sheet cannot remove whatever has since taken its place in the list.
  remove: territoryControl((call, snapshot, { turn, values: [value = ""] }) => {
    const order = parseOrder(value.slice(value.indexOf("|") + 1), snapshot.view.board);
    return order.ok ? edit(call, snapshot, { type: "remove", order: order.value }, { turn }) : order;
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

  rewrite: territoryControl((call, snapshot, { turn, fields }) =>
    edit(call, snapshot, { type: "rewrite", text: fields.orders ?? "" }, { turn }),
  ),
};
