import { refuse } from "../../games/result.ts";
import type { Change } from "../change.ts";
import type { Seat } from "../match.ts";
import { isAway, livingSeats } from "../seats/living.ts";
import { type Motion, seatToReplace } from "./motions.ts";

export const VOTES_TO_REPLACE = 2;

export const TOO_FEW_VOTERS = refuse(
  "You have a stake in this match, so you can only propose that, and too few players are left for it to pass. Ask a moderator who has not played in it.",
);

const takesMajority = (motion: Motion): boolean => motion === "extend" || motion === "pause" || motion === "resume";

/**
 * More time is for those who are here, as anyone who votes for it is. What cannot be undone is for everyone who may yet
 * return, so that nobody can wait for a rival's holiday and then end the match.
 */
function votersOn({ match, game }: Change, motion: Motion): Seat[] {
  const held = livingSeats(match, game).filter(({ person }) => person);
  return takesMajority(motion)
    ? held.filter((seat) => !isAway(seat) || motion in seat.votes)
    : held.filter((seat) => !seat.offered && seat.id !== seatToReplace(motion));
}

export const couldPass = (change: Change, motion: Motion): boolean =>
  seatToReplace(motion) === undefined || votersOn(change, motion).length >= VOTES_TO_REPLACE;

export function passes(change: Change, motion: Motion): boolean {
  const voters = votersOn(change, motion);
  const ayes = voters.filter(({ votes }) => motion in votes).length;
  if (takesMajority(motion)) return 2 * ayes > voters.length;
  return ayes > 0 && ayes === voters.length && couldPass(change, motion);
}
