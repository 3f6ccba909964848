import type { SeatSnapshot } from "../../match/views.ts";

/** Whether a match is waiting for this seat's person, and not for their caretaker, their agent or a pause to end. */
export function awaits({ match, seat, out, ready, away }: SeatSnapshot): boolean {
  const inPerson = match.players.some((player) => player.seat === seat && player.kind === "person");
  return inPerson && !out && !ready && away !== "holiday" && (!match.halt || match.halt.kind === "asleep");
}
