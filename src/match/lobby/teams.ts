import { ok, type Refusal, type Result, refuse } from "../../games/result.ts";
import { type Change, postCard } from "../change.ts";
import type { Match } from "../match.ts";
import { notSeated, wrongPhase } from "../seats/guards.ts";
import { reseat } from "./notices.ts";
import { type Sitter, seatAll, sittersOf, teamsOf } from "./seating.ts";

export const noSuchTeam = ({ name }: Match): Refusal =>
  refuse(`${name} no longer has that team, so nothing was changed. Its card shows how it stands now.`);

/**
 * Moves a seated person to a team. They change places with whoever on it has asked for theirs, even if it has room,
 * since that one was promised so. Otherwise they take a free seat, or else a computer's.
 */
export function switchTeam(change: Change, personId: string, team: string): Result<void> {
  const { match, game } = change;
  if (match.phase !== "lobby") return wrongPhase(match);
  if (!teamsOf(game, match.options).includes(team)) return noSuchTeam(match);
  const sitters = sittersOf(match, game);
  const mover = sitters.find(({ seat }) => seat.person?.id === personId);
  const person = mover?.seat.person;
  if (!mover || !person) return notSeated(match);
  if (mover.team === team && !person.wantsTeam) return refuse("You already have a seat on that team.");
  delete person.wantsTeam;
  if (mover.team === team) return ok(undefined);
  const rivals = sitters.filter((other) => other.team === team);
  const willing = rivals.find(({ seat }) => seat.person?.wantsTeam === mover.team);
  const computer = rivals.find(({ seat }) => !seat.person);
  const moved = (swapped?: Sitter): Sitter[] =>
    sitters.map((it) => (it === mover ? { ...it, team } : it === swapped ? { ...it, team: mover.team } : it));
  const seating =
    seatAll(game, match.options, moved(willing)) ?? (computer && seatAll(game, match.options, moved(computer)));
  if (!seating) {
    person.wantsTeam = team;
    return ok(undefined);
  }
  delete willing?.seat.person?.wantsTeam;
  reseat(change, seating, personId);
  postCard(change);
  return ok(undefined);
}
