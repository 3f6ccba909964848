import type { SeatId } from "../../games/game.ts";
import type { Match } from "../match.ts";

/** Gives a character's memory without what it thinks of a seat's player. */
export type ForgetSeat = (memory: unknown, seat: SeatId) => unknown;

/** Each character meets whoever plays that seat next as a stranger. */
export function clearOpinions({ seats }: Match, seat: SeatId, forgetSeat?: ForgetSeat): void {
  for (const { computer } of seats) {
    if (!computer?.character || !forgetSeat) continue;
    computer.memory = forgetSeat(computer.memory, seat);
    // A move that is being thought out would bring the old memory back, so its question is put afresh.
    if (computer.answered < computer.asked) {
      computer.answered++;
      computer.asked++;
    }
  }
}
