import { ok, type Result } from "../games/result.ts";
import { isAway } from "./absence.ts";
import type { Change } from "./change.ts";
import { voteLife } from "./limits.ts";
import type { Seat } from "./match.ts";
import { type Motion, openMotions, seatToReplace, votable } from "./motions.ts";
import { carryOut } from "./rulings.ts";
import { livingSeats } from "./views.ts";

export function vote({ match, now }: Change, seat: Seat, motion: Motion, yes: boolean): Result<void> {
  if (!yes) {
    delete seat.votes[motion];
    return ok(undefined);
  }
  const open = votable(match, motion);
  if (open.ok) seat.votes[motion] = now + voteLife(match.terms.turnMs);
  return open;
}

/**
 * More time takes a majority of those who are here. What cannot be undone takes everyone who may yet return, so that
 * nobody can wait for a rival's holiday and then end the match.
 */
function passes(held: readonly Seat[], motion: Motion): boolean {
  const isFor = (seat: Seat): boolean => motion in seat.votes;
  if (motion === "extend" || motion === "pause" || motion === "resume") {
    const present = held.filter((seat) => !isAway(seat));
    return 2 * present.filter(isFor).length > present.length;
  }
  const target = seatToReplace(motion);
  const voters = held.filter((seat) => !seat.offered && seat.id !== target);
  return voters.length >= (target === undefined ? 1 : 2) && voters.every(isFor);
}

/** After any event, since a vote can also pass by someone's leaving. */
export function countVotes(change: Change): void {
  const { match, game } = change;
  while (match.seats.some(({ votes }) => Object.keys(votes).length > 0)) {
    const held = livingSeats(match, game).filter(({ person }) => person);
    const passed = openMotions(match).find((motion) => passes(held, motion));
    if (!passed) return;
    if (passed === "extend" || passed === "pause") match.granted[passed]++;
    carryOut(change, passed);
  }
}
