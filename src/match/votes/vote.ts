import { ok, type Result } from "../../games/result.ts";
import type { Change } from "../change.ts";
import type { Seat } from "../match.ts";
import { type Motion, votable } from "./motions.ts";
import { voteFor } from "./rulings.ts";
import { mayEndByVote } from "./scored.ts";

export function vote(change: Change, seat: Seat, motion: Motion, yes: boolean): Result<void> {
  if (!yes) {
    delete seat.votes[motion];
    return ok(undefined);
  }
  const fair = mayEndByVote(change.match, change.game, motion);
  if (!fair.ok) return fair;
  const open = votable(change.match, motion);
  if (open.ok) voteFor(change, seat, motion);
  return open;
}
