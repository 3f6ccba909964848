import { ok, type Result } from "../../games/result.ts";
import type { Change } from "../change.ts";
import { voteLife } from "../limits.ts";
import type { Seat } from "../match.ts";
import { passes } from "./majority.ts";
import { type Motion, openMotions, votable } from "./motions.ts";
import { carryOut } from "./rulings.ts";

export function vote({ match, now }: Change, seat: Seat, motion: Motion, yes: boolean): Result<void> {
  if (!yes) {
    delete seat.votes[motion];
    return ok(undefined);
  }
  const open = votable(match, motion);
  if (open.ok) seat.votes[motion] = now + voteLife(match.terms.turnMs);
  return open;
}

/** After any event, since a vote can also pass by someone's leaving. */
export function countVotes(change: Change): void {
  const { match } = change;
  while (match.seats.some(({ votes }) => Object.keys(votes).length > 0)) {
    const passed = openMotions(match).find((motion) => passes(change, motion));
    if (!passed) return;
    if (passed === "extend" || passed === "pause") match.granted[passed]++;
    carryOut(change, passed);
  }
}
