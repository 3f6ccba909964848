import { pairRound } from "../../src/community/league/pairing.ts";
import { streamFor } from "../../src/games/random.ts";

export function league(count, size, rounds, seed) {
  const players = Array.from({ length: count }, (_, at) => 100 + at);
  const played = [];
  for (let round = 0; round < rounds; round++)
    played.push(pairRound(players, size, played, rounds - round, streamFor(seed, `${round}`)));
  return { players, played };
}

/** Meetings of a pair that had met before. */
export function repeatsIn(played) {
  const pairs = played
    .flat()
    .flatMap((table) => table.flatMap((a) => table.flatMap((b) => (a < b ? `${a} ${b}` : []))));
  return pairs.length - new Set(pairs).size;
}
