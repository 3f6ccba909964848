import { klona } from "klona/json";
import type { Game } from "../games/game.ts";
import { keyFor } from "../games/random.ts";
import { isDirect } from "./direct.ts";
import type { Effect, News, Post, Recipient } from "./effects.ts";
import type { Match, Person, Seat } from "./match.ts";
import { livingSeats } from "./seats/living.ts";
import { headerOf } from "./views.ts";

/** One event's work in progress. `match` is a copy of its own, which the rules of the life cycle write to. */
export interface Change {
  readonly match: Match;
  readonly game: Game;
  readonly now: number;
  readonly effects: Effect[];
}

export function beginChange({ state, ...rest }: Match, game: Game, now: number): Change {
  return { match: { ...klona(rest), state }, game, now, effects: [] };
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

/** Whether it tells a lone player what their own messages do not. They get all news and each turn's result anyway. */
function addsToDms(what: Post, seat: string): boolean {
  if (what.type === "recap") return what.match.proclamations.some(({ from }) => from !== seat);
  return what.type === "lobby" || what.type === "finale";
}

export function tellChannel(change: Change, what: Post): void {
  const { match } = change;
  if (match.terms.lesson) return;
  if (!isDirect(match)) post(change, { kind: "channel", id: match.channelId }, what);
  else for (const { id, person } of match.seats) if (person && addsToDms(what, id)) tellPerson(change, person, what);
}

/** A program is told by a count, and learns what by looking. */
export function tellPerson(change: Change, person: Person, what: Post): void {
  if (person.program) countPost(change.match, person.id);
  else post(change, { kind: "person", id: person.id }, what);
}

/** Has a seat hear of something: its person by a message, its computer by being asked. */
export function tellSeat(change: Change, seat: Seat, what: () => Post): void {
  if (seat.computer && !seat.computer.caretaker) seat.computer.asked++;
  if (seat.person?.program) countPost(change.match, seat.person.id);
  else if (seat.person) tellPerson(change, seat.person, what());
}

/** Where those who have yet to find the match are reading. */
export function tellPassersBy(change: Change, what: Post): void {
  post(change, { kind: "channel", id: change.match.parentId ?? change.match.channelId }, what);
}

export function postCard(change: Change): void {
  const match = headerOf(change.match, change.game);
  tellChannel(change, { type: "lobby", match });
  if (match.parentId && !match.openedBy) tellPassersBy(change, { type: "listing", match });
}

export function announce(change: Change, news: News): void {
  tellChannel(change, { type: "news", match: headerOf(change.match, change.game), news });
}

/** By default, those who are still in. Closed DMs are tried too, since Discord never says when they are opened. */
export function tellPlayers(
  change: Change,
  news: News,
  seats: readonly Seat[] = livingSeats(change.match, change.game),
): void {
  const { match, game } = change;
  const what: Post = { type: "news", match: headerOf(match, game), news };
  for (const { person } of seats) if (person) tellPerson(change, person, what);
}

/** For what changes a deadline, since players may read only their DMs. */
export function announceToAll(change: Change, news: News): void {
  announce(change, news);
  tellPlayers(change, news);
}
