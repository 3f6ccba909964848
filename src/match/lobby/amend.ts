import type { Game } from "../../games/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { type Change, postCard } from "../change.ts";
import { type Match, peopleOf, seatOf } from "../match.ts";
import { hostedLobby, notSeated, wrongPhase } from "../seats/guards.ts";
import { headerOf, type MatchHeader } from "../views.ts";
import { GATHERED_FOR, isSameSetup, noteWhatIsKnown, tellWhatChanged } from "./notices.ts";
import { mostSeats, type Seating, seatAll, sittersOf, teamsOf } from "./seating.ts";
import { type Setup, setupOf } from "./setup.ts";

export type Amendment = Omit<Setup, "game"> & { game: Game; caretaker: string };

/** It is given the lobby as the commit will find it, so that two taps at once cannot undo each other. */
export type Revise = (match: MatchHeader) => Result<Amendment>;

export function mayAmend(match: Pick<Match, "name" | "phase" | "hostId" | "openedBy">, by: string): Result<void> {
  if (match.phase === "playing") return refuse(`${match.name} has already started, so its terms are settled.`);
  const hosted = hostedLobby(match);
  if (!hosted.ok) return hosted;
  if (by === match.hostId) return ok(undefined);
  return refuse(`Only the host can change the terms of ${match.name}. The lobby card says who that is.`);
}

const keepsTeams = ({ match, game: old }: Change, { game, options }: Amendment): boolean =>
  teamsOf(old, match.options).join() === teamsOf(game, options).join();

/** People stay on their teams if all can, and are otherwise dealt to the new ones by their seats. */
function reseated(change: Change, amendment: Amendment): Result<Seating> {
  const [{ match }, { game, options }] = [change, amendment];
  const sitters = sittersOf(match, change.game);
  const teamless = sitters.map(({ seat }) => ({ seat, team: undefined }));
  const seating =
    (keepsTeams(change, amendment) && seatAll(game, options, sitters)) || seatAll(game, options, teamless);
  if (seating) return ok(seating);
  return refuse(
    `${sitters.length} are seated in ${match.name}, and ${game.title} on those terms seats only ${mostSeats(game, options)}. Nothing was changed, and nobody lost a seat.`,
  );
}

export function amend(change: Change, by: string, revise: Revise): Result<void> {
  const { match, now } = change;
  const may = mayAmend(match, by);
  if (!may.ok) return may;
  const revised = revise(headerOf(match, change.game));
  if (!revised.ok) return revised;
  const { game, options, terms, filler, caretaker } = revised.value;
  if (isSameSetup(setupOf(match, change.game), { game: game.id, options, terms, filler })) return ok(undefined);
  const seating = reseated(change, revised.value);
  if (!seating.ok) return seating;

  noteWhatIsKnown(change, by);
  const opensLetters = terms.openLetters && !match.terms.openLetters;
  const unasked = peopleOf(match).filter(
    ({ id, knew, mustAgree }) => opensLetters && id !== by && !mustAgree && !knew?.setup.terms.openLetters,
  );
  for (const person of unasked) person.mustAgree = true;
  if (opensLetters) delete seatOf(match, by)?.person?.mustAgree;
  // A wish to swap was made of the teams as they stood.
  if (seating.value.seats.length !== match.seats.length || !keepsTeams(change, revised.value))
    for (const person of peopleOf(match)) delete person.wantsTeam;
  Object.assign(match, seating.value, { game: game.id, rulesVersion: game.rulesVersion, terms, filler, caretaker });
  if (game.isUnrated?.(match.options)) match.unrated = true;
  else delete match.unrated;

  const amended = { ...change, game };
  postCard(amended);
  // The start waits for the unasked, so they are not kept waiting.
  if (unasked.length > 0 || now >= (match.gatherUntil ?? now)) tellWhatChanged(amended);
  match.gatherUntil = now + GATHERED_FOR;
  return ok(undefined);
}

/** A guest's answer to the host's opening of the letters. */
export function agree({ match }: Change, by: string): Result<void> {
  if (match.phase !== "lobby") return wrongPhase(match);
  const person = seatOf(match, by)?.person;
  if (!person) return notSeated(match);
  if (!match.terms.openLetters)
    return refuse(`${match.name} no longer opens letters, so there is nothing to agree to.`);
  delete person.mustAgree;
  return ok(undefined);
}

/** Someone who sat down while letters were private is not taken into a match that opens them. */
export function checkAgreed(match: Match): Result<void> {
  const names = peopleOf(match).flatMap(({ name, mustAgree }) => (mustAgree ? name : []));
  if (!match.terms.openLetters || names.length === 0) return ok(undefined);
  return refuse(
    `${match.name} now opens every letter at the end, and these have yet to press Agree on my notice of that: ${names.join(", ")}. Wait for them, or keep letters private in Settings.`,
  );
}
