import type { Game } from "../games/game.ts";
import { keyFor } from "../games/random.ts";
import type { Effect, News, Post, Recipient } from "./effects.ts";
import type { Match, Seat } from "./match.ts";
import { headerOf } from "./views.ts";

/** One event's work in progress. `match` is a copy of its own, which the rules of the life cycle write to. */
export interface Change {
  readonly match: Match;
  readonly game: Game;
  readonly now: number;
  readonly effects: Effect[];
}

export function beginChange({ state, ...rest }: Match, game: Game, now: number): Change {
  return { match: { ...structuredClone(rest), state }, game, now, effects: [] };
}

const NONCE_LENGTH = 25;

function countPost({ posted }: Match, id: string): number {
  posted[id] = (posted[id] ?? 0) + 1;
  return posted[id];
}

function post({ match, effects }: Change, to: Recipient, what: Post): void {
  const count = countPost(match, to.id);
  const nonce = keyFor(match.id, `${to.id}/${count}`).slice(0, NONCE_LENGTH);
  effects.push({ type: "post", envelope: { to, nonce, post: what } });
}

export function tellChannel(change: Change, what: Post): void {
  post(change, { kind: "channel", id: change.match.channelId }, what);
}

/** Has a seat hear of something: its person by a message, its computer by being asked, its program by a count. */
export function tellSeat(change: Change, seat: Seat, what: () => Post): void {
  if (seat.computer) seat.computer.asked++;
  if (seat.person?.program) countPost(change.match, seat.person.id);
  else if (seat.person) post(change, { kind: "person", id: seat.person.id }, what());
}

export function announce(change: Change, news: News): void {
  tellChannel(change, { type: "news", match: headerOf(change.match, change.game), news });
}
