import { availableParallelism } from "node:os";
import { Command } from "commander";
import { rosterOf } from "../agents/registry.ts";
import { hasOutsiders } from "../arena/batch.ts";
import { handicapsOf } from "../arena/measures.ts";
import { Complaint } from "../complaint.ts";
import { GAMES, gameNamed } from "../games/registry.ts";
import { type EntrantFlags, readModels, readPace, withEntrantFlags } from "./arena-entrants.ts";
import { readTable, type TableFlags, withTableFlags } from "./arena-table.ts";
import { readChoice, readCount } from "./flags.ts";
import { runAndReport, withResultFlags } from "./results/run.ts";

const MOST_GAMES = 1_000_000;
const MOST_BUDGET = 1_000_000;
const MOST_THREADS = 256;

interface Flags extends TableFlags, EntrantFlags {
  games: string;
  seed: string;
  budget?: string;
  map?: string;
  press?: string;
  forbid?: string;
  save?: string;
  threads?: string;
}

export function arenaCommand(): Command {
  const { fullBudget } = rosterOf(GAMES[0].id);
  const command: Command = withEntrantFlags(withTableFlags(new Command("arena")))
    .description("play matches between built-in players, your programs and language models, with seats rotated")
    .requiredOption("--games <count>", "how many matches to play")
    .option("--seed <text>", "the same seed plays the same matches", "1")
    .option("--budget <count>", `simulations a decision for players that search, or a share of ${fullBudget}: 10%`)
    .option("--map <seed>", "play every match on the one map that this seed makes")
    .option(
      "--press <kind>",
      "live: letters arrive at once; turn: with the next turn (default: live in a campaign, or with a program or model)",
    )
    .option("--forbid <kind>", `the first agent does without one of: ${kindsOf(GAMES[0].id).join(", ")}`)
    .option("--save <folder>", "write a replay file of each match there")
    .option("--threads <count>", "how many matches to play at once (default: one for each core)")
    .action(async (flags: Flags) => {
      const table = readTable(flags);
      const games = readCount("--games", flags.games, MOST_GAMES);
      const budget = flags.budget === undefined ? undefined : readBudget(flags.budget, fullBudget);
      const threads =
        flags.threads === undefined ? availableParallelism() : readCount("--threads", flags.threads, MOST_THREADS);
      const isCampaign = "rules" in table.options && table.options.rules === "campaign";
      const usual = isCampaign || hasOutsiders(table) ? "live" : "turn";
      const live = (readChoice("--press", flags.press, ["live", "turn"]) ?? usual) === "live";
      if (flags.forbid && kindsOf(table.game).length === 0) throw new Complaint("--forbid is for Territory.");
      const forbid = readChoice("--forbid", flags.forbid, kindsOf(table.game));
      if (flags.map !== undefined && gameNamed(table.game).secrets && hasOutsiders(table))
        throw new Complaint(
          "--map would deal the same hidden rules in every match, for a program to learn. Leave it out.",
        );
      const entry = {
        ...table,
        ...readPace(flags),
        live,
        forbid,
        seed: flags.seed,
        budget,
        map: flags.map,
        save: flags.save,
      };
      await runAndReport(entry, games, threads, command, await readModels(flags, entry));
    });
  return withResultFlags(command);
}

const kindsOf = (game: string): string[] => handicapsOf(game).map(({ kind }) => kind);

function readBudget(text: string, full: number): number {
  if (!text.includes("%")) return readCount("--budget", text, MOST_BUDGET);
  const budget = Math.round((full * Number(/^\s*([\d.]+)\s*%\s*$/.exec(text)?.[1])) / 100);
  if (budget >= 1 && budget <= MOST_BUDGET) return budget;
  throw new Complaint(
    `--budget ${JSON.stringify(text)} must be a share of ${full}, such as 10% or 0.5%, that comes to 1 to ${MOST_BUDGET}.`,
  );
}
