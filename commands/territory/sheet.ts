import { scriptedPlayer } from "../../src/agents/territory/scripted.ts";
import { ask, type Call, type Control } from "../../src/discord/command.ts";
import { makeControlId, modalOf } from "../../src/discord/controls.ts";
import type { TerritoryBrief } from "../../src/discord/territory/words.ts";
import { actionSchema } from "../../src/games/territory/action.ts";
import { MAX_DRAFT_TEXT } from "../../src/games/territory/limits.ts";
import type { Order } from "../../src/games/territory/order.ts";
import { makeOrder, parseOrder } from "../../src/games/territory/order-text.ts";
import { edit, territoryControl } from "./draft.ts";

/** A computer player's orders for this view. Trades are the person's own business: theirs stay, and none is added. */
async function suggestion({ mind }: Call, { match, view }: TerritoryBrief): Promise<Order[]> {
  const { actions } = await mind.think({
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
  clear: territoryControl((call, brief, { turn }) => edit(call, brief, { type: "set", orders: [] }, { turn })),

  suggest: territoryControl(async (call, brief, { turn }) =>
    edit(call, brief, { type: "set", orders: await suggestion(call, brief) }, { turn }),
  ),

  // The option names its order, so that an old sheet cannot remove whatever has since taken its place in the list.
  remove: territoryControl((call, brief, { turn, values: [value = ""] }) => {
    const order = parseOrder(value.slice(value.indexOf("|") + 1), brief.view.board);
    return order.ok ? edit(call, brief, { type: "remove", order: order.value }, { turn }) : order;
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
    edit(call, brief, { type: "rewrite", text: fields.orders ?? "" }, { turn }),
  ),
};
