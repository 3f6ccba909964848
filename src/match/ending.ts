import { announce, type Change, postCard, tellPlayers } from "./change.ts";
import type { Closer, News } from "./effects.ts";
import { LETTER_LIFE } from "./limits.ts";
import { mailboxesOf } from "./match.ts";

export function conclude(change: Change, phase: "finished" | "cancelled"): void {
  const { match, now } = change;
  match.phase = phase;
  match.endedAt = now;
  delete match.halt;
  delete match.invited;
  // With the seed now public, a mark could be traced to its person.
  match.barred = [];
  for (const seat of match.seats) {
    seat.votes = {};
    delete seat.offered;
  }
  if (match.turn > 0 && !match.terms.exhibition) match.lettersUntil = now + LETTER_LIFE;
  if (!match.terms.exhibition) postCard(change);
}

/** Ends a lobby or a match with no result, and says why. */
export function close(change: Change, by: Closer, moderator?: string): void {
  const { match } = change;
  const wasLobby = match.phase === "lobby";
  conclude(change, "cancelled");
  const news: News = { type: "cancelled", by, ...(moderator && { moderator }) };
  // The card tells the channel that a host has closed their own lobby, and news of a lost channel tells the players.
  if (!wasLobby || by !== "host") announce(change, news);
  const unaware = match.seats.filter(({ person }) => by !== "host" || person?.id !== match.hostId);
  if (by !== "channel") tellPlayers(change, news, unaware);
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
