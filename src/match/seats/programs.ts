import { ok, type Result, refuse } from "../../games/result.ts";
import { type Change, postCard, tellPlayers } from "../change.ts";
import { type ComputerChoice, isOpen, type Match, newComputer, seatOf } from "../match.ts";
import { hostedLobby, notSeated, onlyInPerson } from "./guards.ts";

/** Takes the last open seat, so that people fill the table from the first. */
export function seatComputer(change: Change, by: string, choice: ComputerChoice): Result<void> {
  const { match } = change;
  const hosted = hostedLobby(match);
  if (!hosted.ok) return hosted;
  if (by !== match.hostId) return refuse("Only the host can seat a computer.");
  const seat = match.seats.findLast(isOpen);
  if (!seat) return refuse(`${match.name} has no open seat.`);
  const isFirstModel = choice.model !== undefined && !match.seats.some(({ computer }) => computer?.model);
  seat.computer = { ...newComputer(choice), ...(choice.persona && { personaBy: by }) };
  postCard(change);
  // Their letters may now leave the bot, and the edit to the card notifies nobody.
  const guests = match.seats.filter(({ person }) => person?.id !== by);
  if (isFirstModel) tellPlayers(change, { type: "model-seated" }, guests);
  return ok(undefined);
}

/** Gives a person's program a new token, or with null takes its token away. In a lobby, it hands over a person's own seat. */
export function rekey(change: Change, by: string, tokenHash: string | null): Result<void> {
  const { match } = change;
  const person = seatOf(match, by)?.person;
  if (!person) return notSeated(match);
  const handover = !person.program;
  if (handover && tokenHash === null) return refuse(`You play ${match.name} yourself, so your seat has no token.`);
  if (handover && match.phase !== "lobby") {
    return refuse(`You sat down in ${match.name} yourself, and a program can take a seat only in the lobby.`);
  }
  if (handover && match.openedBy) return onlyInPerson(match);
  person.program = { tokenHash };
  if (handover) {
    // No DM is owed any more, so recaps need not mention them.
    person.dmsClosed = false;
    postCard(change);
  }
  return ok(undefined);
}

/** How many times a person's seat has been told of something. A program learns what by looking. */
export const newsFor = (match: Match, personId: string): number => match.posted[personId] ?? 0;

/** All that a waiting program wakes for: most commits leave it as it was. */
export const awaited = (match: Match): string =>
  match.seats
    .flatMap(({ person }) =>
      person?.program ? [match.phase, match.turn, person.program.tokenHash, newsFor(match, person.id)] : [],
    )
    .join();
