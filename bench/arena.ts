// From the build, which is what `fogbound arena` runs.

import { randomPlayer } from "#dist/src/agents/territory/random.js";
import { scriptedPlayer } from "#dist/src/agents/territory/scripted.js";
import { runArena } from "#dist/src/arena/arena.js";
import { territory } from "#dist/src/games/territory/game.js";

const WARM_UP_GAMES = 200;
const GAMES = 800;

/** Whole turns: the map, four views, four decisions, their checks, and the resolution with real rolls. */
export function run(): void {
  const options = territory.schemas.options.parse({});
  for (const [player, target] of [
    [randomPlayer, " (target 6,000)"],
    [scriptedPlayer, ""],
  ] as const) {
    const agents = territory.seats(options).map(() => player);
    runArena(territory, options, agents, WARM_UP_GAMES, "warm-up");
    const before = process.cpuUsage();
    const { turns } = runArena(territory, options, agents, GAMES, "bench");
    const { user, system } = process.cpuUsage(before);
    const rate = Math.round((turns * 1e6) / (user + system)).toLocaleString("en");
    console.log(`arena, four ${player.name} players: ${rate} whole turns a CPU second${target}`);
  }
}
