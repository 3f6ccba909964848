import type { Roster } from "./agent.ts";
import { randomPlayer } from "./territory/random.ts";
import { scriptedPlayer } from "./territory/scripted.ts";

/** By game id. */
export const rosters: Record<string, Roster> = {
  territory: { agents: [randomPlayer, scriptedPlayer], standard: scriptedPlayer.name },
};
