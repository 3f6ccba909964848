import { orderCommand } from "../../src/discord/territory/controls/draft.ts";
import { named, regionOption, troopsOption } from "../../src/discord/territory/controls/regions.ts";
import { ownRegions } from "../../src/discord/territory/words.ts";
import { ok } from "../../src/games/result.ts";
import { parseRegion } from "../../src/games/territory/orders/names.ts";

export const move = orderCommand({
  name: "move",
  description: "Move troops along a road, to attack or to reinforce",
  options: {
    from: regionOption("A region of yours", ownRegions),
    to: regionOption("A region connected to it", (view, { from = "" }) => {
      const origin = parseRegion(from, view.board);
      const origins = origin.ok ? [origin.value] : ownRegions(view);
      return [...new Set(origins.flatMap((id) => view.board[id]?.neighbours ?? []))];
    }),
    troops: troopsOption("How many; 1 must stay behind"),
  },
  text({ view }, options) {
    const [from, to] = [named(view, options.from), named(view, options.to)];
    if (!from.ok) return from;
    return to.ok ? ok(`move ${options.troops} ${from.value} to ${to.value}`) : to;
  },
});
