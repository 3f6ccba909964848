import { gameNamed } from "../../games/registry.ts";
import { EVERYONE, getsLetters, isTeamOnly, readersOnTeam, TEAM } from "../../match/letters/readers.ts";
import type { Player, SeatSnapshot } from "../../match/views.ts";
import { begins, LABEL_JOINT, makePinned, type Suggestion } from "../interactions/pins.ts";
import { correspondents } from "../interactions/players.ts";
import { playerName } from "../text/who.ts";
import { makeList, NOTES, withoutNotes } from "./addressees.ts";
import { parseReaders } from "./reader-lists.ts";

/** Discord's limit on a suggestion's label, and on its value. */
const LONGEST_CHOICE = 100;

/** Each player, the team and everyone, as far as the match allows them. */
export function addressees(snapshot: SeatSnapshot): Suggestion[] {
  const { match, seat } = snapshot;
  const game = gameNamed(match.game);
  const everyone = { text: EVERYONE, note: NOTES[EVERYONE] };
  if (match.terms.press === "none") return [];
  if (match.terms.press === "public") return [everyone];
  return [
    ...(readersOnTeam(match, game, seat).ok ? [{ text: TEAM, note: NOTES[TEAM] }] : []),
    ...correspondents(snapshot),
    ...(isTeamOnly(game, match.options) ? [] : [everyone]),
  ];
}

/** What has been typed with its last name finished, and then with one more reader. */
export function longerLists(snapshot: SeatSnapshot, typing: string): Suggestion[] {
  const { match, seat: writer } = snapshot;
  const offered = addressees(snapshot).map(({ text }) => text);
  const open = match.players.filter((player) => offered.includes(player.seat) && getsLetters(player));
  const sureOf = (text: string): Player[] | undefined => {
    const [list, other] = parseReaders(match, writer, text).lists;
    const players = list?.players.filter(({ seat }) => seat !== writer);
    return !other && !list?.doubt && players?.length && players.every((it) => open.includes(it)) ? players : undefined;
  };
  const added = (players: Player[] | undefined, typed: string): Player[][] =>
    open
      .filter((it) => begins(it.seat, typed) || begins(playerName(it), typed))
      .flatMap((more) => (players && !players.includes(more) ? [[...players, more]] : []));
  const text = withoutNotes(match, typing);
  const [, head = "", last = ""] = /^(.*[\s,;&+/])(.*)$/s.exec(text) ?? [];
  const whole = sureOf(text);
  const lists = [...(whole ? [whole] : []), ...added(sureOf(head), last), ...added(whole, "")];
  const byValue = new Map(lists.map((players) => [makeList(open.filter((it) => players.includes(it))), players]));
  return [...byValue].flatMap(([list, players]) => {
    const label = [
      players.map((player) => player.seat + LABEL_JOINT + playerName(player)).join(", "),
      players.map(({ seat }) => seat).join(", "),
    ].find((it) => (it + LABEL_JOINT + match.name).length <= LONGEST_CHOICE);
    if (!label || makePinned(list, match).length > LONGEST_CHOICE) return [];
    const [first, second] = players;
    return first && !second ? { text: first.seat, occupant: first.occupant, label } : { text: list, label };
  });
}
