import { ok, type Result, refuse } from "../games/result.ts";
import type { Change } from "./change.ts";
import { notSeated, wrongPhase } from "./guards.ts";
import { postCard } from "./lobby.ts";
import { type Hire, isOpen, newComputer, seatOf } from "./match.ts";

/** Takes the last open seat, so that people fill the table from the first. */
export function seatComputer(change: Change, by: string, hire: Hire): Result<void> {
  const { match } = change;
  if (match.phase !== "lobby") return wrongPhase(match);
  if (by !== match.hostId) return refuse("Only the host can seat a computer.");
  const seat = match.seats.findLast(isOpen);
  if (!seat) return refuse(`${match.name} has no open seat.`);
  seat.computer = newComputer(hire);
  postCard(change);
  return ok(undefined);
}

/** Gives a person's program a new token, or with null takes its token away. */
export function rekey({ match }: Change, by: string, tokenHash: string | null): Result<void> {
  const person = seatOf(match, by)?.person;
  if (!person) return notSeated(match);
  if (!person.program) return refuse(`You play ${match.name} yourself, so your seat has no token.`);
  person.program = { tokenHash };
  return ok(undefined);
}
