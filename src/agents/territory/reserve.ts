import type { TerritoryTypes } from "../../games/territory/types.ts";
import type { Agent } from "../agent.ts";
import { meansOf } from "./means.ts";
import { settleOffers } from "./offers.ts";
import { dutiesOf, keepsItsWord, withDuties } from "./promises.ts";
import { scriptedOrders } from "./scripted.ts";
import { STANDARD_STYLE } from "./style.ts";

/** Plays by rote for a computer that may be minding a person's seat, so it breaks no pact and makes no new trade. */
export const reservePlayer: Agent<TerritoryTypes> = {
  name: "reserve",
  decide({ view, random }) {
    const means = meansOf(view);
    const { kept, answers } = settleOffers(view, means.purse, () => false);
    const orders = scriptedOrders(view, STANDARD_STYLE, random, means).filter((order) => keepsItsWord(view, order));
    return { actions: [{ type: "set", orders: [...kept, ...withDuties(view, dutiesOf(view), orders)] }, ...answers] };
  },
};
