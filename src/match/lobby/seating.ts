import type { Game, SeatId } from "../../games/game.ts";
import { emptySeat, isOpen, type Match, type Seat } from "../match.ts";
import { ungrown } from "./setup.ts";

export type Seating = Pick<Match, "options" | "seats">;

/** Someone who holds a seat, and the team that they must be on, if any. */
export interface Sitter {
  seat: Seat;
  team: string | undefined;
}

export const sittersOf = ({ seats, options }: Seating, game: Game): Sitter[] =>
  seats.filter((seat) => !isOpen(seat)).map((seat) => ({ seat, team: game.teamOf?.(seat.id, options) }));

/** Each keeps their own seat if they can. Undefined if someone finds none on their team. */
function seatedAt(game: Game, options: unknown, sitters: readonly Sitter[]): Seat[] | undefined {
  const ids = game.seats(options);
  const taken = new Map<SeatId, Seat>();
  const suits = (id: SeatId, { team }: Sitter): boolean => !team || game.teamOf?.(id, options) === team;
  const stays = (sitter: Sitter): boolean => ids.includes(sitter.seat.id) && suits(sitter.seat.id, sitter);
  for (const { seat } of sitters.filter(stays)) taken.set(seat.id, seat);
  for (const mover of sitters.filter((sitter) => !stays(sitter))) {
    const free = ids.find((id) => !taken.has(id) && suits(id, mover));
    if (!free) return undefined;
    taken.set(free, mover.seat);
  }
  return ids.map((id) => ({ ...(taken.get(id) ?? emptySeat(id)), id }));
}

/** The smallest table that the options allow and that seats them all. */
export function seatAll(game: Game, chosen: unknown, sitters: readonly Sitter[]): Seating | undefined {
  for (let options = ungrown(game, chosen); options !== undefined; options = game.widen?.(options)) {
    const seats = seatedAt(game, options, sitters);
    if (seats) return { options, seats };
  }
  return undefined;
}

/** How many seats the options can grow to. */
export function mostSeats(game: Game, options: unknown): number {
  const wider = game.widen?.(options);
  return wider === undefined ? game.seats(options).length : mostSeats(game, wider);
}

export const teamsOf = (game: Game, options: unknown): string[] => [
  ...new Set(game.seats(options).flatMap((id) => game.teamOf?.(id, options) ?? [])),
];
