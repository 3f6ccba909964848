import type { Game, GameTypes, SeatId } from "../games/game.ts";
import type { Holder, Match } from "../match/match.ts";
import type { Contender } from "./ladder.ts";

/** How one contender did in one seat. */
export interface Placing {
  /** Absent for a person who deleted their data in mid-match. */
  who?: Contender;
  /** A seat or a team. Those who left a team are a side of their own. */
  side: string;
  /** Lower is better, and equal is a tie. */
  place: number;
  won: boolean;
}

export const contenderOf = (id: string, { name, program }: Holder): Contender => ({
  kind: program ? "agent" : "person",
  id,
  name,
});

export const teamOf = ({ options }: Match, game: Game, seat: SeatId): string => game.teamOf?.(seat, options) ?? seat;

/** Winners, then those still in by their score, then the fallen. With no winner, those still in are level. */
export function placesIn<T extends GameTypes>(
  game: Game<T>,
  options: T["options"],
  state: T["state"],
): (seat: SeatId) => number {
  const sideOf = (seat: SeatId): string => game.teamOf?.(seat, options) ?? seat;
  const winners = game.winners(state) ?? [];
  const living = game.living(state).map(sideOf);
  const merit = (seat: SeatId): number => {
    if (winners.includes(seat)) return Number.POSITIVE_INFINITY;
    if (!living.includes(sideOf(seat))) return Number.NEGATIVE_INFINITY;
    return winners.length > 0 ? (game.score?.(state, seat) ?? 0) : 0;
  };
  const merits = game.seats(options).map(merit);
  return (seat) => {
    const own = merit(seat);
    return merits.filter((other) => other > own).length;
  };
}

/** Everyone who began the match, if it is rated. Substitutes and caretakers inherit a position, so they have none. */
export function placingsOf(match: Match, game: Game): Placing[] {
  if (match.phase !== "finished" || match.unrated) return [];
  const place = placesIn(game, match.options, match.state);
  const winners = game.winners(match.state) ?? [];
  const placing = (seat: SeatId, left: boolean): Placing =>
    left
      ? { side: `left/${teamOf(match, game, seat)}`, place: match.seats.length, won: false }
      : { side: teamOf(match, game, seat), place: place(seat), won: winners.includes(seat) };
  return [
    ...Object.entries(match.holders).flatMap(([id, holder]) =>
      holder.substitute ? [] : { who: contenderOf(id, holder), ...placing(holder.seat, Boolean(holder.left)) },
    ),
    ...match.seats.flatMap(({ id, computer, forgotten }): Placing[] => {
      if (forgotten) return [placing(id, true)];
      if (!computer || computer.caretaker) return [];
      const name = computer.model ?? computer.agent;
      return [{ who: { kind: computer.model ? "model" : "computer", id: name, name }, ...placing(id, false) }];
    }),
  ];
}
