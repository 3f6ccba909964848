import type { Agent } from "../agents/agent.ts";
import type { Game, GameTypes } from "../games/game.ts";
import { blankConduct, type Conduct } from "./conduct.ts";
import type { Sitter } from "./loop/table.ts";
import { type Conditions, type Handicap, playMatch, type Talk } from "./play.ts";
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
  /** Both as in `Conditions`. */
  live?: boolean;
  rounds?: number;
  /** For the first of the agents. */
  handicap?: Handicap<T>;
  measures?: readonly Measure<T>[];
  /** The name whose rating is fixed. */
  anchor?: string;
}

export interface Contest<T extends GameTypes = GameTypes, P extends Sitter = Agent<T>> extends Terms<T> {
  game: Game<T>;
  options: T["options"];
  agents: readonly P[];
  seed: string;
}

/** All that happened in one match. */
export interface Transcript<T extends GameTypes = GameTypes> {
  seed: string;
  /** What set up the opening, if `seed` did not. */
  openingSeed?: string;
  /** In seat order. */
  agents: string[];
  /** Which of those names are outside programs. */
  programs?: string[];
  opening: T["state"];
  /** `before` holds the turn's drafts. */
  turns: { before: T["state"]; after: T["state"]; talk: Talk<T> }[];
}

/** Plays the match that the schedule gives this number, between agents in this process. */
export function playNumbered<T extends GameTypes>(
  contest: Contest<T>,
  number: number,
  keep?: (transcript: Transcript<T>) => void,
): MatchResult {
  const { game, options, seed, seated, conditions, conduct, result } = numberedMatch(contest, number, keep);
  playMatch(game, options, seed, seated, conditions, conduct);
  return result();
}

/** That match before it is played, for either driver. */
export interface NumberedMatch<P, T extends GameTypes = GameTypes> {
  number: number;
  game: Game<T>;
  options: T["options"];
  seed: string;
  /** Both in seat order. */
  seated: P[];
  conduct: Conduct[];
  conditions: Conditions<T>;
  /** Once it is over. */
  result(): MatchResult;
}

export function numberedMatch<T extends GameTypes, P extends Sitter>(
  contest: Contest<T, P>,
  number: number,
  keep?: (transcript: Transcript<T>) => void,
): NumberedMatch<P, T> {
  const { game, options, agents, budget, live, rounds, handicap } = contest;
  const fixture = fixtureOf(contest, number);
  const { seed, openingSeed, entrants } = fixture;
  const seated = entrants.flatMap((entrant) => agents.slice(entrant, entrant + 1));
  const opening = game.setUp(options, openingSeed ?? seed);
  const card = scorecard(contest, fixture);
  const played: Transcript<T>["turns"] = [];
  const conduct = seated.map(blankConduct);
  const conditions: Conditions<T> = {
    budget,
    opening,
    live,
    rounds,
    handicap: handicap && { ...handicap, seat: game.seats(options)[entrants.indexOf(0)] ?? "" },
    onTurn(before, after, talk) {
      card.onTurn(before, after);
      if (keep) played.push({ before, after, talk });
    },
  };
  function result(): MatchResult {
    const programs = seated.flatMap(({ name, command }) => (command === undefined ? [] : name));
    keep?.({ seed, openingSeed, agents: seated.map(({ name }) => name), programs, opening, turns: played });
    return card.result(conduct);
  }
  return { number, game, options, seed, seated, conduct, conditions, result };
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
