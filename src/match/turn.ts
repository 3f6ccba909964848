import type { Game } from "../games/game.ts";
import { type Change, tellChannel, tellSeat } from "./change.ts";
import type { Match, Seat } from "./match.ts";
import { briefOf, livingSeats, publicMatchOf } from "./views.ts";

export function openTurn({ match, now }: Change): void {
  match.turn++;
  match.turnStartedAt = now;
  match.deadline = now + match.terms.turnMs;
  for (const seat of match.seats) {
    seat.ready = false;
    seat.played = false;
    // A program fetches its view, so none is ever on its way.
    seat.viewOut = seat.person?.program !== undefined;
    seat.lettersSent = [];
    delete seat.remark;
  }
}

/** One message to each who played the turn, and one recap. A turn that no person played or watches passes in silence. */
export function postTurn(change: Change, played: readonly Seat[]): void {
  const { match, game } = change;
  for (const seat of played) tellSeat(change, seat, () => ({ type: "turn", brief: briefOf(match, game, seat) }));
  if (match.phase === "playing" && !match.terms.exhibition && !played.some((seat) => seat.person)) return;
  tellChannel(change, {
    type: "recap",
    match: publicMatchOf(match, game),
    mentions: played.flatMap(({ person }) => (person?.dmsClosed ? person.id : [])),
  });
}

/** The seats whose computer has something to decide. */
export function thinkers(match: Match, game: Game): Seat[] {
  if (match.phase !== "playing") return [];
  return livingSeats(match, game).filter(({ computer }) => computer && computer.answered < computer.asked);
}

/** When the turn should resolve, as things stand. Undefined while it cannot. */
export function dueAt(match: Match, game: Game): number | undefined {
  if (match.phase !== "playing") return undefined;
  const living = livingSeats(match, game);
  // A computer is late only when we are, so its first orders are always waited for.
  if (living.some((seat) => seat.computer && !seat.played)) return undefined;
  const settled = living.every((seat) => seat.ready) && thinkers(match, game).length === 0;
  const abandoned = !match.terms.exhibition && !living.some((seat) => seat.person);
  const mayHurry = !match.terms.fixed || abandoned;
  return settled && mayHurry ? match.turnStartedAt : match.deadline;
}

/** Resolves the turn if it is due, and otherwise does nothing: any number of wake-ups is safe. */
export function tick(change: Change): void {
  const { match, game, now } = change;
  const due = dueAt(match, game);
  if (due === undefined || due > now) return;
  const played = livingSeats(match, game);
  const remarks = Object.fromEntries(played.flatMap(({ id, remark }) => (remark ? [[id, remark]] : [])));
  change.effects.push({
    type: "log",
    entry: { type: "turn", turn: match.turn, orders: game.orders(match.state), remarks },
  });
  match.proclamations = match.seats.flatMap(({ id, proclamation }) =>
    proclamation ? { from: id, text: proclamation } : [],
  );
  for (const seat of match.seats) delete seat.proclamation;
  match.state = game.resolve(match.state, match.seed);
  if (game.winners(match.state)) match.phase = "finished";
  else openTurn(change);
  postTurn(change, played);
}
