import type { Game } from "../../games/game.ts";
import { ok, type Refusal, type Result, refuse } from "../../games/result.ts";
import { type Match, type Seat, seatOf } from "../match.ts";
import { livingSeats } from "./living.ts";

/** Why something that belongs to another phase cannot be done now. */
export function wrongPhase({ name, phase, openedBy }: Pick<Match, "name" | "phase" | "openedBy">): Refusal {
  const reasons = {
    lobby: `${name} has not started yet. ${openedBy ? "It starts once all have confirmed" : "Its host starts it with /match start"}.`,
    playing: `${name} has already started.`,
    finished: `${name} is over, so nothing was changed. Start another with /match new.`,
    cancelled: `${name} was cancelled, so nothing was changed. Start another with /match new.`,
  };
  return refuse(reasons[phase]);
}

export const notSeated = ({ name }: Pick<Match, "name">): Refusal =>
  refuse(`You are not playing in ${name}, so nothing was changed. /match status shows how it stands.`);

const knockedOut = ({ name }: Pick<Match, "name">): Refusal =>
  refuse(`You are out of ${name}, so nothing was changed. /match status shows how it stands.`);

export const staleTurn = ({ name, turn }: Pick<Match, "name" | "turn">, meant: number): Refusal =>
  refuse(
    `That was for turn ${meant}, and ${name} is now on turn ${turn}, so nothing was changed. /map shows this turn.`,
  );

/** Whether someone with a seat may play now. `turn` is the one that a button or suggestion was made for. */
export function mayPlay(match: Pick<Match, "name" | "phase" | "turn">, out: boolean, turn?: number): Result<void> {
  if (match.phase !== "playing") return wrongPhase(match);
  if (turn !== undefined && turn !== match.turn) return staleTurn(match, turn);
  return out ? knockedOut(match) : ok(undefined);
}

/** The seat of someone who may play now. */
export function activeSeat(match: Match, game: Game, personId: string, turn?: number): Result<Seat> {
  const seat = seatOf(match, personId);
  if (!seat) return notSeated(match);
  const may = mayPlay(match, !livingSeats(match, game).includes(seat), turn);
  return may.ok ? ok(seat) : may;
}

/** Before any of a host's acts in a lobby. */
export function hostedLobby(match: Pick<Match, "name" | "phase" | "openedBy">): Result<void> {
  if (match.phase !== "lobby") return wrongPhase(match);
  if (!match.openedBy) return ok(undefined);
  return refuse(
    `${match.name} was opened for ${match.openedBy.label}, and has no host. It starts by itself once all have confirmed.`,
  );
}

export const onlyInPerson = ({ name }: Pick<Match, "name">): Refusal =>
  refuse(`The others at ${name} are waiting for a person, so an agent can't take your seat.`);
