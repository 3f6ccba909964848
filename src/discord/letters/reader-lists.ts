import type { SeatId } from "../../games/game.ts";
import { gameNamed } from "../../games/registry.ts";
import { type Refusal, refuse } from "../../games/result.ts";
import { NOT_IN_A_LIST, readersOnTeam, TEAM } from "../../match/letters/readers.ts";
import type { MatchHeader, Player } from "../../match/views.ts";
import type { Reading } from "../interactions/command.ts";
import { isCalled } from "../interactions/players.ts";
import { EVERYBODY, playersCalled, skeletonOf } from "../interactions/readings.ts";
import { presenterOf } from "../presenters.ts";
import { clip } from "../text/escape.ts";

/** One way to read a list. It holds its writer if they named themselves. */
export interface ReaderList {
  /** In seat order, each once. */
  players: Player[];
  doubt?: Reading["doubt"];
}

export interface Parsed {
  /** All that the text may mean. */
  lists: ReaderList[];
  /** The first words that could be taken in several ways, or that only resemble a name. */
  unclear?: string;
  /** Why there is no list. */
  refusal?: Refusal;
}

const TOKEN = /[,;&+/，、]|<@\d+>|@*[^\s,;&+/，、<@]+|\S/g;
const JOINER = /^([,;&+/，、]|and)$/i;
/** "blue or green" is not for orange, nor "team -blue" for blue. */
const NO_COLOUR = /^(or$|[-!])/i;
const TEAM_WORDS = /^(?:(?:my|our|the) )?(?:team ?(?:mates?)?|(?:team )?(\p{L}+)(?: team)?)$/u;

const MOST_TOKENS = 64;
/** More than any nickname, with its @. */
const LONGEST_NAME = 70;
/** More than a question can offer. */
const MOST_LISTS = 20;

/** The team that the words name, which is undefined for "team" in a match without any. */
function teamNamed(match: MatchHeader, writer: SeatId, words: string): { team: string | undefined } | undefined {
  const teamOf = (seat: SeatId): string | undefined => gameNamed(match.game).teamOf?.(seat, match.options);
  const found = TEAM_WORDS.exec(
    words
      .toLowerCase()
      .replace(/^[^\p{L}\d!-]+|[.!]+$/gu, "")
      .replace(/\s+/g, " "),
  );
  if (!found) return undefined;
  const [, name = TEAM] = found;
  if (name === TEAM) return { team: teamOf(writer) };
  return match.players.some(({ seat }) => teamOf(seat) === name) ? { team: name } : undefined;
}

/** Why words that are nobody's name were not understood. */
function refusalOf(match: MatchHeader, writer: SeatId, words: string): Refusal {
  const named = teamNamed(match, writer, words);
  const team = named && readersOnTeam(match, gameNamed(match.game), writer, named.team);
  if (team) return team.ok ? refuse(`I can't tell whose team that is. Set “${words}” apart with a comma.`) : team;
  if (EVERYBODY.test(words)) return refuse(NOT_IN_A_LIST);
  const seat = presenterOf(match).parseSeat(words, match);
  return seat.ok ? refuse(`I can't read “${clip(words, 100)}” in a list. Name each reader, with commas.`) : seat;
}

/** Keeps one of those that come to the same readers: a sure one, if there is any. */
function distinct(lists: readonly ReaderList[], writer: SeatId): ReaderList[] {
  const byReaders = new Map<string, ReaderList>();
  for (const list of lists) {
    const key = list.players.flatMap(({ seat }) => (seat === writer ? [] : seat)).join();
    if (!byReaders.has(key) || !list.doubt) byReaders.set(key, list);
  }
  return [...byReaders.values()].slice(0, MOST_LISTS);
}

/** A nickname may hold commas, spaces, "and" or "team", so every way to cut the text into names is tried. */
export function parseReaders(match: MatchHeader, writer: SeatId, text: string): Parsed {
  const tokens = [...text.matchAll(TOKEN)].map(({ 0: word, index }) => ({ word, index }));
  if (tokens.length > MOST_TOKENS) return { lists: [], refusal: refuse("That is too long for a list of readers.") };
  const wordsOf = (from: number, to: number): string => text.slice(tokens[from]?.index, tokens[to]?.index).trim();
  const isBreak = (at: number): boolean => JOINER.test(tokens[at]?.word ?? ",");
  const names = match.players.flatMap((it) => [
    it.seat,
    it.character?.name ?? it.name,
    ...(it.former ?? []).map(({ name }) => name),
  ]);
  const skeletons = new Set(names.map(skeletonOf));

  function meanings(from: number, to: number): ReaderList[] {
    const words = wordsOf(from, to);
    const isOneWord = to === from + 1;
    // In "blue team", the word may well mean Blue's.
    const named = isBreak(from - 1) && isBreak(to) && !isBreak(from) ? teamNamed(match, writer, words) : undefined;
    const team = named && readersOnTeam(match, gameNamed(match.game), writer, named.team);
    const isWholeText = from === 0 && to === tokens.length;
    const isExact = !isWholeText && (isBreak(from) || isBreak(to - 1) || NO_COLOUR.test(words));
    const called = isExact
      ? match.players.flatMap((player) => (isCalled(player, words) ? { player, doubt: undefined } : []))
      : isOneWord || skeletons.has(skeletonOf(words))
        ? playersCalled(match, words)
        : [];
    // With nobody of a team left to read it, a rival who bears its name must not get the letter unasked.
    const namesake = named?.team && !team?.ok ? ("alike" as const) : undefined;
    return [
      ...called
        .filter(({ player, doubt }) => !(doubt && player.seat === writer && called.length > 1))
        .map(({ player, doubt }) => ({ players: [player], doubt: doubt ?? namesake })),
      ...(team?.ok ? [{ players: team.value }] : []),
      ...(isOneWord && isBreak(from) ? [{ players: [] }] : []),
    ];
  }

  /** By token: the readings of all that comes before it. */
  const before: ReaderList[][] = [[{ players: [] }]];
  let unclear: string | undefined;
  for (let from = 0; from < tokens.length; from++) {
    const heads = before[from];
    for (let to = from + 1; heads && to <= tokens.length && wordsOf(from, to).length <= LONGEST_NAME; to++) {
      const meant = meanings(from, to);
      if (meant.length === 0) continue;
      const joined = heads.flatMap((head) =>
        meant.map(({ players, doubt }) => ({
          players: match.players.filter((it) => head.players.includes(it) || players.includes(it)),
          doubt: head.doubt ?? doubt,
        })),
      );
      if (meant.length > 1 || meant[0]?.doubt) unclear ??= wordsOf(from, to);
      before[to] = distinct([...(before[to] ?? []), ...joined], writer);
    }
  }
  const lists = (before[tokens.length] ?? []).filter(({ players }) => players.length > 0);
  if (lists.length > 0) return { lists, unclear };
  const stuck = before.length - 1;
  if (stuck === tokens.length) return { lists, refusal: refusalOf(match, writer, text) };
  const end = tokens.findIndex((_, at) => at > stuck && isBreak(at));
  return { lists, refusal: refusalOf(match, writer, wordsOf(stuck, end < 0 ? tokens.length : end)) };
}
