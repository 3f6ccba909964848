import type { SeatId } from "../../games/game.ts";
import { type Computer, isOpen, type Match, newComputer } from "../match.ts";

/** Who each computer is to be, by seat. It is given the match as the commit will find it, with every seat filled. */
export type Deal = (match: Match) => ReadonlyMap<SeatId, Computer["character"]>;

/** At the start. */
export function fillOpenSeats(match: Match, deal?: Deal): void {
  for (const seat of match.seats.filter(isOpen)) seat.computer = newComputer({ agent: match.filler });
  const characters = deal?.(match);
  for (const { id, computer } of match.seats) {
    const character = characters?.get(id);
    if (computer && character) computer.character = character;
  }
}
