import { z } from "zod";
import type { TerritoryTypes } from "../../../games/territory/types.ts";
import type { Agent } from "../../agent.ts";
import { meansOf } from "../means.ts";
import { informed, recollect, recollectionSchema } from "../recollection.ts";
import { countOnTrades, makeOffer, openTrading, spurnedSchema } from "../trading.ts";
import { FULL_BUDGET, planTurn } from "./plan.ts";

/** The turn that it last planned and what it had to spend, with what it keeps from turn to turn. */
const memorySchema = z.object({
  turn: z.int(),
  gold: z.int(),
  iron: z.int(),
  seen: recollectionSchema.default({}),
  spurned: spurnedSchema.default({}),
});

export const searchPlayer: Agent<TerritoryTypes> = {
  name: "search",
  decide({ view: shown, memory, random, forbidden, budget = FULL_BUDGET }) {
    const last = memorySchema.safeParse(memory).data;
    const { seen = {}, spurned = {} } = last ?? {};
    const view = informed(shown, seen);
    const means = meansOf(view);
    const trader = { view, means, random, spurned };
    const trading = openTrading(trader, forbidden !== "trade");
    const offers = last?.turn === view.turn || forbidden === "trade" ? [] : makeOffer(trader, trading, trading.kept);
    countOnTrades(trader, trading);
    const now = { turn: view.turn, gold: means.purse.gold, iron: means.purse.iron };
    const isPlanned = last?.turn === now.turn && last.gold === now.gold && last.iron === now.iron;
    const orders = isPlanned
      ? view.draft.filter(({ type }) => type !== "trade")
      : planTurn(view, random, { budget, means, stance: { spare: [], forbidden } }).orders;
    return {
      actions: [{ type: "set", orders: [...trading.kept, ...offers, ...orders] }, ...trading.answers],
      memory: { ...now, seen: recollect(seen, shown), spurned },
    };
  },
};
