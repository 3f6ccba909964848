import type { TerritoryBrief } from "../../src/discord/territory/words.ts";
import { ok, type Result, refuse } from "../../src/games/result.ts";
import { makeGoods, parseGoods } from "../../src/games/territory/order-text.ts";
import { colourSchema } from "../../src/games/territory/rules.ts";
import { fromViews } from "../pins.ts";
import { otherPlayers, parsePlayer } from "../players.ts";
import { edit, orderCommand, territoryControl } from "./draft.ts";

function tradeText(brief: TerritoryBrief, typed: { with: string; give: string; get: string }): Result<string> {
  const [partner, give, get] = [parsePlayer(brief, typed.with), parseGoods(typed.give), parseGoods(typed.get)];
  if (!partner.ok) return partner;
  if (!give.ok) return refuse(`What you give: ${give.reason}`);
  if (!get.ok) return refuse(`What you get: ${get.reason}`);
  return ok(`trade ${partner.value} ${makeGoods(give.value)} for ${makeGoods(get.value)}`);
}

export const trade = orderCommand({
  name: "trade",
  description: "Offer a trade; it happens if they accept",
  options: {
    with: { description: "A colour", required: true, suggest: fromViews(otherPlayers) },
    give: { description: "For example: 3 gold 1 food, or nothing", required: true, maxLength: 100 },
    get: { description: "For example: 2 iron, or nothing", required: true, maxLength: 100 },
  },
  text: tradeText,
  controls: {
    answer: territoryControl((call, brief, { turn, args: [from, number, verdict] }) => {
      const answer = { from: colourSchema.parse(from), number: Number(number), accept: verdict === "accept" };
      return edit(call, brief, { type: "answer", ...answer }, { turn });
    }),
  },
});
