import { sampleScene } from "../test/render/scenes.ts";
import { fromBuild } from "./build.ts";
import { compareBy } from "./figures.ts";

const { drawMap } = await fromBuild("render/territory/picture");

const PICTURES = 100;
const WARM_UP = 20;

/** Every picture is of a different board, four seats' views to each one of the channel's. */
export async function run(): Promise<void> {
  const scenes = Array.from({ length: WARM_UP + PICTURES }, (_, index) =>
    sampleScene(`bench ${index}`, index % 5 === 0 ? "channel" : "seat"),
  );
  for (const scene of scenes.slice(0, WARM_UP)) await drawMap(scene);
  const sizes: number[] = [];
  const start = process.cpuUsage();
  for (const scene of scenes.slice(WARM_UP)) sizes.push((await drawMap(scene)).length / 1000);
  const { user, system } = process.cpuUsage(start);
  const cpu = (user + system) / 1000 / PICTURES;
  const mean = sizes.reduce((sum, size) => sum + size, 0) / PICTURES;
  compareBy({ what: "A map of a new board", value: cpu, unit: "ms of CPU" });
  console.log(
    `Map picture: ${cpu.toFixed(1)} ms of CPU (aim 40) and ${mean.toFixed(0)} kB (aim 300; largest ` +
      `${Math.max(...sizes).toFixed(0)}), the mean of ${PICTURES} different boards`,
  );
}
