// How often a league's seating has two entrants meet again. Usage: tsx bench/pairing.ts

import { league, repeatsIn } from "../test/community/meetings.ts";

const LEAGUES = 20;
const CASES = [
  [22, 4, 3],
  [22, 4, 5],
  [22, 4, 6],
  [16, 4, 5],
  [20, 4, 5],
  [12, 4, 3],
  [100, 4, 12],
];

for (const [count, size, rounds] of CASES) {
  const repeats = Array.from({ length: LEAGUES }, (_, seed) =>
    repeatsIn(league(count, size, rounds, `${seed}`).played),
  );
  const mean = repeats.reduce((sum, value) => sum + value) / LEAGUES;
  console.log(
    `${count} at tables of ${size}, ${rounds} rounds: mean ${mean.toFixed(1)}, ${Math.min(...repeats)} to ${Math.max(...repeats)}`,
  );
}
