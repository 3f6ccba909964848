import { sum } from "simple-statistics";
import type { GameTypes, SeatId } from "../games/game.ts";
import { clustering, type Estimate, rateOf, shareOf } from "./estimate.ts";
import type { MatchResult } from "./match-result.ts";
import { notesOf, warningsOf } from "./rating/cautions.ts";
import { ANCHOR_RATING } from "./rating/rating.ts";
import { conductOf, playedBy, type Standing, standingsOf, winsAmong } from "./rating/standings.ts";

/** Something that a game wants counted in the arena. */
export interface Measure<T extends GameTypes = GameTypes> {
  key: string;
  label: string;
  /** How a match's total is reported: as the share of matches where it is 1, a mean, a mean fraction, or by the turn. */
  kind: "happened" | "count" | "fraction" | "rate";
  /** What one turn adds to the match's total. `states` has each turn so far, as `before` has this one. */
  count(before: T["state"], after: T["state"], states: readonly T["state"][]): number;
}

export type { MatchResult };

/** A shared win is split. */
export interface Wins {
  wins: number;
  share: Estimate;
}

export interface Tally {
  games: number;
  /** Summed over the games. */
  turns: number;
  /** In the order that the agents were given. A share is of the matches that it played. */
  results: ({ agent: string; matches: number; timeouts: number; refused: number } & Wins)[];
  seats: ({ seat: SeatId } & Wins)[];
  figures: (Omit<Measure, "count"> & Estimate)[];
  /** The name whose rating is fixed. */
  anchor: { agent: string; rating: number };
  entrants: Standing[];
  /** Who lost decisions, or had them taken by another. */
  warnings: string[];
  /** Which ratings the matches leave open. */
  notes: string[];
}

interface Headings {
  agents: readonly string[];
  seats: readonly SeatId[];
  /** By seat: its team, or its own name. */
  sides: readonly string[];
  measures: readonly Omit<Measure, "count">[];
  anchor: string;
}

function figuresOf(outcomes: readonly MatchResult[], measures: Headings["measures"]): Tally["figures"] {
  const lengths = outcomes.map(({ turns }) => turns);
  const groups = outcomes.map(({ group }) => group);
  const estimate = (kind: Measure["kind"], totals: number[]): Estimate => {
    const spans = kind === "rate" ? lengths : totals.map(() => 1);
    const clustered = clustering(groups, totals, spans);
    return kind === "happened" ? shareOf(sum(totals), totals.length, clustered) : rateOf(totals, spans, clustered);
  };
  const totalsOf = (index: number): number[] => outcomes.map(({ counts }) => counts[index] ?? 0);
  return [
    { key: "turns", label: "turns a match", kind: "count", ...estimate("count", lengths) },
    ...measures.map(({ key, label, kind }, index) => ({ key, label, kind, ...estimate(kind, totalsOf(index)) })),
  ];
}

export function tally(outcomes: readonly MatchResult[], headings: Headings): Tally {
  const { agents, seats, sides, measures, anchor } = headings;
  const entrants = standingsOf(outcomes, headings);
  const teams = [...new Set(sides)].map((side) => agents.filter((_, seat) => sides[seat] === side));
  return {
    games: outcomes.length,
    turns: sum(outcomes.map(({ turns }) => turns)),
    results: agents.map((agent, place) => {
      const holds = (entrant: number): boolean => entrant === place;
      const { lost, refused } = conductOf(outcomes, holds);
      const played = playedBy(outcomes, holds);
      const wins = winsAmong(played, (outcome) => outcome.agents, holds);
      return { agent, matches: played.length, ...wins, timeouts: lost, refused };
    }),
    seats: seats.map((seat, place) => ({
      seat,
      ...winsAmong(
        outcomes,
        (outcome) => outcome.seats,
        (winner) => winner === place,
      ),
    })),
    figures: figuresOf(outcomes, measures),
    anchor: { agent: anchor, rating: ANCHOR_RATING },
    entrants,
    warnings: warningsOf(entrants),
    notes: notesOf(entrants, agents.length === seats.length ? teams : []),
  };
}

/** The one part of a result that the seed does not decide. */
export type Timing = { agent: string; millisecondsPerDecision: number }[];

export const timingOf = (outcomes: readonly MatchResult[], agents: readonly string[]): Timing =>
  [...new Set(agents)].flatMap((agent) => {
    const { milliseconds, decisions } = conductOf(outcomes, (entrant) => agents[entrant] === agent);
    return decisions > 0 ? { agent, millisecondsPerDecision: Number((milliseconds / decisions).toPrecision(3)) } : [];
  });
