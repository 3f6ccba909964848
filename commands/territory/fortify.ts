import { orderCommand } from "../../src/discord/territory/controls/draft.ts";
import { named, regionOption } from "../../src/discord/territory/controls/regions.ts";
import { wallsIn } from "../../src/discord/territory/orders/defences.ts";
import { ownRegions } from "../../src/discord/territory/words.ts";
import { ok } from "../../src/games/result.ts";
import { MOST_WALLS, WALL_GOLD } from "../../src/games/territory/rules.ts";

export const fortify = orderCommand({
  name: "fortify",
  description: `In a campaign, build a wall to defend a region, for ${WALL_GOLD} gold`,
  gives: "fortify",
  options: {
    region: regionOption("A region of yours", (view) =>
      view.rules.set === "campaign" ? ownRegions(view).filter((id) => wallsIn(view, id) < MOST_WALLS) : [],
    ),
  },
  text({ view }, { region }) {
    const name = named(view, region);
    return name.ok ? ok(`fortify ${name.value}`) : name;
  },
});
