import type { Change } from "../change.ts";
import type { Seat } from "../match.ts";
import { isAway } from "../seats/absence.ts";
import { livingSeats } from "../views.ts";
import { type Motion, seatToReplace } from "./motions.ts";

/**
 * More time takes a majority of those who are here. What cannot be undone takes everyone who may yet return, so that
 * nobody can wait for a rival's holiday and then end the match.
 */
export function passes({ match, game }: Change, motion: Motion): boolean {
  const held = livingSeats(match, game).filter(({ person }) => person);
  const isFor = (seat: Seat): boolean => motion in seat.votes;
  if (motion === "extend" || motion === "pause" || motion === "resume") {
    const present = held.filter((seat) => !isAway(seat));
    return 2 * present.filter(isFor).length > present.length;
  }
  const target = seatToReplace(motion);
  const voters = held.filter((seat) => !seat.offered && seat.id !== target);
  return voters.length >= (target === undefined ? 1 : 2) && voters.every(isFor);
}
