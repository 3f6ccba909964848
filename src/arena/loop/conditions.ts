import type { GameTypes, SeatId } from "../../games/game.ts";

/** What the players said in one turn. */
export interface Talk<T extends GameTypes = GameTypes> {
  /** Each seat's latest. */
  reasons: Record<SeatId, string>;
  letters: { from: SeatId; to: SeatId; alsoTo?: SeatId[]; text: string; enclosure?: T["enclosure"] }[];
  /** By seat, why a built-in player took the turn in a language model's place. */
  fallbacks?: Record<SeatId, string>;
}

/** A kind of order that one player must do without. */
export interface Handicap<T extends GameTypes> {
  /** Told to that player as `Situation.forbidden`. With "letters", it neither writes nor reads. */
  kind: string;
  /** The turn's drafts without such orders, whatever the players chose. */
  enforce(state: T["state"], seat: SeatId): T["state"];
}

export interface Conditions<T extends GameTypes = GameTypes> {
  /** Passed to every player as `Situation.budget`. */
  budget?: number;
  /** `before` holds the turn's drafts. */
  onTurn?(before: T["state"], after: T["state"], talk: Talk<T>): void;
  /** In place of the one that the seed would set up. */
  opening?: T["state"];
  /** Letters arrive at once, and their readers are asked again. Otherwise they arrive with the next turn. */
  live?: boolean;
  /** The most times that a seat is asked in a turn. It stands for Discord's deadline. */
  rounds?: number;
  handicap?: Handicap<T> & { seat: SeatId };
}

export const USUAL_ROUNDS = 8;
