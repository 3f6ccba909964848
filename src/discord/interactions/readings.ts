import unhomoglyph from "unhomoglyph";
import type { MatchHeader, Player } from "../../match/views.ts";
import { plainLabel, presenterOf } from "../presenters.ts";
import type { Reading } from "./command.ts";
import { makePinned, parsePinned } from "./pins.ts";
import { isCalled, type Occupant } from "./players.ts";

export const EVERYBODY = /^@?(all|every ?(one|body))$/i;

/** What a name looks like, whatever its script, case, accents and ornaments. */
export const skeletonOf = (name: string): string =>
  unhomoglyph(unhomoglyph(name.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "")).toLowerCase()).replaceAll("i", "l");

type Fit = "sure" | Reading["doubt"];

/** `seat` is the one that the text spells or begins, if any. */
function fitOf(player: Player, value: string, seat: string | undefined): Fit {
  const { text, pin } = parsePinned(value);
  if (pin) {
    if (player.personId === text) return "sure";
    if (player.seat !== text) return undefined;
    return player.occupant === pin.occupant ? "sure" : "handed over";
  }
  // A nickname may hold what parts a suggestion's label, so the whole value is tried too.
  const isNamed = (person: Occupant): boolean => [text, value].some((it) => isCalled(person, it));
  if (player.seat === seat || isNamed(player)) return "sure";
  const typed = [text, value].map(skeletonOf).filter(Boolean);
  // "B" is short for Ben as much as for blue.
  const isShort = seat !== undefined && seat !== text.trim().toLowerCase();
  const isAlike = ({ name, personId }: Occupant): boolean =>
    personId !== undefined && typed.some((it) => (isShort ? skeletonOf(name).startsWith(it) : skeletonOf(name) === it));
  if (isAlike(player)) return "alike";
  return player.former?.some((it) => isNamed(it) || isAlike(it)) ? "handed over" : undefined;
}

interface Called {
  player: Player;
  doubt: Reading["doubt"];
}

const fitting = ({ players }: MatchHeader, value: string, seat: string | undefined): Called[] =>
  players.flatMap((player) => {
    const fit = fitOf(player, value, seat);
    return fit ? { player, doubt: fit === "sure" ? undefined : fit } : [];
  });

/** By a colour or its beginning, a nickname or a mention. */
export function playersCalled(match: MatchHeader, value: string): Called[] {
  const seat = presenterOf(match).parseSeat(parsePinned(value).text, match);
  return fitting(match, value, seat.ok ? seat.value : undefined);
}

const readingsOf = (match: MatchHeader, called: readonly Called[], pinned: (player: Player) => string): Reading[] =>
  called.map(({ player, doubt }) => ({
    label: plainLabel(match, player),
    value: pinned(player),
    doubt,
    personId: player.personId,
  }));

/** Each value is a seat. */
export const playerReadings = (match: MatchHeader, value: string): Reading[] =>
  readingsOf(match, playersCalled(match, value), (it) => makePinned(it.seat, match, it.occupant));

/** For taking someone out, which is for good, so part of a colour is not enough. Each value is a person's id. */
export function holderReadings(match: MatchHeader, value: string): Reading[] {
  const text = parsePinned(value).text.trim().toLowerCase();
  const seat = match.players.find((player) => player.seat === text)?.seat;
  const all = readingsOf(match, fitting(match, value, seat), ({ personId = "" }) => makePinned(personId, match));
  const held = all.filter(({ personId }) => personId);
  return held.length < all.length ? held.map((reading) => ({ ...reading, doubt: "alike" })) : held;
}
