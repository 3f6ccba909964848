import { orderCommand } from "../../src/discord/territory/controls/draft.ts";
import { named, regionOption } from "../../src/discord/territory/controls/regions.ts";
import { everyRegion, ownRegions } from "../../src/discord/territory/words.ts";
import { ok } from "../../src/games/result.ts";
import { SPY_GOLD } from "../../src/games/territory/rules.ts";

export const spy = orderCommand({
  name: "spy",
  description: `Count the troops in a region and its neighbours, for ${SPY_GOLD} gold`,
  options: {
    region: regionOption("Any region", (view) => {
      const own = ownRegions(view);
      return [...everyRegion(view).filter((id) => !own.includes(id)), ...own];
    }),
  },
  text({ view }, { region }) {
    const name = named(view, region);
    return name.ok ? ok(`spy ${name.value}`) : name;
  },
});
