import type { Match } from "../match.ts";

/** After the clock was set back, what has happened must not lie in the future, where it would be waited for. */
export function pullPastBack(match: Match, now: number): void {
  if (match.phase !== "playing") return;
  match.turnStartedAt = Math.min(match.turnStartedAt, now);
  if (match.freeSince !== undefined) match.freeSince = Math.min(match.freeSince, now);
  if (match.halt) match.halt.since = Math.min(match.halt.since, now);
  for (const seat of match.seats) seat.lettersSent = seat.lettersSent.map((at) => Math.min(at, now));
}
