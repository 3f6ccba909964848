import { Command } from "commander";
import type { Agent } from "../agents/agent.ts";
import { runArena, type Tally } from "../agents/arena.ts";
import { rosters } from "../agents/registry.ts";
import { Complaint } from "../complaint.ts";
import type { Game } from "../games/game.ts";
import { territory } from "../games/territory/game.ts";

const MOST_GAMES = 1_000_000;

interface Flags {
  agents: string[];
  games: string;
  seed: string;
  json?: boolean;
}

export function arenaCommand(): Command {
  const game: Game = territory;
  const known = rosters[game.id]?.agents ?? [];
  return new Command("arena")
    .description("play matches between computer players, with seats rotated")
    .requiredOption("--agents <names...>", `one for each seat, split by commas: ${namesOf(known)}`)
    .requiredOption("--games <count>", "how many matches to play")
    .option("--seed <text>", "the same seed plays the same matches", "1")
    .option("--json", "print the result as JSON")
    .action((flags: Flags) => {
      const options = game.schemas.options.parse({});
      const agents = readAgents(flags.agents.join(), known, game.seats(options).length);
      const tally = runArena(game, options, agents, readGames(flags.games), flags.seed);
      console.log(flags.json ? JSON.stringify(tally) : describe(tally));
    });
}

const namesOf = (agents: readonly Agent[]): string => agents.map(({ name }) => name).join(", ");

function readAgents(text: string, known: readonly Agent[], seats: number): Agent[] {
  const agents = (text.match(/[^\s,]+/g) ?? []).map((typed) => {
    const agent = known.find(({ name }) => name === typed.toLowerCase());
    if (!agent)
      throw new Complaint(`There is no computer player ${JSON.stringify(typed)}: choose from ${namesOf(known)}.`);
    return agent;
  });
  if (agents.length !== seats) {
    throw new Complaint(`--agents needs ${seats} names, one for each seat, and got ${agents.length}.`);
  }
  return agents;
}

function readGames(text: string): number {
  const games = Number(text);
  if (/^\d+$/.test(text.trim()) && games >= 1 && games <= MOST_GAMES) return games;
  throw new Complaint(
    `--games must be a whole number from 1 to ${MOST_GAMES}, in digits alone, not ${JSON.stringify(text)}.`,
  );
}

function describe({ games, turns, results }: Tally): string {
  const width = Math.max(...results.map(({ agent }) => agent.length));
  const rows = results.map(({ agent, wins }) => {
    const share = `${((100 * wins) / games).toFixed(1)}%`;
    return `${agent.padEnd(width)} ${share.padStart(7)}  ${Number(wins.toFixed(2))} won`;
  });
  return [
    `${games} ${games === 1 ? "match" : "matches"}, ${(turns / games).toFixed(1)} turns on average`,
    ...rows,
  ].join("\n");
}
