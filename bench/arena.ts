import { fromBuild } from "./build.ts";
import { compareBy } from "./figures.ts";

const { randomPlayer } = await fromBuild("agents/territory/random");
const { scriptedPlayer } = await fromBuild("agents/territory/scripted");
const { runArena } = await fromBuild("arena/arena", "agents/arena");
const { territory } = await fromBuild("games/territory/game");

const WARM_UP_GAMES = 200;
const GAMES = 800;

/** Whole turns: the map, four views, four decisions, their checks, and the resolution with real rolls. */
export function run(): void {
  const options = territory.schemas.options.parse({});
  for (const player of [randomPlayer, scriptedPlayer]) {
    const agents = territory.seats(options).map(() => player);
    runArena(territory, options, agents, WARM_UP_GAMES, "warm-up");
    const before = process.cpuUsage();
    const { turns } = runArena(territory, options, agents, GAMES, "bench");
    const { user, system } = process.cpuUsage(before);
    const value = Math.round((turns * 1e6) / (user + system));
    console.log(`arena, four ${player.name} players: ${value.toLocaleString("en")} whole turns a CPU second`);
    compareBy({ what: `Whole turns of ${player.name} players`, value, unit: "a CPU second", moreIsBetter: true });
  }
}
