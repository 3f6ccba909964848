// How fair and how lively the maps are. Usage, after a build:
// tsx bench/fairness.ts --agent scripted --players 2,8 --maps 200 [--matches 5] [--budget 50] [--length 10] [--teams 3v3]

import { parseArgs } from "node:util";
import { rosters } from "#dist/src/agents/registry.js";
import { meanOf } from "#dist/src/arena/estimate.js";
import { playMatch } from "#dist/src/arena/play.js";
import { territoryMeasuresFor } from "#dist/src/arena/territory/measures.js";
import { decimal, percent } from "#dist/src/cli/estimate-text.js";
import { streamFor } from "#dist/src/games/random.js";
import { territory } from "#dist/src/games/territory/game.js";
import { chartsFor } from "#dist/src/games/territory/map/atlas.js";
import { mapFrom } from "#dist/src/games/territory/map/make-map.js";
import { rulesFor } from "#dist/src/games/territory/options.js";
import { FAMILIES, TUNING } from "#dist/src/games/territory/rules.js";
import { openingState } from "#dist/src/games/territory/set-up.js";

const FLAGS = ["agent", "players", "maps", "matches", "budget", "length", "teams", "family"];
const { values: flags } = parseArgs({ options: Object.fromEntries(FLAGS.map((flag) => [flag, { type: "string" }])) });
const [maps, matches = 1, budget, length] = [flags.maps, flags.matches, flags.budget, flags.length].map(
  (text) => text && Number(text),
);
const agent = rosters.territory.agents.find(({ name }) => name === flags.agent);
if (!agent || !flags.players || !(maps >= 2 && matches >= 1)) {
  console.error("Give --agent, --players and 2 or more --maps, which is how many are made from each chart.");
  process.exit(1);
}

const mean = (numbers: number[]): number => meanOf(numbers).value;
const isBetweenPlayers = ({ event }) => event.type === "battle" && event.sides.filter(({ owner }) => owner).length > 1;

function play(options, map, seed: string) {
  const rules = rulesFor(options);
  const outEarly = territoryMeasuresFor(options).find(({ key }) => key === "outEarly");
  let out = 0;
  let first: { turn: number; winner: string } | undefined;
  const { state, turns, winners } = playMatch(territory, options, seed, Array(rules.players).fill(agent), {
    budget,
    opening: openingState(rules, options.fog, map, TUNING),
    onTurn(before, after) {
      out += outEarly.count(before, after);
      const clash = first ? undefined : after.events.find(isBetweenPlayers);
      if (clash) first = { turn: before.position.turn, winner: clash.event.winner };
    },
  });
  return {
    /** By start, as a multiple of a fair share. */
    wins: map.starts.map((colour) => (winners.includes(colour) ? rules.players / winners.length : 0)),
    out: out / rules.players,
    fought: Number(first?.turn <= 3),
    firstWins: Number(winners.includes(first?.winner)),
    dominated: Number(state.ending.by !== "points"),
    turns,
  };
}

/** One map's means. Its matches share its faults, so errors are taken between maps. */
function study(options, chart, seed: string) {
  const map = mapFrom(streamFor(seed, "map"), chart, rulesFor(options), TUNING);
  const played = Array.from({ length: matches }, (_, number) => play(options, map, `${seed}/${number}`));
  const byStart = map.starts.map((_, start) => played.map(({ wins }) => wins[start]));
  // Luck is independent from match to match, so it adds nothing to the product of two matches' departures from fair.
  const covariance = (wins: number[]) =>
    mean(wins.flatMap((one, place) => wins.slice(0, place).map((other) => (one - 1) * (other - 1))));
  const keys = ["out", "fought", "firstWins", "dominated", "turns"];
  return {
    ...Object.fromEntries(keys.map((key) => [key, mean(played.map((match) => match[key]))])),
    wins: byStart.map(mean),
    variance: matches > 1 ? mean(byStart.map(covariance)) : 0,
  };
}

const withError = ({ value, interval: [, high] }, make): string => `${make(value)} ± ${make(high - value)}`;

for (const players of flags.players.split(",").map(Number)) {
  for (const family of flags.family ? [flags.family] : FAMILIES) {
    const options = territory.schemas.options.parse({ players, family, length, teams: flags.teams });
    const charts = chartsFor(family, players).map((chart, index) =>
      Array.from({ length: maps }, (_, number) => study(options, chart, `fairness/${family}/${index}/${number}`)),
    );
    const starts = charts
      .flatMap((studies) => studies[0].wins.map((_, start) => meanOf(studies.map(({ wins }) => wins[start]))))
      .sort((a, b) => b.value - a.value);
    const over = (key: string) => meanOf(charts.flat().map((one) => one[key]));
    const figures = [
      `${players} players, ${family}: ${charts.length} charts, ${maps * matches} matches each`,
      `best start ${withError(starts[0], decimal)}`,
      `worst ${decimal(starts.at(-1).value)}`,
      matches > 1 && `spread ${decimal(Math.sqrt(Math.max(0, over("variance").value)))}`,
      `out early ${withError(over("out"), percent)}`,
      `players fought by turn 3 ${percent(over("fought").value)}`,
      `won by the first such battle's winner ${percent(over("firstWins").value)}`,
      `won outright ${percent(over("dominated").value)}`,
      `${over("turns").value.toFixed(1)} turns`,
    ];
    console.log(figures.filter(Boolean).join("; "));
  }
}
