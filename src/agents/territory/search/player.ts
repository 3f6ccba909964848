import { z } from "zod";
import type { TerritoryTypes } from "../../../games/territory/types.ts";
import type { Agent } from "../../agent.ts";
import { meansOf } from "../means.ts";
import { settleOffers } from "../offers.ts";
import { isGoodTrade } from "../scripted.ts";
import { STANDARD_STYLE } from "../style.ts";
import { FULL_BUDGET, planTurn } from "./plan.ts";

/** The turn that it last planned, and what it had to spend. */
const memorySchema = z.object({ turn: z.int(), gold: z.int(), iron: z.int() });

export const searchPlayer: Agent<TerritoryTypes> = {
  name: "search",
  decide({ view, memory, random, budget = FULL_BUDGET }) {
    const means = meansOf(view);
    const { kept, answers } = settleOffers(view, means.purse, (offer) =>
      isGoodTrade(view, means, offer, STANDARD_STYLE),
    );
    const now = { turn: view.turn, gold: means.purse.gold, iron: means.purse.iron };
    const last = memorySchema.safeParse(memory).data;
    const isPlanned = last?.turn === now.turn && last.gold === now.gold && last.iron === now.iron;
    const orders = isPlanned
      ? view.draft.filter(({ type }) => type !== "trade")
      : planTurn(view, random, { budget, means }).orders;
    return { actions: [{ type: "set", orders: [...kept, ...orders] }, ...answers], memory: now };
  },
};
