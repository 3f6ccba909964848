import { type Change, tellPlayers } from "../change.ts";
import { livingSeats } from "../seats/living.ts";
import { passes } from "./majority.ts";
import { type Motion, motionSchema, openMotions, PLAYERS_MOTIONS } from "./motions.ts";

/** Takes those votes away, and tells each voter. */
function lapse(change: Change, lapses: (motion: Motion, end: number) => boolean): void {
  for (const seat of change.match.seats) {
    const motions = Object.entries(seat.votes).flatMap(([name, end]) => {
      const motion = motionSchema.parse(name);
      return lapses(motion, end) ? motion : [];
    });
    for (const motion of motions) delete seat.votes[motion];
    if (motions.length > 0 && livingSeats(change.match, change.game).includes(seat))
      tellPlayers(change, { type: "lapsed", motions }, [seat]);
  }
}

const outlastsTurn = (motion: Motion): boolean => motion !== "extend" && PLAYERS_MOTIONS.some((own) => own === motion);

/** As a turn begins. */
export const lapseOldVotes = (change: Change): void =>
  lapse(change, (motion, end) => !outlastsTurn(motion) || end <= change.now);

/**
 * Only a vote carries a motion. If someone's leaving or absence did, it would have a result that they could not foresee,
 * and give away the others' votes. So votes that have become enough in that way lapse, and can be cast again.
 */
export function lapseOutgrownVotes(change: Change): void {
  if (change.match.seats.every(({ votes }) => Object.keys(votes).length === 0)) return;
  const enough = openMotions(change.match).filter((motion) => passes(change, motion));
  lapse(change, (motion) => enough.includes(motion));
}
