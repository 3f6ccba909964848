import type { SeatId } from "../games/game.ts";

/** A finished match that has been played again, for a game to make its page from. */
export interface RelivedMatch<State = unknown> {
  name: string;
  seed: string;
  players: { seat: SeatId; kind: string; name: string }[];
  /** The opening, the state after each turn, and then the draw if there was one. */
  states: State[];
  turns: {
    orders: Record<SeatId, string[]>;
    remarks: Record<SeatId, { reason?: string; fallback?: string }>;
  }[];
  letters: {
    from: SeatId;
    to: SeatId;
    turn: number;
    text: string;
    enclosure?: unknown;
    formerWriter?: string;
    formerReader?: string;
  }[];
  revealed?: unknown;
}
