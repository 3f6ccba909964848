import { sum } from "simple-statistics";
import type { GameTypes, SeatId } from "../games/game.ts";
import type { Conduct } from "./conduct.ts";
import { type Estimate, meanOf, rateOf, shareOf } from "./estimate.ts";

/** Something that a game wants counted in the arena. */
export interface Measure<T extends GameTypes = GameTypes> {
  key: string;
  label: string;
  /** How a match's total is reported: as the share of matches where it is 1, a mean, a mean fraction, or by the turn. */
  kind: "happened" | "count" | "fraction" | "rate";
  /** What one turn adds to the match's total. `states` has each turn so far, as `before` has this one. */
  count(before: T["state"], after: T["state"], states: readonly T["state"][]): number;
}

export interface MatchResult {
  turns: number;
  /** The winners, as places among the seats and among the agents as they were given. */
  seats: number[];
  agents: number[];
  /** By measure. */
  counts: number[];
  /** As in its `Fixture`. */
  entrants: number[];
  group: number;
  /** By seat, as are the two below: how many seats finished ahead of it. */
  places: number[];
  /** In a game that has them. */
  pacts?: Pacts[];
  conduct?: Conduct[];
}

/** A pact is kept by a party that did not break it, whatever the other did. */
export interface Pacts {
  kept: number;
  broken: number;
}

/** A shared win is split. */
export interface Wins {
  wins: number;
  share: Estimate;
}

export interface Tally {
  games: number;
  /** Summed over the games. */
  turns: number;
  /** In the order that the agents were given. */
  results: ({ agent: string } & Wins)[];
  seats: ({ seat: SeatId } & Wins)[];
  figures: (Omit<Measure, "count"> & Estimate)[];
}

interface Headings {
  agents: readonly string[];
  seats: readonly SeatId[];
  measures: readonly Omit<Measure, "count">[];
}

export function tally(outcomes: readonly MatchResult[], { agents, seats, measures }: Headings): Tally {
  const games = outcomes.length;
  const lengths = outcomes.map(({ turns }) => turns);
  const winsOf = (among: "agents" | "seats", place: number): Wins => {
    const wins = sum(outcomes.map(({ [among]: winners }) => (winners.includes(place) ? 1 / winners.length : 0)));
    return { wins, share: shareOf(wins, games) };
  };
  const estimate = (kind: Measure["kind"], index: number): Estimate => {
    const totals = outcomes.map(({ counts }) => counts[index] ?? 0);
    if (kind === "happened") return shareOf(sum(totals), games);
    return kind === "rate" ? rateOf(totals, lengths) : meanOf(totals);
  };
  return {
    games,
    turns: sum(lengths),
    results: agents.map((agent, place) => ({ agent, ...winsOf("agents", place) })),
    seats: seats.map((seat, place) => ({ seat, ...winsOf("seats", place) })),
    figures: [
      { key: "turns", label: "turns a match", kind: "count", ...meanOf(lengths) },
      ...measures.map(({ key, label, kind }, index) => ({ key, label, kind, ...estimate(kind, index) })),
    ],
  };
}
