import { existsSync } from "node:fs";
import { join } from "node:path";
import { fromBuild, MEASURED } from "./build.ts";
import { compareBy } from "./figures.ts";

const { randomPlayer } = await fromBuild("agents/territory/random");
const { scriptedPlayer } = await fromBuild("agents/territory/scripted");
const { runArena } = await fromBuild("arena/arena", "agents/arena");
const { territory } = await fromBuild("games/territory/game");

const WARM_UP_GAMES = 200;
const GAMES = 800;

const PROGRAM_GAMES = 100;

/** All that the arena's process spends with a starter in every seat, maps and turns included. The programs' own is not. */
async function forPrograms(options: object): Promise<void> {
  const { playAll } = await fromBuild("arena/threads");
  const programs = { starter: `"${process.execPath}" "${join(MEASURED, "examples/agent.js")}"` };
  const agents = territory.seats(options).map(() => "starter");
  const entry = { game: territory.id, options, agents, programs, seed: "bench", live: true, sharedMaps: true };
  const play = (first: number): Promise<{ conduct: { decisions: number }[] }[]> =>
    playAll({ entry, first, count: PROGRAM_GAMES }, 1, () => {}, { tell: console.error });
  await play(PROGRAM_GAMES);
  const before = process.cpuUsage();
  const seats = (await play(0)).flatMap(({ conduct }) => conduct);
  const { user, system } = process.cpuUsage(before);
  const value = (user + system) / seats.reduce((sum, { decisions }) => sum + decisions, 0);
  console.log(`arena, four outside programs: ${(value / 1000).toFixed(2)} ms of its own CPU a decision (target: 1)`);
  compareBy({ what: "The arena's own cost for a program", value, unit: "µs a decision" });
}

/** Whole turns: the map, four views, four decisions, their checks, and the resolution with real rolls. */
export async function run(): Promise<void> {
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
  if (existsSync(join(MEASURED, "dist/src/arena/entrants"))) await forPrograms(options);
}
