import { ownRegions } from "../../src/discord/territory/words.ts";
import { ok } from "../../src/games/result.ts";
import { DEPLOY_IRON } from "../../src/games/territory/rules.ts";
import { orderCommand } from "./draft.ts";
import { named, regionOption, troopsOption } from "./regions.ts";

export const deploy = orderCommand({
  name: "deploy",
  description: `Raise new troops, for ${DEPLOY_IRON} iron each`,
  options: { region: regionOption("A region of yours", ownRegions), troops: troopsOption("How many") },
  text({ view }, { region, troops }) {
    const name = named(view, region);
    return name.ok ? ok(`deploy ${troops} ${name.value}`) : name;
  },
});
