import type { Roster } from "./agent.ts";
import type { Measure } from "./tally.ts";
import { territoryMeasures } from "./territory/measures.ts";
import { randomPlayer } from "./territory/random.ts";
import { scriptedPlayer } from "./territory/scripted.ts";
import { searchPlayer } from "./territory/search/player.ts";

/** By game id. */
export const rosters: Record<string, Roster> = {
  territory: { agents: [randomPlayer, scriptedPlayer, searchPlayer], standard: scriptedPlayer.name },
};

/** What the arena counts, by game id. */
export const measures: Record<string, readonly Measure[]> = { territory: territoryMeasures };
