import { orderCommand } from "../../src/discord/territory/controls/draft.ts";
import { named, regionOption } from "../../src/discord/territory/controls/regions.ts";
import { ownRegions } from "../../src/discord/territory/words.ts";
import { ok } from "../../src/games/result.ts";
import { DEVELOP_GOLD } from "../../src/games/territory/rules.ts";

export const develop = orderCommand({
  name: "develop",
  description: `Raise a region's output and gain 1 VP, for ${DEVELOP_GOLD} gold`,
  options: {
    region: regionOption("A region of yours", (view) => ownRegions(view).filter((id) => !view.regions[id]?.developed)),
  },
  text({ view }, { region }) {
    const name = named(view, region);
    return name.ok ? ok(`develop ${name.value}`) : name;
  },
});
