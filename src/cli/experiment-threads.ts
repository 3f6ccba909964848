import { createRequire } from "node:module";
import { Piscina } from "piscina";
import { type Batch, type Finding, findingOf, type GameRecord, playBatch } from "../arena/conquest/findings.ts";
import { TRIALS } from "../arena/conquest/trials.ts";

const GAMES_A_BATCH = 4;

/** Every trial's findings. Games are seeded by number and summed in order, so `threads` changes no result. */
export async function runTrials(
  games: number,
  seed: string,
  threads: number,
  advance: (games: number) => void,
): Promise<Finding[]> {
  const firsts = Array.from({ length: Math.ceil(games / GAMES_A_BATCH) }, (_, batch) => batch * GAMES_A_BATCH);
  const used = Math.min(threads, firsts.length * TRIALS.length);
  const pool = new Piscina<Batch, GameRecord[]>({
    filename: createRequire(import.meta.url).resolve("#dist/src/arena/conquest/findings.js"),
    name: playBatch.name,
    minThreads: used,
    maxThreads: used,
  });
  const play = async (trial: number, first: number): Promise<GameRecord[]> => {
    const records = await pool.run({ trial, seed, first, count: Math.min(GAMES_A_BATCH, games - first) });
    advance(records.length);
    return records;
  };
  try {
    // The trials take turns, since some have longer games, which would mislead the bar's estimate.
    const rounds = await Promise.all(firsts.map((first) => Promise.all(TRIALS.map((_, trial) => play(trial, first)))));
    return TRIALS.map((trial, place) =>
      findingOf(
        trial,
        rounds.flatMap((round) => round[place] ?? []),
      ),
    );
  } finally {
    await pool.destroy();
  }
}
