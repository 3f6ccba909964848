import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import { counted, dueIn } from "../text/phrases.ts";

/** Whether a match is waiting for this seat's person, and not for their caretaker, their agent or a pause to end. */
export function awaits({ match, seat, out, ready, away }: SeatSnapshot): boolean {
  const inPerson = match.players.some((player) => player.seat === seat && player.kind === "person");
  return inPerson && !out && !ready && away !== "holiday" && (!match.halt || match.halt.kind === "asleep");
}

export const awaitedIn = ({ players, readyCount }: MatchHeader): number =>
  players.filter(({ out }) => !out).length - readyCount;

/** What the turn still waits for, as a sentence to someone who is ready. `turn` is the game's word for one. */
export function waitingLine(match: MatchHeader, turn: string): string {
  const [awaited, due] = [awaitedIn(match), dueIn(match)];
  if (match.terms.fixed || match.runsInFull || match.halt) return `The ${turn} ends ${due}.`;
  if (awaited > 0) return `Waiting for ${counted(awaited, "other")}; the ${turn} ends ${due} at the latest.`;
  return match.halfway !== undefined && match.halfway >= match.deadline
    ? `Nobody else is awaited, but someone who is away may still return, so the ${turn} ends ${due}.`
    : `Nobody else is awaited, so the ${turn} ends now.`;
}
