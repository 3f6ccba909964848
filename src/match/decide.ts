import type { Game } from "../games/game.ts";
import { ok, type Result } from "../games/result.ts";
import { beginChange, type Change } from "./change.ts";
import type { Effect } from "./effects.ts";
import { activeSeat } from "./guards.ts";
import { type Outgoing, send } from "./letters.ts";
import { cancel, type Joiner, join, leave, remove, start } from "./lobby.ts";
import type { Hire, Match } from "./match.ts";
import { act, applyMove, type Move, setReady } from "./play.ts";
import { rekey, seatComputer } from "./programs.ts";
import { noteDms, noteViewOut } from "./reach.ts";
import { tick } from "./turn.ts";

/** What a person does from their seat. `turn` is the one that their button or suggestion was made for. */
export type SeatEvent = { by: string; turn?: number } & (
  | { type: "act"; action: unknown }
  | { type: "ready"; ready: boolean }
  | ({ type: "send" } & Outgoing)
);

export type MatchEvent =
  | SeatEvent
  | { type: "join"; person: Joiner; team?: string }
  | { type: "leave" | "start" | "cancel"; by: string }
  | { type: "remove"; by: string; personId: string }
  | { type: "seat-computer"; by: string; computer: Hire }
  | { type: "rekey"; by: string; tokenHash: string | null }
  | { type: "tick" }
  | { type: "moves"; turn: number; moves: Move[] }
  | { type: "view-out"; personId: string; turn: number; out: boolean }
  | { type: "dms"; personId: string; closed: boolean };

export interface Decided {
  match: Match;
  effects: Effect[];
  /** The game's answer to an `act`. */
  receipt: unknown;
}

function fromSeat(change: Change, event: SeatEvent): Result<unknown> {
  const seat = activeSeat(change.match, change.game, event.by, event.turn);
  if (!seat.ok) return seat;
  switch (event.type) {
    case "act":
      return act(change, seat.value, event.action);
    case "ready":
      return setReady(change, seat.value, event.ready, event.turn !== undefined);
    case "send":
      return send(change, seat.value, event);
  }
}

function apply(change: Change, event: MatchEvent): Result<unknown> {
  switch (event.type) {
    case "join":
      return join(change, event.person, event.team);
    case "leave":
      return leave(change, event.by);
    case "remove":
      return remove(change, event.by, event.personId);
    case "start":
      return start(change, event.by);
    case "cancel":
      return cancel(change, event.by);
    case "seat-computer":
      return seatComputer(change, event.by, event.computer);
    case "rekey":
      return rekey(change, event.by, event.tokenHash);
    case "tick":
      return ok(tick(change));
    case "moves":
      if (change.match.phase === "playing" && change.match.turn === event.turn) {
        for (const move of event.moves) applyMove(change, move);
      }
      return ok(undefined);
    case "view-out":
      return ok(noteViewOut(change, event.personId, event.turn, event.out));
    case "dms":
      return ok(noteDms(change, event.personId, event.closed));
    default:
      return fromSeat(change, event);
  }
}

/** The whole life cycle, as a pure function. A refusal changes nothing. */
export function decide(match: Match, game: Game, event: MatchEvent, now: number): Result<Decided> {
  const change = beginChange(match, game, now);
  const result = apply(change, event);
  return result.ok ? ok({ match: change.match, effects: change.effects, receipt: result.value }) : result;
}
