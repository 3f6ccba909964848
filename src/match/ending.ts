import { announce, announceToAll, type Change, postCard } from "./change.ts";
import type { Closer } from "./effects.ts";
import { LETTER_LIFE } from "./limits.ts";
import { mailboxesOf } from "./match.ts";

export function conclude({ match, now }: Change, phase: "finished" | "cancelled"): void {
  match.phase = phase;
  match.endedAt = now;
  delete match.halt;
  // With the seed now public, a mark could be traced to its person.
  match.barred = [];
  for (const seat of match.seats) {
    seat.votes = {};
    delete seat.offered;
  }
  if (match.turn > 0 && !match.terms.exhibition) match.lettersUntil = now + LETTER_LIFE;
}

/** Ends a lobby or a match with no result, and says why. */
export function close(change: Change, by: Closer, moderator?: string): void {
  const wasLobby = change.match.phase === "lobby";
  conclude(change, "cancelled");
  if (wasLobby) postCard(change);
  // A host who closes their own lobby has the card to say so.
  if (wasLobby && by === "host") return;
  (wasLobby ? announce : announceToAll)(change, { type: "cancelled", by, ...(moderator && { moderator }) });
}

/** A computer's memory and last reason go too, since a language model's may quote its letters. */
export function burnLetters({ match, effects }: Change): void {
  effects.push({ type: "burn", mailboxes: mailboxesOf(match) });
  for (const { computer, remark } of match.seats) {
    delete computer?.memory;
    delete remark?.reason;
  }
  delete match.lettersUntil;
}
