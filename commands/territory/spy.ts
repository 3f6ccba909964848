import { orderCommand } from "../../src/discord/territory/controls/draft.ts";
import { named, regionOption } from "../../src/discord/territory/controls/regions.ts";
import { everyRegion } from "../../src/discord/territory/words.ts";
import { ok } from "../../src/games/result.ts";
import { SPY_GOLD } from "../../src/games/territory/rules.ts";
import { areAllied } from "../../src/games/territory/teams.ts";

export const spy = orderCommand({
  name: "spy",
  description: `Count the troops in a region and its neighbours, for ${SPY_GOLD} gold`,
  options: {
    region: regionOption("Any region", (view) => {
      const isOurs = (id: number): number => Number(areAllied(view.rules, view.seat, view.regions[id]?.owner));
      return everyRegion(view).sort((a, b) => isOurs(a) - isOurs(b));
    }),
  },
  text({ view }, { region }) {
    const name = named(view, region);
    return name.ok ? ok(`spy ${name.value}`) : name;
  },
});
