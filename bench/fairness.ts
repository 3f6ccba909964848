// Usage, after a build: tsx bench/fairness.ts AGENT MAPS MATCHES_A_MAP [BUDGET]

import { rosters } from "#dist/src/agents/registry.js";
import { runArena } from "#dist/src/arena/arena.js";
import { meanOf } from "#dist/src/arena/estimate.js";
import { makeEstimates, percent } from "#dist/src/cli/estimate-text.js";
import { setUp, territory } from "#dist/src/games/territory/game.js";
import { remoteness } from "#dist/src/games/territory/map/fairness.js";
import { waysOf } from "#dist/src/games/territory/map/ways.js";
import { COLOURS, TUNING } from "#dist/src/games/territory/rules.js";

const [name, ...numbers] = process.argv.slice(2);
const [maps = 0, matches = 0, budget] = numbers.map(Number);
const agent = rosters.territory?.agents.find((known) => known.name === name);
if (!agent || !(maps >= 20 && matches >= 2)) {
  console.error("Give a computer player, 20 or more maps, 2 or more matches a map and, if you like, a budget.");
  process.exit(1);
}
const agents = COLOURS.map(() => agent);
const options = territory.schemas.options.parse({});

/** Wins by start on one map, made with nothing discarded. */
function study(seed: string) {
  const opening = setUp(options, seed, { ...TUNING, mostLopsided: Number.POSITIVE_INFINITY });
  const { board, position } = opening;
  const roads = board.flatMap(({ neighbours }, from) => neighbours.filter((to) => from < to).map((to) => [from, to]));
  const { seats } = runArena({ ...territory, setUp: () => opening }, options, agents, matches, seed, { budget });
  const starts = seats
    .map(({ share }, side) => ({
      share: share.value,
      remoteness: remoteness(waysOf(roads), [position.owners.indexOf(side), position.owners.lastIndexOf(side)]),
    }))
    .sort((a, b) => a.remoteness - b.remoteness);
  const [central, , , remote] = starts;
  // Luck alone scatters a share by p(1 - p) / (matches - 1), which is no fault of the map's.
  const squares = starts.map(({ share }) => (share - 0.25) ** 2 - (share * (1 - share)) / (matches - 1));
  return {
    isKept: remote.remoteness - central.remoteness <= TUNING.mostLopsided,
    remote: remote.share,
    central: central.share,
    variance: meanOf(squares).value,
  };
}

const studies = Array.from({ length: maps }, (_, number) => study(`fairness/${number}`));
const root = (variance: number): string => percent(Math.sqrt(Math.max(0, variance)));
const groups = [true, false].map((kept) => {
  const group = studies.filter(({ isKept }) => isKept === kept);
  const row = (label: string, key: "remote" | "central" | "variance", make = percent) => ({
    label: `${group.length} ${kept ? "kept" : "discarded"}: ${label}`,
    estimate: meanOf(group.map((one) => one[key])),
    make,
  });
  return [row("most remote wins", "remote"), row("most central wins", "central"), row("spread", "variance", root)];
});
console.log(makeEstimates(groups));
