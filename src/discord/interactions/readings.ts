import unhomoglyph from "unhomoglyph";
import { EVERYONE } from "../../match/letters/letters.ts";
import type { MatchHeader, Player } from "../../match/views.ts";
import { plainLabel, presenterOf } from "../presenters.ts";
import type { Reading } from "./command.ts";
import { makePinned, parsePinned } from "./pins.ts";
import { isCalled } from "./players.ts";

/** What a name looks like, whatever its script, case, accents and ornaments. */
const skeletonOf = (name: string): string =>
  unhomoglyph(unhomoglyph(name.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "")).toLowerCase()).replaceAll("i", "l");

type Fit = "sure" | "doubtful" | undefined;

/** `seat` is the one that the text spells or begins, if any. */
function fitOf(player: Player, value: string, seat: string | undefined): Fit {
  const { text, pin } = parsePinned(value);
  if (pin) {
    if (player.personId === text) return "sure";
    if (player.seat !== text) return undefined;
    return player.occupant === pin.occupant ? "sure" : "doubtful";
  }
  // A nickname may hold what parts a suggestion's label, so the whole value is tried too.
  if (
    player.seat === seat ||
    [text, value].some((it) => isCalled({ ...player, kind: "person" }, it) && player.personId)
  )
    return "sure";
  const typed = [text, value].map(skeletonOf).filter(Boolean);
  const names = [player, ...(player.former ?? [])].flatMap(({ name, personId }) => (personId ? skeletonOf(name) : []));
  // "B" is short for Ben as much as for blue.
  const isShort = seat !== undefined && seat !== text.trim().toLowerCase();
  return names.some((name) => typed.some((it) => (isShort ? name.startsWith(it) : name === it)))
    ? "doubtful"
    : undefined;
}

function readingsOf(
  match: MatchHeader,
  value: string,
  seat: string | undefined,
  pinned: (player: Player) => string,
): Reading[] {
  return match.players.flatMap((player) => {
    const fit = fitOf(player, value, seat);
    if (!fit) return [];
    return {
      label: plainLabel(match, player),
      value: pinned(player),
      doubtful: fit === "doubtful",
      personId: player.personId,
    };
  });
}

/** By a colour or its beginning, a nickname or a mention. Each value is a seat. */
export function playerReadings(match: MatchHeader, value: string): Reading[] {
  const seat = presenterOf(match).parseSeat(parsePinned(value).text);
  return readingsOf(match, value, seat.ok ? seat.value : undefined, (it) => makePinned(it.seat, match, it.occupant));
}

/** As `playerReadings`, and a proclamation. */
export function addresseeReadings(match: MatchHeader, value: string): Reading[] {
  if (match.terms.press === "none") return [];
  const isAll = /^@?(all|every ?(one|body))$/i.test(parsePinned(value).text.trim());
  const all = { label: "📣 Everyone, in the next recap", value: makePinned(EVERYONE, match) };
  return [...playerReadings(match, value), ...(isAll ? [all] : [])];
}

/** For taking someone out, which is for good, so part of a colour is not enough. Each value is a person's id. */
export function holderReadings(match: MatchHeader, value: string): Reading[] {
  const text = parsePinned(value).text.trim().toLowerCase();
  const seat = match.players.find((player) => player.seat === text)?.seat;
  const all = readingsOf(match, value, seat, ({ personId = "" }) => makePinned(personId, match));
  const held = all.filter(({ personId }) => personId);
  return held.length < all.length ? held.map((reading) => ({ ...reading, doubtful: true })) : held;
}
