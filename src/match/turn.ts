import type { Game } from "../games/game.ts";
import { deadlineFrom } from "../time/schedule.ts";
import { type Change, tellChannel, tellSeat } from "./change.ts";
import { conclude } from "./ending.ts";
import type { Match, Remark, Seat } from "./match.ts";
import { isAway, sleepIfDeserted, takeAttendance } from "./seats/absence.ts";
import { hasLetters } from "./terms.ts";
import { headerOf, isReady, livingSeats, publicMatchOf, snapshotOf } from "./views.ts";
import { PLAYERS_MOTIONS } from "./votes/motions.ts";

const outlastsTurn = (motion: string): boolean => motion !== "extend" && PLAYERS_MOTIONS.some((own) => own === motion);

export function openTurn({ match, now }: Change): void {
  match.turn++;
  match.turnStartedAt = now;
  match.deadline = deadlineFrom(now, match.terms);
  delete match.downtimeOwed;
  match.rulings = { extensions: 0, proposed: [], rushed: false };
  for (const seat of match.seats) {
    seat.ready = false;
    seat.played = false;
    // A program fetches its view, so none is ever on its way.
    seat.viewOut = seat.person?.program !== undefined;
    seat.lettersSent = [];
    seat.votes = Object.fromEntries(
      Object.entries(seat.votes).filter(([motion, end]) => outlastsTurn(motion) && end > now),
    );
    delete seat.attended;
    delete seat.remark;
    delete seat.reminded;
    delete seat.comings;
  }
}

/** One message to each who played the turn, and one recap. A turn that no person played or watches passes in silence. */
export function postTurn(change: Change, played: readonly Seat[]): void {
  const { match, game } = change;
  for (const seat of played) tellSeat(change, seat, () => ({ type: "turn", brief: snapshotOf(match, game, seat) }));
  if (match.phase === "playing" && !match.terms.exhibition && !played.some((seat) => seat.person)) return;
  tellChannel(change, {
    type: "recap",
    match: publicMatchOf(match, game),
    mentions: played.flatMap(({ person }) => (person?.dmsClosed ? person.id : [])),
  });
  if (match.phase === "finished") tellChannel(change, { type: "finale", match: headerOf(match, game) });
}

/** The seats whose computer has something to decide. */
export function thinkers(match: Match, game: Game): Seat[] {
  if (match.phase !== "playing" || match.halt?.kind === "held") return [];
  return livingSeats(match, game).filter(({ computer }) => computer && computer.answered < computer.asked);
}

/** When the turn should resolve, as things stand. Undefined while it cannot. */
export function dueAt(match: Match, game: Game): number | undefined {
  if (match.phase !== "playing" || match.halt) return undefined;
  const living = livingSeats(match, game);
  const thinking = thinkers(match, game);
  // A computer is late only when we are, so its first orders are always waited for.
  if (thinking.some((seat) => !seat.played)) return undefined;
  const abandoned = !match.terms.exhibition && !living.some((seat) => seat.person);
  if (thinking.length > 0 || !living.every(isReady) || (match.terms.fixed && !abandoned)) return match.deadline;
  return Math.min(match.deadline, match.turnStartedAt + (living.some(isAway) ? Math.ceil(match.terms.turnMs / 2) : 0));
}

/**
 * The log is published and kept for good. A built-in player's reason may tell of a pact, so it is logged only where no
 * letter is secret. A language model's may quote a person, whose words must stay erasable.
 */
function remarksOf({ terms }: Match, seats: readonly Seat[]): Record<string, Remark> {
  const secret = hasLetters(terms.press) && !terms.openLetters;
  return Object.fromEntries(
    seats.flatMap(({ id, remark, computer }) => {
      if (!remark) return [];
      const { reason: _, ...discreet } = remark;
      return [[id, !terms.exhibition && (secret || computer?.model) ? discreet : remark]];
    }),
  );
}

/** Resolves the turn, once its caretakers have been asked and have answered. */
export function endTurn(change: Change): void {
  const { match, game } = change;
  const played = livingSeats(match, game);
  const caretakers = played.flatMap((seat) => (seat.computer?.caretaker && !seat.played ? seat.computer : []));
  for (const caretaker of caretakers) caretaker.asked++;
  if (caretakers.length > 0) return;
  const given = { turn: match.turn, orders: game.orders(match.state), remarks: remarksOf(match, played) };
  match.proclamations = match.seats.flatMap(({ id, proclamation }) =>
    proclamation ? { from: id, text: proclamation } : [],
  );
  for (const seat of match.seats) delete seat.proclamation;
  takeAttendance(match, played);
  match.state = game.resolve(match.state, match.seed);
  change.effects.push({ type: "log", entry: { type: "turn", ...given, result: game.summary(match.state) } });
  if (game.winners(match.state)) conclude(change, "finished");
  else {
    openTurn(change);
    sleepIfDeserted(change);
  }
  postTurn(change, played);
}
