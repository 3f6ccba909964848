import type { SeatId } from "../../games/game.ts";
import { type Computer, isOpen, type Match, newComputer, peopleOf } from "../match.ts";

/** Who each computer is to be, by seat. It is given the match as the commit will find it, with every seat filled. */
export type Deal = (match: Match) => ReadonlyMap<SeatId, Computer["character"]>;

/** The agent that fills open seats. In a lobby it may follow who is seated, and the start settles it. */
export function fillerOf(match: Match): string {
  if (!match.terms.suited || match.phase !== "lobby") return match.filler;
  const suggested = peopleOf(match).flatMap(({ program, suits }) => (!program && suits?.[match.game]) || []);
  return suggested.toSorted((a, b) => a.rank - b.rank)[0]?.level ?? match.filler;
}

/** At the start. */
export function fillOpenSeats(match: Match, deal?: Deal): void {
  match.filler = fillerOf(match);
  for (const person of peopleOf(match)) delete person.suits;
  for (const seat of match.seats.filter(isOpen))
    seat.computer = newComputer({ agent: match.terms.levels?.[seat.id] ?? match.filler });
  const characters = deal?.(match);
  for (const { id, computer } of match.seats) {
    const character = characters?.get(id);
    if (computer && character) computer.character = character;
  }
}
