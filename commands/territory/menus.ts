import { type Control, update } from "../../src/discord/command.ts";
import { type Menu, menuMessage } from "../../src/discord/menu.ts";
import { deployMenu, developMenu, moveMenu, spyMenu } from "../../src/discord/territory/menus.ts";
import { draftPicture } from "../../src/discord/territory/picture.ts";
import { tradeMenu } from "../../src/discord/territory/trade-menu.ts";
import type { TerritoryBrief } from "../../src/discord/territory/words.ts";
import { parseGoods, parseOrder } from "../../src/games/territory/order-text.ts";
import { colourSchema } from "../../src/games/territory/rules.ts";
import { edit, territoryControl } from "./draft.ts";

const menu = (build: (brief: TerritoryBrief, args: string[], chosen?: string) => Menu): Control =>
  territoryControl((_, brief, { args, values: [chosen] }) =>
    update(menuMessage(brief, { ...build(brief, args, chosen), picture: draftPicture(brief) })),
  );

/** The last step of a menu. It takes the place of a like order, so a double tap adds nothing. */
const putting = (text: (args: string[], chosen?: string) => string): Control =>
  territoryControl((call, brief, { turn, args, values: [chosen] }) => {
    const order = parseOrder(text(args, chosen), brief.view.board);
    return order.ok ? edit(call, brief, { type: "put", order: order.value }, { turn }) : order;
  });

/** A turn without typing. */
export const menuControls: Record<string, Control> = {
  move: menu((brief, args) => moveMenu(brief, ...args.map(Number))),
  deploy: menu((brief, args) => deployMenu(brief, ...args.map(Number))),
  develop: menu(developMenu),
  spy: menu(spyMenu),
  trade: menu((brief, [partner], chosen = "") => {
    const give = parseGoods(chosen);
    return tradeMenu(brief, colourSchema.optional().parse(partner), chosen && give.ok ? give.value : undefined);
  }),
  put: putting(([order = ""]) => order),
  offer: putting(([partner, give], get) => `trade ${partner} ${give} for ${get}`),
};
