import { setImmediate as breathe } from "node:timers/promises";
import { fromBuild } from "./build.ts";
import { compareBy } from "./figures.ts";
import { positionAt } from "./scale/positions.ts";

const { territory } = await fromBuild("games/territory/game");
const { drawMap } = await fromBuild("render/territory/picture");

const TURNS = 60;
const WARM_UP = 30;

/** Each seat's view and the channel's, on a board and with names that no other turn has. */
function scenesOf(number: number): unknown[] {
  const { state, seats } = positionAt(2 + (number % 12), number).match;
  const names = Object.fromEntries(seats.map(({ id }, seat) => [id, `Player ${number}.${seat}`]));
  const views = [...seats.map(({ id }) => territory.view(state, id)), territory.publicView(state)];
  return views.map((view) => ({ view, names, title: `Match ${number}` }));
}

/** The ms of CPU for them all, and the kB of each. */
async function draw(scenes: readonly unknown[]): Promise<{ cpu: number; sizes: number[] }> {
  const sizes: number[] = [];
  const start = process.cpuUsage();
  for (const scene of scenes) {
    sizes.push((await drawMap(scene)).length / 1000);
    // As on a pool thread, which frees native memory between tasks.
    await breathe();
  }
  const { user, system } = process.cpuUsage(start);
  return { cpu: (user + system) / 1000, sizes };
}

export async function run(): Promise<void> {
  const turns = Array.from({ length: WARM_UP + TURNS }, (_, number) => scenesOf(number));
  await draw(turns.slice(0, WARM_UP).flat());
  const { cpu, sizes } = await draw(turns.slice(WARM_UP).flat());
  const alone = await draw(turns.slice(0, TURNS).map(([first]) => first));
  const mean = sizes.reduce((sum, size) => sum + size, 0) / sizes.length;
  compareBy({ what: "A turn's five maps", value: cpu / TURNS, unit: "ms of CPU" });
  compareBy({ what: "A map of a new board", value: alone.cpu / TURNS, unit: "ms of CPU" });
  console.log(
    `Map pictures: ${(cpu / TURNS).toFixed(1)} ms of CPU for a turn's five, and ${(alone.cpu / TURNS).toFixed(1)} ms ` +
      `for one alone (aim 40); ${mean.toFixed(0)} kB each (aim 300; largest ${Math.max(...sizes).toFixed(0)}). ` +
      `Means of ${TURNS} different boards.`,
  );
}
