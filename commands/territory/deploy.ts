import { orderCommand } from "../../src/discord/territory/controls/draft.ts";
import { named, regionOption, troopsOption } from "../../src/discord/territory/controls/regions.ts";
import { ownRegions } from "../../src/discord/territory/words.ts";
import { ok } from "../../src/games/result.ts";
import { DEPLOY_IRON } from "../../src/games/territory/rules.ts";

export const deploy = orderCommand({
  name: "deploy",
  description: `Raise new troops, for ${DEPLOY_IRON} iron each`,
  options: { region: regionOption("A region of yours", ownRegions), troops: troopsOption("How many") },
  text({ view }, { region, troops }) {
    const name = named(view, region);
    return name.ok ? ok(`deploy ${troops} ${name.value}`) : name;
  },
});
