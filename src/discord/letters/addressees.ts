import type { SeatId } from "../../games/game.ts";
import { gameNamed } from "../../games/registry.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { EVERYONE, readersOnTeam, TEAM } from "../../match/letters/readers.ts";
import { type Address, presentAt } from "../../match/seats/occupants.ts";
import type { MatchHeader, Player, SeatSnapshot } from "../../match/views.ts";
import { makeAddress, parseAddress } from "../controls.ts";
import type { Reading } from "../interactions/command.ts";
import { LABEL_JOINT, makePinned, parsePinned } from "../interactions/pins.ts";
import { isCalled } from "../interactions/players.ts";
import { EVERYBODY, playerReadings } from "../interactions/readings.ts";
import { plainLabel } from "../presenters.ts";
import { listed } from "../text/phrases.ts";
import { playerName } from "../text/who.ts";
import { parseReaders } from "./reader-lists.ts";

export const NOTES = { [TEAM]: "all your teammates", [EVERYONE]: "a proclamation in the next recap" };

/** What Discord leaves of a button's label after "Send to". */
const LONGEST_LABEL = 72;

export const makeList = (players: readonly Player[]): string => players.map(makeAddress).join();

/** Whoever holds those seats now. */
export function readingOf(match: MatchHeader, players: readonly Player[]): Reading {
  const [first, second] = players;
  if (first && !second) {
    const value = makePinned(first.seat, match, first.occupant);
    return { label: plainLabel(match, first), value, personId: first.personId };
  }
  const named = listed(players.map((player) => plainLabel(match, player)));
  const label = named.length <= LONGEST_LABEL ? named : players.map(({ seat }) => seat).join(", ");
  return { label, value: makePinned(makeList(players), match) };
}

/** Someone who picks a suggestion and types on has its label in the box, with what stands beside each seat. */
export function withoutNotes(match: MatchHeader, typed: string): string {
  if (match.players.some((player) => isCalled(player, typed))) return typed;
  const notes = match.players.flatMap((player) =>
    [player, ...(player.former ?? [])].map((it) => [player.seat, playerName(it)] as const),
  );
  const text = [...notes, ...Object.entries(NOTES)]
    .sort(([, one], [, other]) => other.length - one.length)
    .reduce((rest, [word, note]) => rest.replaceAll(word + LABEL_JOINT + note, word), typed)
    .replaceAll(LABEL_JOINT + match.name, "");
  // Another match's label: its note may go, but not with more readers after it.
  const [head = "", ...tail] = text.split(LABEL_JOINT);
  return match.players.some(({ seat }) => seat === head) && !/[,;&+/]|\band\b/i.test(tail.join(" ")) ? head : text;
}

function pinnedReadings(match: MatchHeader, writer: SeatId, value: string): Reading[] {
  const { text } = parsePinned(value);
  if (text === TEAM) {
    const team = readersOnTeam(match, gameNamed(match.game), writer);
    return team.ok ? [readingOf(match, team.value)] : [];
  }
  if (!text.includes(",")) return playerReadings(match, value);
  const seats = text.split(",").map((it) => parseAddress(it).seat);
  const players = match.players.filter(({ seat }) => seats.includes(seat));
  if (players.length < seats.length) return [];
  return [{ ...readingOf(match, players), doubt: makeList(players) === text ? undefined : "handed over" }];
}

/** Each reader or list of them that a `to` may mean, and a proclamation. */
export function addresseeReadings(match: MatchHeader, value: string, callerId: string): Reading[] {
  const writer = match.players.find(({ personId }) => personId === callerId)?.seat;
  if (match.terms.press === "none" || !writer) return [];
  const { text: pinned, pin } = parsePinned(value);
  const text = pin ? pinned : withoutNotes(match, value);
  const all = { label: "📣 Everyone, in the next recap", value: makePinned(EVERYONE, match) };
  const proclamation = EVERYBODY.test(text.trim()) ? [all] : [];
  if (pin) return [...pinnedReadings(match, writer, value), ...proclamation];
  const { lists, unclear } = parseReaders(match, writer, text);
  const readings = lists.map(({ players, doubt }) => {
    const others = players.filter(({ seat }) => seat !== writer);
    return { ...readingOf(match, others.length > 0 ? others : players), doubt, unclear };
  });
  return [...readings, ...proclamation];
}

/** The text of a reading's value. Anything else had no reading, and is refused with the cause. */
export function parseAddressees({ match, seat }: SeatSnapshot, text: string): Result<Address[]> {
  // Where nobody can be written to, that is the cause to name, not a misspelt addressee.
  if (match.terms.press === "none" || text === EVERYONE) return ok([{ seat: EVERYONE }]);
  const addresses = text.split(",").map(parseAddress);
  if (addresses.every((address) => match.players.some((player) => player.seat === address.seat)))
    return ok(addresses.length > 1 ? addresses : addresses.map((address) => presentAt(match, address.seat)));
  const { refusal } = parseReaders(match, seat, withoutNotes(match, text));
  return refuse(`${refusal?.reason ?? "I can't tell whom that is for."} Nobody was sent anything.`);
}
