import type { Agent } from "../agents/agent.ts";
import type { Game, GameTypes } from "../games/game.ts";
import { type Handicap, playMatch, type Talk } from "./play.ts";
import { anchorAmong } from "./rating/anchor.ts";
import { fixtureOf, sidesOf } from "./schedule/fixture.ts";
import { scorecard } from "./scorecard.ts";
import { type MatchResult, type Measure, type Tally, tally } from "./tally.ts";

export interface Terms<T extends GameTypes> {
  /** Simulations a decision, for the players that search. */
  budget?: number;
  /** Both as in `Field`. */
  map?: string;
  sharedMaps?: boolean;
  /** As in `Conditions`. */
  live?: boolean;
  /** For the first of the agents. */
  handicap?: Handicap<T>;
  measures?: readonly Measure<T>[];
  /** The name whose rating is fixed. */
  anchor?: string;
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
  /** What set up the opening, if `seed` did not. */
  openingSeed?: string;
  /** In seat order. */
  agents: string[];
  opening: T["state"];
  /** `before` holds the turn's drafts. */
  turns: { before: T["state"]; after: T["state"]; talk: Talk<T> }[];
}

/** Plays the match that the schedule gives this number. */
export function playNumbered<T extends GameTypes>(
  contest: Contest<T>,
  number: number,
  keep?: (transcript: Transcript<T>) => void,
): MatchResult {
  const { game, options, agents, budget, live, handicap } = contest;
  const fixture = fixtureOf(contest, number);
  const { seed, openingSeed, entrants } = fixture;
  const seated = entrants.flatMap((entrant) => agents[entrant] ?? []);
  const opening = game.setUp(options, openingSeed ?? seed);
  const card = scorecard(contest, fixture);
  const played: Transcript<T>["turns"] = [];
  playMatch(game, options, seed, seated, {
    budget,
    opening,
    live,
    handicap: handicap && { ...handicap, seat: game.seats(options)[entrants.indexOf(0)] ?? "" },
    onTurn(before, after, talk) {
      card.onTurn(before, after);
      if (keep) played.push({ before, after, talk });
    },
  });
  keep?.({ seed, openingSeed, agents: seated.map(({ name }) => name), opening, turns: played });
  return card.result();
}

export function tallyOf<T extends GameTypes>(
  contest: Omit<Contest<T>, "agents"> & { agents: readonly { name: string }[] },
  outcomes: readonly MatchResult[],
): Tally {
  const agents = contest.agents.map(({ name }) => name);
  return tally(outcomes, {
    agents,
    sides: sidesOf(contest),
    anchor: contest.anchor ?? anchorAmong(contest.game.id, agents),
    seats: contest.game.seats(contest.options),
    measures: contest.measures ?? [],
  });
}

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
