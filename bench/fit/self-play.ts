// Matches for bench/fit/fit.py to learn from, one a line. Usage, after a build:
// tsx bench/fit/self-play.ts --matches 1000 [--agent expert] [--rules classic] [--seed fit] > matches.jsonl

import { parseArgs } from "node:util";
import { rosters } from "#dist/src/agents/registry.js";
import { describe } from "#dist/src/agents/territory/search/fitted/features.js";
import { playMatch } from "#dist/src/arena/play.js";
import { between, pick, streamFor } from "#dist/src/games/random.js";
import { peaceWith } from "#dist/src/games/territory/diplomacy/diplomacy.js";
import { territory } from "#dist/src/games/territory/game.js";
import { SCORE_A_VP } from "#dist/src/games/territory/rules.js";

const BUDGET = 80;
/** In VP, for a win that cuts the match short. */
const OUTRIGHT_WIN = 4;

const FLAGS = ["matches", "agent", "rules", "seed"];
const { values: flags } = parseArgs({ options: Object.fromEntries(FLAGS.map((flag) => [flag, { type: "string" }])) });
const options = territory.schemas.options.parse({ rules: flags.rules });
const seats = territory.seats(options);
const agent = rosters.territory.agents.find(({ name }) => name === (flags.agent ?? "expert"));

/** Gifts and losses that no player caused show what troops, iron and gold do, and not only who tends to have them. */
function disturb({ troops, iron, halfGold }, random): void {
  for (const [counts, least, step] of [
    [troops, 1, 1],
    [iron, 0, 1],
    [halfGold, 0, 2],
  ]) {
    const place = between(random, 0, counts.length - 1);
    counts[place] = Math.max(least, counts[place] + step * pick(random, [-3, -2, -1, 1, 2, 3]));
  }
}

for (let number = 0; number < Number(flags.matches); number++) {
  const seed = `${flags.seed ?? "fit"}/${number}`;
  const random = streamFor(seed, "disturb");
  const positions = [];
  const { state } = playMatch(
    territory,
    options,
    seed,
    seats.map(() => agent),
    {
      budget: BUDGET,
      onTurn(_, after) {
        if (after.ending) return;
        disturb(after.position, random);
        const views = seats.map((seat) => territory.view(after, seat));
        const atPeace = (one, other) => peaceWith(views[one], seats[other]) !== undefined;
        positions.push(describe(after.board, after.position, after.rules, atPeace));
      },
    },
  );
  const { scores, winners, by } = state.ending;
  const wins = seats.map((seat) => Number(winners.includes(seat)) / winners.length);
  const points = scores.map(
    ({ regions, score }, side) =>
      (regions > 0 ? score / SCORE_A_VP : 0) + (by === "points" ? 0 : OUTRIGHT_WIN * wins[side]),
  );
  console.log(JSON.stringify({ positions, points, wins }));
}
