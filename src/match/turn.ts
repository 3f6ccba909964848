import type { Game } from "../games/game.ts";
import { lengthFrom } from "../time/schedule.ts";
import { type Change, tellChannel, tellPlayers, tellSeat } from "./change.ts";
import { endsAt, latestEnd } from "./clock/ends-at.ts";
import { deadlineAfter } from "./clock/own-hours.ts";
import { conclude } from "./ending.ts";
import type { Match, Remark, Seat } from "./match.ts";
import { sleepIfDeserted, takeAttendance } from "./seats/absence.ts";
import { livingSeats } from "./seats/living.ts";
import { noteTenure } from "./seats/tenure.ts";
import { hasLetters } from "./terms.ts";
import { headerOf, publicMatchOf, snapshotOf } from "./views.ts";
import { lapseOldVotes } from "./votes/lapse.ts";

export function openTurn(change: Change): void {
  const { match, now } = change;
  match.turn++;
  match.turnStartedAt = now;
  match.deadline = deadlineAfter(match, lengthFrom(now, match.terms));
  delete match.downtimeOwed;
  delete match.freeSince;
  delete match.timedFrom;
  match.rulings = { extensions: 0, proposed: [], rushed: false };
  for (const seat of match.seats) {
    seat.ready = false;
    seat.played = false;
    // A program fetches its view, so none is ever on its way.
    seat.viewOut = seat.person?.program !== undefined;
    seat.lettersSent = [];
    delete seat.unshown;
    delete seat.attended;
    delete seat.remark;
    delete seat.reminded;
    delete seat.comings;
    delete seat.inherited;
  }
  lapseOldVotes(change);
}

export function tellTurn(change: Change, played: readonly Seat[]): void {
  const { match, game } = change;
  for (const seat of played) tellSeat(change, seat, () => ({ type: "turn", brief: snapshotOf(match, game, seat) }));
}

/** One message to each who played the turn, and one recap. A turn that no person played or watches passes in silence. */
export function postTurn(change: Change, played: readonly Seat[]): void {
  const { match, game } = change;
  tellTurn(change, played);
  if (match.phase === "playing" && !match.terms.exhibition && !played.some((seat) => seat.person)) return;
  tellChannel(change, {
    type: "recap",
    match: publicMatchOf(match, game),
    mentions: played.flatMap(({ person }) => (person?.dmsClosed ? person.id : [])),
  });
  if (match.phase !== "finished") return;
  tellChannel(change, { type: "finale", match: headerOf(match, game) });
  const fallen = match.seats.filter((seat) => !played.includes(seat));
  tellPlayers(change, { type: "result" }, fallen);
}

/** The seats whose computer has something to decide. */
export function thinkers(match: Match, game: Game): Seat[] {
  if (match.phase !== "playing" || match.halt?.kind === "held") return [];
  return livingSeats(match, game).filter(({ computer }) => computer && computer.answered < computer.asked);
}

/** As `endsAt`, but for the computers that are still thinking. Undefined while it cannot. */
export function dueAt(match: Match, game: Game): number | undefined {
  if (match.phase !== "playing" || match.halt) return undefined;
  const thinking = thinkers(match, game);
  // A computer is late only when we are, so its first orders are always waited for.
  if (thinking.some((seat) => !seat.played)) return undefined;
  return thinking.length > 0 ? latestEnd(match) : endsAt(match, game);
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

/** Plays the drafts as they stand. */
export function resolveTurn({ match, game }: Change, played: readonly Seat[]): void {
  match.proclamations = match.seats.flatMap(({ id, occupant, proclamation }) =>
    proclamation ? { from: id, ...(occupant && { occupant }), text: proclamation } : [],
  );
  for (const seat of match.seats) delete seat.proclamation;
  for (const seat of played) noteTenure(match, game, seat);
  takeAttendance(match, played);
  match.state = game.resolve(match.state, match.seed);
}

export function nextTurn(change: Change): void {
  openTurn(change);
  sleepIfDeserted(change);
}

/** Resolves the turn, once its caretakers have been asked and have answered. */
export function endTurn(change: Change): void {
  const { match, game } = change;
  const played = livingSeats(match, game);
  const caretakers = played.flatMap((seat) => (seat.computer?.caretaker && !seat.played ? seat.computer : []));
  for (const caretaker of caretakers) caretaker.asked++;
  if (caretakers.length > 0) return;
  const given = {
    turn: match.turn,
    orders: game.orders(match.state),
    remarks: remarksOf(match, played),
    ...(game.dealings && { dealings: game.dealings.of(match.state) }),
  };
  resolveTurn(change, played);
  change.effects.push({ type: "log", entry: { type: "turn", ...given, result: game.summary(match.state) } });
  if (game.winners(match.state)) conclude(change, "finished");
  else nextTurn(change);
  postTurn(change, played);
}
