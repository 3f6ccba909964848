import type { MatchResult } from "../match-result.ts";
import type { Meeting } from "./fit.ts";

export type Finish = Pick<MatchResult, "entrants" | "places" | "group">;

/** Who played whom. */
export interface LineUp {
  /** By entrant: its player. Entrants of one name are one player. */
  players: readonly number[];
  /** By seat: its team, or its own name. */
  sides: readonly string[];
}

/** A side of one match. */
export interface Side {
  /** By seat, so a player may come twice. */
  members: number[];
  place: number;
}

export const sidesIn = ({ entrants, places }: Finish, { players, sides }: LineUp): Side[] =>
  [...new Set(sides)].map((side) => {
    const seats = [...sides.keys()].filter((seat) => sides[seat] === side);
    return {
      members: seats.flatMap((seat) => players[entrants[seat] ?? -1] ?? []),
      place: Math.min(...seats.map((seat) => places[seat] ?? 0)),
    };
  });

export const pairsOf = <T>(items: readonly T[]): [T, T][] =>
  items.flatMap((one, place) => items.slice(place + 1).map((other): [T, T] => [one, other]));

/** 1 if the first finished ahead, and a half for a tie. */
export const scoreOf = (one: Side, other: Side): number => (1 + Math.sign(other.place - one.place)) / 2;

/**
 * One match as a meeting of each pair of its sides, whose strength is the mean of their members'. A finishing order
 * tells less than as many separate duels would: among equals, exactly 3 / (sides + 1) as much.
 */
export function meetingsIn(finish: Finish, lineUp: LineUp): Meeting[] {
  const sides = sidesIn(finish, lineUp);
  const times = 3 / (sides.length + 1);
  return pairsOf(sides).flatMap(([one, other]) => {
    const shareIn = ({ members }: Side, player: number): number =>
      members.filter((member) => member === player).length / members.length;
    const weights = [...new Set([...one.members, ...other.members])]
      .sort((a, b) => a - b)
      .map((player) => [player, shareIn(one, player) - shareIn(other, player)] as const)
      .filter(([, weight]) => weight !== 0);
    return weights.length > 0 ? { weights, times, ahead: times * scoreOf(one, other) } : [];
  });
}

/** Meetings of the same two sides become one, so that a fit costs no more for a long run. */
export function meetingsOf(finishes: readonly Finish[], lineUp: LineUp): Meeting[] {
  const merged = new Map<string, Meeting>();
  for (const finish of finishes) {
    for (const { weights, times, ahead } of meetingsIn(finish, lineUp)) {
      const key = weights.join();
      const known = merged.get(key) ?? { times: 0, ahead: 0 };
      merged.set(key, { weights, times: known.times + times, ahead: known.ahead + ahead });
    }
  }
  return [...merged.values()];
}
