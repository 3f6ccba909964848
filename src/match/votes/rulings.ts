import { ok, type Result, refuse } from "../../games/result.ts";
import { announce, announceToAll, type Change, tellPerson } from "../change.ts";
import { extend, liftHalt } from "../clock/deadline.ts";
import { close, conclude } from "../ending.ts";
import { pauseLength, voteLife } from "../limits.ts";
import { isBarred, isLive, markOf, type Seat, seatOf } from "../match.ts";
import { comeToVote } from "../seats/absence.ts";
import { staleTurn, wrongPhase } from "../seats/guards.ts";
import { livingSeats } from "../seats/living.ts";
import { leave } from "../seats/lobby.ts";
import { seatMarkOf, vacate } from "../seats/substitutes.ts";
import { postTurn } from "../turn.ts";
import { headerOf } from "../views.ts";
import { couldPass, passes, TOO_FEW_VOTERS } from "./majority.ts";
import { type Motion, possible, seatToReplace, votable } from "./motions.ts";
import { mayEndByVote } from "./scored.ts";

function agreeDraw(change: Change): void {
  const { match, game } = change;
  const living = livingSeats(match, game);
  change.effects.push({ type: "log", entry: { type: "draw" } });
  match.state = game.draw(match.state);
  match.proclamations = [];
  conclude(change, "finished");
  postTurn(change, living);
}

function replace(change: Change, motion: Motion, moderator: string | undefined): void {
  const { match, game } = change;
  const seat = match.seats.find(({ id }) => id === seatToReplace(motion));
  if (!seat?.person) return;
  const { person } = seat;
  match.barred.push(markOf(match, person.id));
  const holder = match.holders[person.id];
  if (holder) holder.removed = true;
  if (match.phase === "lobby") leave(change, person.id);
  else vacate(change, seat);
  delete seat.proclamation;
  if (moderator && match.phase === "playing") match.barred.push(seatMarkOf(match, moderator, seat));
  const leaver = { seat: seat.id, name: person.name, personId: person.id };
  const by = moderator ? { moderator } : {};
  announce(change, { type: "replaced", ...leaver, ...by });
  tellPerson(change, person, { type: "news", match: headerOf(match, game), news: { type: "removed", ...by } });
}

/** Does it and announces it, for a moderator or, without one, for the players' vote. */
function carryOut(change: Change, motion: Motion, moderator?: string): void {
  const { match, now } = change;
  for (const seat of match.seats) delete seat.votes[motion];
  match.rulings.proposed = match.rulings.proposed.filter((other) => other !== motion);
  switch (motion) {
    case "cancel":
      close(change, moderator ? "moderator" : "players", moderator);
      return;
    case "draw":
      agreeDraw(change);
      return;
    case "extend":
      match.rulings.extensions++;
      match.rulings.rushed = false;
      extend(change);
      break;
    case "pause":
      match.halt = { kind: "paused", since: now, until: now + pauseLength(match.terms.turnMs) };
      break;
    case "resume":
      liftHalt(change);
      break;
    case "resolve":
      match.rulings.rushed = true;
      match.deadline = Math.min(match.deadline, now);
      break;
    default:
      replace(change, motion, moderator);
      return;
  }
  // The new turn's own message follows a "resolve" at once.
  (motion === "resolve" ? announce : announceToAll)(change, {
    type: "ruling",
    motion,
    ...(moderator && { moderator }),
  });
}

/** True if that carried it. */
export function voteFor(change: Change, seat: Seat, motion: Motion): boolean {
  const { match, now } = change;
  seat.votes[motion] = now + voteLife(match.terms.turnMs);
  if (!passes(change, motion)) return false;
  if (motion === "extend" || motion === "pause") match.granted[motion]++;
  carryOut(change, motion);
  return true;
}

export interface Moderation {
  by: string;
  /** The server in which they are a moderator. */
  guildId: string;
  motion: Motion;
  turn?: number;
}

/** Someone with a stake in the match, now or earlier, can only propose. The receipt says which it was. */
export function moderate(
  change: Change,
  { by, guildId, motion, turn }: Moderation,
): Result<"done" | "proposed" | "repeated"> {
  const { match, game } = change;
  if (guildId !== match.guildId) return refuse(`${match.name} is played in another server.`);
  if (motion === "draw") return refuse("Only the players can agree to a draw.");
  const suitsLobby = motion === "cancel" || seatToReplace(motion) !== undefined;
  if (!isLive(match) || (match.phase === "lobby" && !suitsLobby)) return wrongPhase(match);
  if (turn !== undefined && turn !== match.turn) return staleTurn(match, turn);
  const can = possible(match, motion);
  if (!can.ok) return can;
  // A mark outlasts its person's data, so deleting that is no way to rule on one's own match.
  const hasStake = by in match.holders || (match.phase === "playing" && isBarred(match, by));
  if (!hasStake) {
    carryOut(change, motion, by);
    return ok("done");
  }
  const seat = seatOf(match, by);
  if (seat && seat.id === seatToReplace(motion)) return refuse("To give up your own seat, use /match leave.");
  const voter = seat && livingSeats(match, game).includes(seat) ? seat : undefined;
  if (voter) comeToVote(voter);
  if (!couldPass(change, motion) || !mayEndByVote(match, game, motion).ok) return TOO_FEW_VOTERS;
  const fresh = !match.rulings.proposed.includes(motion);
  if (fresh) match.rulings.proposed.push(motion);
  const open = votable(match, motion);
  if (!open.ok) return open;
  // Their own vote may be enough, and then there is nobody to ask.
  if (voter && voteFor(change, voter, motion)) return ok("proposed");
  if (!fresh) return ok("repeated");
  announceToAll(change, { type: "proposed", motion, moderator: by });
  return ok("proposed");
}
