import type { Agent } from "../agents/agent.ts";
import type { Game, GameTypes } from "../games/game.ts";
import { keyFor } from "../games/random.ts";
import { type Handicap, playMatch, type Talk } from "./play.ts";
import { type MatchResult, type Measure, type Tally, tally } from "./tally.ts";

export interface Terms<T extends GameTypes> {
  /** Simulations a decision, for the players that search. */
  budget?: number;
  /** Every match starts from the opening that this seed sets up, and not from one of its own. */
  map?: string;
  /** As in `Conditions`. */
  live?: boolean;
  /** For the first of the agents. */
  handicap?: Handicap<T>;
  measures?: readonly Measure<T>[];
}

export interface Contest<T extends GameTypes = GameTypes> extends Terms<T> {
  game: Game<T>;
  options: T["options"];
  agents: readonly Agent<T>[];
  seed: string;
}

/** All that happened in one match. */
export interface Transcript<T extends GameTypes = GameTypes> {
  seed: string;
  /** In seat order. */
  agents: string[];
  opening: T["state"];
  /** `before` holds the turn's drafts. */
  turns: { before: T["state"]; after: T["state"]; talk: Talk<T> }[];
}

/** A match depends only on the contest and its number, so any thread may play it. Agents move one seat on each time. */
export function playNumbered<T extends GameTypes>(
  contest: Contest<T>,
  number: number,
  keep?: (transcript: Transcript<T>) => void,
): MatchResult {
  const { game, options, agents, budget, map, live, handicap, measures = [] } = contest;
  const cut = agents.length - (number % agents.length);
  const seated = [...agents.slice(cut), ...agents.slice(0, cut)];
  let counts = measures.map(() => 0);
  const seed = keyFor(contest.seed, `arena/${number}`);
  const opening = game.setUp(options, map ?? seed);
  const states: T["state"][] = [];
  const played: Transcript<T>["turns"] = [];
  const { turns, winners } = playMatch(game, options, seed, seated, {
    budget,
    opening,
    live,
    handicap: handicap && { ...handicap, seat: game.seats(options)[number % agents.length] ?? "" },
    onTurn(before, after, talk) {
      states.push(before);
      if (keep) played.push({ before, after, talk });
      counts = measures.map((measure, index) => (counts[index] ?? 0) + measure.count(before, after, states));
    },
  });
  keep?.({ seed, agents: seated.map(({ name }) => name), opening, turns: played });
  const seats = winners.map((winner) => game.seats(options).indexOf(winner));
  return { turns, seats, agents: seats.map((seat) => (seat + cut) % agents.length), counts };
}

export const tallyOf = <T extends GameTypes>(contest: Contest<T>, outcomes: readonly MatchResult[]): Tally =>
  tally(outcomes, {
    agents: contest.agents.map(({ name }) => name),
    seats: contest.game.seats(contest.options),
    measures: contest.measures ?? [],
  });

/** Plays `games` matches on this thread. */
export function runArena<T extends GameTypes>(
  game: Game<T>,
  options: T["options"],
  agents: readonly Agent<T>[],
  games: number,
  seed: string,
  terms: Terms<T> = {},
): Tally {
  const contest = { game, options, agents, seed, ...terms };
  const outcomes = Array.from({ length: games }, (_, number) => playNumbered(contest, number));
  return tallyOf(contest, outcomes);
}
