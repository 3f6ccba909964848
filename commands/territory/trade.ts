import { fromViews } from "../../src/discord/interactions/pins.ts";
import { otherPlayers, parsePlayer } from "../../src/discord/interactions/players.ts";
import { playerReadings } from "../../src/discord/interactions/readings.ts";
import { unhurried } from "../../src/discord/interactions/second-tap.ts";
import { edit, orderCommand, territoryControl } from "../../src/discord/territory/controls/draft.ts";
import type { TerritorySnapshot } from "../../src/discord/territory/words.ts";
import { ok, type Result, refuse } from "../../src/games/result.ts";
import { makeGoods, parseGoods } from "../../src/games/territory/orders/order-text.ts";
import { colourSchema } from "../../src/games/territory/rules.ts";

function tradeText(snapshot: TerritorySnapshot, typed: { with: string; give: string; get: string }): Result<string> {
  const [partner, give, get] = [parsePlayer(snapshot, typed.with), parseGoods(typed.give), parseGoods(typed.get)];
  if (!partner.ok) return partner;
  if (!give.ok) return refuse(`What you give: ${give.reason}`);
  if (!get.ok) return refuse(`What you get: ${get.reason}`);
  return ok(`trade ${partner.value} ${makeGoods(give.value)} for ${makeGoods(get.value)}`);
}

export const trade = orderCommand({
  name: "trade",
  description: "Offer a trade; it happens if they accept",
  options: {
    with: { description: "A colour", required: true, suggest: fromViews(otherPlayers), readings: playerReadings },
    give: { description: "For example: 3 gold 1 food, or nothing", required: true, maxLength: 100 },
    get: { description: "For example: 2 iron, or nothing", required: true, maxLength: 100 },
  },
  text: tradeText,
  controls: {
    answer: unhurried(
      territoryControl((call, snapshot, { turn, args, values: [chosen] }) => {
        const [from, number, verdict] = chosen?.split("|") ?? args;
        const answer = { from: colourSchema.parse(from), number: Number(number), accept: verdict === "accept" };
        return edit(call, snapshot, { type: "answer", ...answer }, { turn });
      }),
    ),
  },
});
