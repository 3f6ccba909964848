import type { Game } from "../games/game.ts";
import { ok, type Result } from "../games/result.ts";
import { beginChange, type Change } from "./change.ts";
import { noteDowntime } from "./clock/downtime.ts";
import { hold } from "./clock/hold.ts";
import { tick } from "./clock/tick.ts";
import type { Effect } from "./effects.ts";
import { giveClosingWords, inviteBack } from "./letters/afterword.ts";
import { mute, type Outgoing, send } from "./letters/letters.ts";
import { type ComputerChoice, type Downtime, type Joiner, type Match, type Reminders, seatOf } from "./match.ts";
import { act, applyMove, type Move, setReady } from "./play.ts";
import { forget } from "./privacy/forgetting.ts";
import { goOnHoliday, handBack, settleSleep } from "./seats/absence.ts";
import { activeSeat } from "./seats/guards.ts";
import { cancelAsHost, join, leave, remove, start } from "./seats/lobby.ts";
import { rekey, seatComputer } from "./seats/programs.ts";
import { noteChannel, noteDms, noteViewOut } from "./seats/reach.ts";
import { takeSeat } from "./seats/substitutes.ts";
import type { Motion } from "./votes/motions.ts";
import { type Moderation, moderate } from "./votes/rulings.ts";
import { countVotes, vote } from "./votes/vote.ts";

/** What a person does from their seat. `turn` is the one that their button or suggestion was made for. */
export type SeatEvent = { by: string; turn?: number } & (
  | { type: "act"; action: unknown }
  | { type: "ready"; ready: boolean }
  | ({ type: "send" } & Outgoing)
  | { type: "vote"; motion: Motion; yes: boolean }
  | { type: "away"; away: boolean }
);

export type MatchEvent =
  | SeatEvent
  | { type: "join"; person: Joiner; team?: string }
  | { type: "take-seat"; person: Joiner; seat?: string }
  | { type: "leave" | "start" | "cancel"; by: string }
  | { type: "remove"; by: string; personId: string }
  | { type: "seat-computer"; by: string; computer: ComputerChoice }
  | { type: "rekey"; by: string; tokenHash: string | null }
  | { type: "mute"; by: string; seat: string; muted: boolean }
  | { type: "reminders"; by: string; reminders: Reminders }
  | ({ type: "moderate" } & Moderation)
  | { type: "closing-words"; by: string; text: string }
  | { type: "invite-back"; by: string }
  | { type: "forget"; personId: string }
  | { type: "tick" | "hold" }
  | { type: "moves"; turn: number; moves: Move[] }
  | { type: "view-out"; personId: string; turn: number; out: boolean }
  | { type: "dms"; personId: string; closed: boolean }
  | { type: "channel"; lost: boolean };

export interface Decided {
  match: Match;
  effects: Effect[];
  /** The game's answer to an `act`, or what came of a `moderate` or a `view-out`. */
  receipt: unknown;
}

function fromSeat(change: Change, event: SeatEvent): Result<unknown> {
  const seat = activeSeat(change.match, change.game, event.by, event.turn);
  if (!seat.ok) return seat;
  if (event.type === "away" && event.away) return goOnHoliday(change.match, seat.value);
  // Someone on holiday may be asked to agree to a draw, and should not lose their caretaker for it.
  if (event.type !== "vote" || !seat.value.person?.holiday) handBack(seat.value);
  switch (event.type) {
    case "vote":
      return vote(change, seat.value, event.motion, event.yes);
    case "away":
      return ok(undefined);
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
      return change.match.phase === "playing" && !change.match.terms.exhibition
        ? fromSeat(change, { type: "vote", by: event.by, motion: "cancel", yes: true })
        : cancelAsHost(change, event.by);
    case "take-seat":
      return takeSeat(change, event.person, event.seat);
    case "mute":
      return mute(change, event.by, event.seat, event.muted);
    case "reminders": {
      const person = seatOf(change.match, event.by)?.person;
      if (person) person.reminders = event.reminders;
      return ok(undefined);
    }
    case "moderate":
      return moderate(change, event);
    case "closing-words":
      return giveClosingWords(change, event.by, event.text);
    case "invite-back":
      return ok(inviteBack(change, event.by));
    case "forget":
      return ok(forget(change, event.personId));
    case "channel":
      return ok(noteChannel(change, event.lost));
    case "seat-computer":
      return seatComputer(change, event.by, event.computer);
    case "rekey":
      return rekey(change, event.by, event.tokenHash);
    case "tick":
      return ok(tick(change));
    case "hold":
      return hold(change);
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
export function decide(match: Match, game: Game, event: MatchEvent, now: number, downtime?: Downtime): Result<Decided> {
  const change = beginChange(match, game, now);
  if (downtime) noteDowntime(change, downtime);
  const result = apply(change, event);
  if (!result.ok) return result;
  countVotes(change);
  if (change.match.phase === "playing") settleSleep(change);
  return ok({ match: change.match, effects: change.effects, receipt: result.value });
}
