import type { GameTypes } from "../games/game.ts";
import type { Outgoing } from "./letters/letters.ts";
import type { Revise } from "./lobby/amend.ts";
import type { GuestChanges } from "./lobby/hostless.ts";
import type { ComputerChoice, Joiner, Reminders } from "./match.ts";
import type { Move } from "./play.ts";
import type { Deal } from "./seats/computers.ts";
import type { ForgetSeat } from "./seats/opinions.ts";
import type { Motion } from "./votes/motions.ts";
import type { Moderation } from "./votes/rulings.ts";

/** What a person does from their seat. `turn` is the one that their button or suggestion was made for. */
export type SeatEvent<T extends GameTypes = GameTypes> = { by: string; turn?: number } & (
  | { type: "act"; action: T["action"] }
  | { type: "ready"; ready: boolean }
  | ({ type: "send" } & Outgoing)
  | { type: "vote"; motion: Motion; yes: boolean }
  | { type: "away"; away: boolean }
);

export type MatchEvent =
  | SeatEvent
  | { type: "join"; person: Joiner; team?: string; reliability?: number }
  | { type: "invite"; by: string; people: readonly string[] }
  | { type: "ask-for-players"; roleId: string }
  | { type: "take-seat"; person: Joiner; seat?: string; forgetSeat?: ForgetSeat }
  | { type: "leave" | "cancel" | "agree"; by: string }
  | { type: "switch-team"; by: string; team: string }
  | { type: "amend"; by: string; revise: Revise }
  | { type: "start"; by: string; licensed?: boolean; deal?: Deal }
  | { type: "begin-at-once"; deal?: Deal }
  | { type: "begin-with"; people: readonly string[]; deal?: Deal }
  | ({ type: "guests" } & GuestChanges)
  | { type: "close-lobby" | "call-off" }
  | { type: "remove"; by: string; personId: string }
  | { type: "seat-computer"; by: string; computer: ComputerChoice }
  | { type: "rekey"; by: string; tokenHash: string | null }
  | { type: "mute"; by: string; seat: string; muted: boolean }
  | { type: "reminders"; by: string; reminders: Reminders }
  | ({ type: "moderate" } & Moderation)
  | { type: "closing-words"; by: string; text: string }
  | { type: "invite-back"; by: string; rematchId?: string }
  | { type: "forget"; personId: string; forgetSeat?: ForgetSeat }
  | { type: "tick" | "hold" }
  /** It only stores what `withDeliveries` found, and so has the match woken. */
  | { type: "delivered" }
  | { type: "moves"; turn: number; moves: Move[] }
  | { type: "view-out"; personId: string; turn: number; out: boolean }
  | { type: "dms"; personId: string; closed: boolean; ourFault?: boolean }
  | { type: "channel"; lost: boolean };

export type EventType = MatchEvent["type"];

export type EventOf<K extends EventType> = MatchEvent & { type: K };

/** What each event answers with, besides the next match. */
export interface Receipts<T extends GameTypes = GameTypes>
  extends Record<Exclude<EventType, "act" | "moderate">, void> {
  /** The game's own. */
  act: T["receipt"];
  moderate: "done" | "proposed" | "repeated";
}
