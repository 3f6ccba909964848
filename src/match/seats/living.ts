import type { Game } from "../../games/game.ts";
import type { Match, Seat } from "../match.ts";

export function livingSeats(match: Match, game: Game): Seat[] {
  if (match.state === undefined) return match.seats;
  const living = game.living(match.state);
  return match.seats.filter((seat) => living.includes(seat.id));
}

/** Nobody waits for a caretaker, which gives its orders last. */
export const isReady = ({ ready, computer }: Seat): boolean => ready || Boolean(computer?.caretaker);

/** A caretaker plays for its person. */
export const isAway = (seat: Seat): boolean => Boolean(seat.person && seat.computer);

/** No person is left to wait for. */
export const isAbandoned = (match: Match, game: Game): boolean =>
  !match.terms.exhibition && !livingSeats(match, game).some(({ person }) => person);
