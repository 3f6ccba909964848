import type { Conduct } from "./conduct.ts";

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
