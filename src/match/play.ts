import type { Acted, Game, GameTypes, SeatId } from "../games/game.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { beginChange, type Change, tellSeat } from "./change.ts";
import { mayHaveView } from "./clock/unshown.ts";
import { type Outgoing, send } from "./letters/letters.ts";
import type { Match, Seat } from "./match.ts";
import { notSeated } from "./seats/guards.ts";
import { snapshotOf } from "./views.ts";

function applyAct(change: Change, seat: Seat, { state, notices, ready }: Acted<GameTypes>): void {
  const { match, game } = change;
  match.state = state;
  seat.played = true;
  // Someone who has muted the seat hears nothing of this, so it must not leave the turn waiting for them.
  const listening = match.seats.filter(({ person }) => !person?.muted.includes(seat.id));
  for (const other of listening) other.ready = ready[other.id] ?? other.ready;
  for (const other of listening) {
    for (const { notice } of notices.filter(({ to }) => to === other.id)) {
      tellSeat(change, other, () => ({ type: "notice", brief: snapshotOf(match, game, other), notice }));
    }
  }
}

/** Gives the game's receipt. `counted` is called first, unless the action comes to nothing. */
export function act(change: Change, seat: Seat, action: unknown, counted?: () => void): Result<unknown> {
  const acted = change.game.act(change.match.state, seat.id, action);
  if (!acted.ok) return acted;
  if (!acted.value.idle) {
    counted?.();
    applyAct(change, seat, acted.value);
  }
  return ok(acted.value.receipt);
}

/** `sawTurn`: the request named its turn, which it could only have from this turn's view. */
export function setReady({ match }: Change, seat: Seat, ready: boolean, sawTurn: boolean): Result<void> {
  if (ready && !sawTurn && !mayHaveView(seat)) {
    return refuse(
      `Turn ${match.turn} has only just begun, so you are not marked ready. Its map is on its way: look first.`,
    );
  }
  seat.ready = ready;
  seat.played = true;
  return ok(undefined);
}

/** What a computer decided, and which question that answers. */
export interface Move {
  seat: SeatId;
  asked: number;
  answered: number;
  lettersRead: number;
  actions: unknown[];
  letters?: Outgoing[];
  memory?: unknown;
  reason?: string;
  fallback?: string;
}

/** What became of each of a move's actions and letters. */
export interface Applied {
  acted: Result<unknown>[];
  sent: Result<void>[];
}

export function applyMove(change: Change, move: Move): Applied {
  const seat = change.match.seats.find(({ id }) => id === move.seat);
  // A doubled job brings an answer that has already been given.
  if (seat?.computer?.answered !== move.answered) return { acted: [], sent: [] };
  Object.assign(seat.computer, { answered: move.asked, lettersRead: move.lettersRead, memory: move.memory });
  // What is refused, such as an answer to an offer replaced meanwhile, is dropped like a person's slip.
  const acted = move.actions.map((action) => act(change, seat, action));
  const sent = (move.letters ?? []).map((letter) => send(change, seat, letter));
  const { reason = seat.remark?.reason, fallback = seat.remark?.fallback } = move;
  seat.remark = { ...(reason && { reason }), ...(fallback && { fallback }) };
  seat.ready = true;
  seat.played = true;
  return { acted, sent };
}

export interface Rehearsal {
  receipt: unknown;
  view: unknown;
  /** Why each letter that would be refused is. */
  unsent: string[];
}

/** Tries a move on a copy of the match. */
export function rehearse(
  match: Match,
  game: Game,
  seatId: SeatId,
  action: unknown,
  letters: readonly Outgoing[],
): Result<Rehearsal> {
  const change = beginChange(match, game, match.deadline);
  const seat = change.match.seats.find(({ id }) => id === seatId);
  if (!seat) return notSeated(match);
  const acted = act(change, seat, action);
  if (!acted.ok) return acted;
  const view = game.view(change.match.state, seatId);
  const unsent = letters.flatMap((letter) => {
    const sent = send(change, seat, letter);
    return sent.ok ? [] : `The letter to ${letter.to}: ${sent.reason}`;
  });
  return ok({ receipt: acted.value, view, unsent });
}
