import { mean, sum } from "simple-statistics";
import { PRESETS } from "../../games/conquest/options.ts";
import type { Pair, Verdict } from "../../games/conquest/world.ts";
import { type Estimate, meanOf, shareOf } from "../estimate.ts";
import type { StageTally } from "./bout.ts";
import { nameOf, playTrial, TRIALS, type Trial } from "./trials.ts";

const { classic } = PRESETS;

/** Curves stop at the first check: after it, the games that go on are no longer typical. */
const SAMPLE_EVERY = 10;
const SAMPLED_STAGES = Array.from({ length: classic.checkFrom / SAMPLE_EVERY + 1 }, (_, at) => at * SAMPLE_EVERY);

/** What is kept of one game. */
export interface GameRecord {
  side: Verdict["side"];
  end: StageTally;
  /** One for each sampled stage. A game that is over stays as it ended. */
  samples: StageTally[];
  /** Whether the second team dies out when the game is played on. */
  diesOut?: boolean;
}

/** Some games of one trial, by numbers alone, so that it can be sent to another thread. */
export interface Batch {
  trial: number;
  seed: string;
  first: number;
  count: number;
}

/** Game n has the same world in every trial. */
export function playBatch({ trial: place, seed, first, count }: Batch): GameRecord[] {
  const trial = TRIALS[place];
  if (!trial) throw new Error(`There is no trial ${place}`);
  return Array.from({ length: count }, (_, offset) => recordOf(trial, `${seed}/${first + offset}`));
}

function recordOf(trial: Trial, seed: string): GameRecord {
  const { verdict, tallies } = playTrial(trial, seed);
  const end = tallies.reduce((_, later) => later);
  const record = { side: verdict.side, end, samples: SAMPLED_STAGES.map((stage) => tallies[stage] ?? end) };
  if (!trial.playsOn) return record;
  const longer = playTrial(trial, seed, { ...classic, checkFrom: classic.lastStage });
  return { ...record, diesOut: longer.tallies.at(-1)?.living[1] === 0 };
}

export interface CurvePoint {
  stage: number;
  survivors: Pair<number>;
  /** The share of right votes since the point before. Null where no vote mattered. */
  accuracy: Pair<number | null>;
}

export interface Finding {
  name: string;
  teams: Pair<string>;
  report: string | undefined;
  wins: Pair<number>;
  draws: number;
  /** Means, at the end. */
  survivors: Pair<number>;
  estimates: { wins: Pair<Estimate>; survivors: Pair<Estimate>; stages: Estimate; diesOut: Estimate | undefined };
  curve: CurvePoint[];
}

const bySide = <T>(make: (side: 0 | 1) => T): Pair<T> => [make(0), make(1)];

export function findingOf(trial: Trial, records: readonly GameRecord[]): Finding {
  const games = (holds: (record: GameRecord) => unknown): number => records.filter(holds).length;
  const wins = bySide((side) => games((record) => record.side === side));
  const survivors = bySide((side) => meanOf(records.map(({ end }) => end.living[side])));
  return {
    name: nameOf(trial),
    teams: trial.teams,
    report: trial.report,
    wins,
    draws: games(({ side }) => side === null),
    survivors: bySide((side) => survivors[side].value),
    estimates: {
      wins: bySide((side) => shareOf(wins[side], records.length)),
      survivors,
      stages: meanOf(records.map(({ end }) => end.stage)),
      diesOut:
        trial.playsOn &&
        shareOf(
          games(({ diesOut }) => diesOut),
          records.length,
        ),
    },
    curve: curveOf(records),
  };
}

function curveOf(records: readonly GameRecord[]): CurvePoint[] {
  const column = (at: number, figure: "living" | "decisive" | "right", side: 0 | 1): number[] =>
    records.map(({ samples }) => samples[at]?.[figure][side] ?? 0);
  return SAMPLED_STAGES.map((stage, at) => ({
    stage,
    survivors: bySide((side) => mean(column(at, "living", side))),
    accuracy: bySide((side) => {
      const gained = (figure: "decisive" | "right"): number =>
        sum(column(at, figure, side)) - sum(column(at - 1, figure, side));
      return gained("decisive") > 0 ? gained("right") / gained("decisive") : null;
    }),
  }));
}
