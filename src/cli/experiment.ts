import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Command } from "commander";
import { TRIALS } from "../arena/conquest/trials.ts";
import { Complaint } from "../complaint.ts";
import type { Chart } from "../render/chart-data.ts";
import { chartOfFindings, makeFindings } from "./experiment-report.ts";
import { runTrials } from "./experiment-threads.ts";
import { readCount } from "./flags.ts";
import { withProgress } from "./progress.ts";

/** Every game's samples are held until the end. */
const MOST_GAMES = 5000;

interface Flags {
  games: string;
  seed: string;
  json?: boolean;
  chart?: string;
}

export function experimentCommand(): Command {
  return new Command("experiment")
    .description("run The Conquest's five trials, and set them beside the original report")
    .option("--games <count>", "how many games to play in each trial", "200")
    .option("--seed <text>", "the same seed plays the same games", "1")
    .option("--json", "print the result as JSON")
    .option("--chart <file.png>", "also draw survivors and right votes by stage")
    .action(async ({ games: typed, seed, json, chart }: Flags) => {
      const games = readCount("--games", typed, MOST_GAMES);
      if (chart !== undefined && !/\.png$/i.test(chart)) {
        throw new Complaint(`--chart writes a PNG, so its file must end in .png, unlike ${JSON.stringify(chart)}.`);
      }
      const trials = await withProgress(games * TRIALS.length, "games", (advance) =>
        runTrials(games, seed, availableParallelism(), advance),
      );
      // Printed first, so that a chart which cannot be saved loses no result.
      console.log(json ? JSON.stringify({ games, seed, trials }) : makeFindings(games, trials));
      if (chart) await saveChart(chart, chartOfFindings(games, trials));
    });
}

async function saveChart(file: string, chart: Chart): Promise<void> {
  // Loaded here, so that other commands do not wait for the canvas and its fonts.
  const { drawChart } = await import("../render/chart.ts");
  await writeFile(file, await drawChart(chart)).catch((error: Error) => {
    throw new Complaint(`The chart could not be saved: ${error.message}.`);
  });
}
