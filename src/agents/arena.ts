import type { Game, GameTypes } from "../games/game.ts";
import { keyFor } from "../games/random.ts";
import type { Agent } from "./agent.ts";
import { playMatch } from "./play.ts";

export interface Tally {
  games: number;
  /** Summed over the games. */
  turns: number;
  /** In the order that the agents were given. A shared win is split. */
  results: { agent: string; wins: number }[];
}

/** Plays `games` matches, each on a seed of its own, with every agent moving one seat on each time. */
export function runArena<T extends GameTypes>(
  game: Game<T>,
  options: T["options"],
  agents: readonly Agent<T>[],
  games: number,
  seed: string,
): Tally {
  const seats = game.seats(options);
  const entrants = agents.map((agent) => ({ agent, wins: 0 }));
  let turns = 0;
  for (let number = 0; number < games; number++) {
    const cut = entrants.length - (number % entrants.length);
    const seated = [...entrants.slice(cut), ...entrants.slice(0, cut)];
    const players = seated.map(({ agent }) => agent);
    const played = playMatch(game, options, keyFor(seed, `arena/${number}`), players);
    turns += played.turns;
    for (const winner of played.winners) {
      const entrant = seated[seats.indexOf(winner)];
      if (entrant) entrant.wins += 1 / played.winners.length;
    }
  }
  return { games, turns, results: entrants.map(({ agent, wins }) => ({ agent: agent.name, wins })) };
}
