import { rosterOf } from "../../agents/registry.ts";
import type { Game, SeatId } from "../../games/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { isNone } from "../interactions/hosting/zone.ts";
import { clip } from "../text/escape.ts";
import { eitherOf } from "../text/phrases.ts";
import type { Term } from "./term.ts";

type Levels = Record<SeatId, string>;

/** It names the seats of one lobby, so no server keeps it as a default. */
export const LEVELS: Term = {
  label: "Level of each seat",
  description: "A level for each computer, such as: blue easy, green hard",
  maxLength: 200,
  example: "blue easy, green hard",
  unset: { words: () => "All alike" },
};

const FILLING = ["and", "is", "are", "on", "at", "for", "as"];

export const makeLevels = (levels: Readonly<Levels> = {}): string | undefined =>
  Object.entries(levels)
    .map(([seat, level]) => `${seat} ${level}`)
    .join(", ") || undefined;

/** People fill a table from its first seat, so levels that name no seat are for the last. */
function inOrder(levels: readonly string[], seats: readonly SeatId[]): Result<Levels> {
  const [first, second] = levels;
  if (!second)
    return refuse(`Say which seat is to be ${first}, as in “${seats.at(-1)} ${first}”. For all of them, use “bots”.`);
  if (levels.length >= seats.length)
    return refuse(
      `That is ${levels.length} levels, but beside you there is room for only ${seats.length - 1}. Give fewer, or more “players”.`,
    );
  return ok(Object.fromEntries(levels.map((level, index) => [seats.at(index - levels.length), level])));
}

/** Each level is for the seats just before it or, if the text begins with a level, just after it. */
function bySeat(words: readonly string[], isLevel: (word: string) => boolean): Result<Levels> {
  const levels: Levels = {};
  let waiting: SeatId[] = [];
  for (const word of isLevel(words[0] ?? "") ? words.toReversed() : words) {
    if (!isLevel(word)) {
      waiting.push(word);
      continue;
    }
    if (waiting.length === 0)
      return refuse(`I can't tell which seat is to be ${word}. Write it like “${LEVELS.example}”.`);
    const twice = waiting.find((seat) => (levels[seat] ?? word) !== word);
    if (twice) return refuse(`You gave ${twice} two levels. Give it one.`);
    for (const seat of waiting) levels[seat] = word;
    waiting = [];
  }
  return waiting.length > 0
    ? refuse(`You gave ${waiting[0]} no level. Write it like “${LEVELS.example}”.`)
    : ok(levels);
}

/** In seat order. With `lenient`, it is what `makeLevels` gave for an earlier table, and seats that have gone are dropped. */
export function parseLevels(text: string, game: Game, options: unknown, lenient = false): Result<Levels> {
  if (isNone(text)) return ok({});
  const [seats, names] = [game.seats(options), Object.keys(rosterOf(game.id).choices)];
  const isLevel = (word: string): boolean => names.includes(word);
  const all =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = all.filter((word) => !FILLING.includes(word));
  const unknown = words.length === 0 ? text : words.find((word) => !isLevel(word) && !seats.includes(word));
  if (unknown !== undefined && !lenient)
    return refuse(
      `“${clip(unknown, 40)}” is not a level (${eitherOf(names)}), nor a seat of this match (${eitherOf(seats)}).`,
    );
  const read = words.every(isLevel) ? inOrder(words, seats) : bySeat(words, isLevel);
  if (!read.ok) return read;
  return ok(Object.fromEntries(seats.flatMap((seat) => Object.entries(read.value).filter(([id]) => id === seat))));
}
