import type { Order } from "../../../games/territory/orders/order.ts";
import { parseGoods, parseOrder } from "../../../games/territory/orders/order-text.ts";
import { colourSchema } from "../../../games/territory/rules.ts";
import { type Control, update } from "../../interactions/command.ts";
import { type Menu, menuMessage } from "../../messages/menu.ts";
import { attackMenu } from "../orders/attack-menu.ts";
import { bordersMenu } from "../orders/borders.ts";
import { buildMenu, developMenu, fortifyMenu, spyMenu } from "../orders/gold-menus.ts";
import { deployMenu, moveMenu } from "../orders/menus.ts";
import { supportMenu } from "../orders/support-menu.ts";
import { tradeMenu } from "../orders/trade-menu.ts";
import { draftPicture } from "../picture.ts";
import type { TerritorySnapshot } from "../words.ts";
import { tint } from "../words.ts";
import { barTo, edit, territoryControl } from "./draft.ts";

const menu = (
  build: (snapshot: TerritorySnapshot, args: string[], chosen?: string) => Menu,
  gives?: Order["type"],
): Control =>
  territoryControl(
    (_, snapshot, { args, values: [chosen] }) =>
      barTo(snapshot, gives) ??
      update(
        menuMessage(snapshot, tint(snapshot.view.seat), {
          ...build(snapshot, args, chosen),
          picture: draftPicture(snapshot),
        }),
      ),
  );

/** The last step of a menu. It takes the place of a like order, so a double tap adds nothing. */
const putting = (text: (args: string[], chosen?: string) => string): Control =>
  territoryControl((call, snapshot, { turn, args, values: [chosen] }) => {
    const order = parseOrder(text(args, chosen), snapshot.view.board, snapshot.view.rules.set);
    return order.ok ? edit(call, snapshot, { type: "put", order: order.value }, { turn }) : order;
  });

const regionsIn = (args: string[], chosen?: string): number[] => (chosen ? [chosen] : args).map(Number);

/** A turn without typing. */
export const menuControls: Record<string, Control> = {
  attack: menu((snapshot, args, chosen) => attackMenu(snapshot, ...regionsIn(args, chosen))),
  assault: territoryControl((call, snapshot, { turn, args }) => {
    const [region = 0, troops = 0] = args.map(Number);
    return edit(call, snapshot, { type: "attack", region, troops }, { turn });
  }),
  borders: menu((snapshot, [page]) => bordersMenu(snapshot, Number(page))),
  move: menu((snapshot, args, chosen) => moveMenu(snapshot, ...regionsIn(args, chosen))),
  deploy: menu((snapshot, args, chosen) => deployMenu(snapshot, ...regionsIn(args, chosen))),
  develop: menu(developMenu),
  build: menu(buildMenu, "fortify"),
  fortify: menu(fortifyMenu, "fortify"),
  support: menu((snapshot, args, chosen) => {
    const [ally, ...regions] = chosen?.split("|") ?? args;
    return supportMenu(snapshot, colourSchema.optional().parse(ally), ...regionsIn(regions));
  }, "support"),
  spy: menu(spyMenu),
  trade: menu((snapshot, [partner], chosen = "") => {
    const give = parseGoods(chosen);
    return tradeMenu(snapshot, colourSchema.optional().parse(partner), chosen && give.ok ? give.value : undefined);
  }),
  put: putting(([order = ""], chosen) => chosen ?? order),
  offer: putting(([partner, give], get) => `trade ${partner} ${give} for ${get}`),
};
