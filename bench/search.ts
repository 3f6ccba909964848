import type { SeatView } from "../src/games/territory/views/view.ts";
import { fromBuild } from "./build.ts";
import { compareBy } from "./figures.ts";

const { scriptedPlayer } = await fromBuild("agents/territory/scripted");
const { FULL_BUDGET, planTurn } = await fromBuild("agents/territory/search/plan");
const { playMatch } = await fromBuild("arena/play", "agents/play");
const { streamFor } = await fromBuild("games/random");
const { territory } = await fromBuild("games/territory/game");

const VIEWS = 40;
const WARM_UP_VIEWS = 3;

/** One decision at the full budget, on views from every stage of a match. */
export function run(): void {
  const options = territory.schemas.options.parse({});
  const agents = territory.seats(options).map(() => scriptedPlayer);
  const views: SeatView[] = [];
  for (let match = 0; views.length < VIEWS; match++) {
    playMatch(territory, options, `bench/${match}`, agents, {
      onTurn(state) {
        const living = territory.living(state);
        const seat = living[views.length % living.length];
        if (seat && views.length < VIEWS) views.push(territory.view(state, seat));
      },
    });
  }
  const random = streamFor("bench", "search");
  const time = (view: SeatView): number => {
    const before = process.cpuUsage();
    planTurn(view, random, { budget: FULL_BUDGET });
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
  views.slice(0, WARM_UP_VIEWS).map(time);
  const times = views.map(time);
  const mean = Math.round(times.reduce((sum, ms) => sum + ms) / times.length);
  compareBy({ what: "A decision of `search`", value: mean, unit: "ms of CPU" });
  console.log(
    `search, ${FULL_BUDGET.toLocaleString("en")} simulations: ${mean} ms of CPU a turn, ${Math.round(Math.max(...times))} at most (target 200)`,
  );
}
