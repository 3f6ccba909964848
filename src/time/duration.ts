import parse from "parse-duration";
import { ok, type Result, refuse } from "../games/result.ts";
import { DAY, HOUR, MINUTE, SECOND } from "./units.ts";

export const SHORTEST_TURN = 10 * SECOND;
export const LONGEST_TURN = 14 * DAY;

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBER = String.raw`(?:\d+(?:\.\d+)?|\.\d+)`;
const UNIT = "(?:s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?|months?|years?)";
// The library skips what it cannot read, so "2 dys 3h" would silently be 3 hours: every word must be known first.
const WELL_FORMED = new RegExp(String.raw`^(?:${NUMBER} ?${UNIT} ?)+(?:(?<=h ?)\d\d)?$`);

const tidy = (typed: string): string =>
  typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[a-z]+/g, (word) => (NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word) + 1) : word))
    .replace(/\b(?:an?|every|each) (?=(?!half)[a-z])/g, "1 ")
    .replace(/\b(?:every|each)\b/g, "")
    .replace(/(\d) ?([a-z]*) and (?:a )?half\b(?! \d)/g, "$1.5 $2")
    .replace(/\b(?:a )?half[ -](?:an? |1 )?/g, "0.5 ")
    .replace(/\bdaily\b/g, "1d")
    .replace(/\bhourly\b/g, "1h")
    .replace(/\bweekly\b/g, "1w")
    .replace(/(\d),(\d\d?)(?!\d)/g, "$1.$2")
    .replace(/(?<=\d)-(?=[a-z])|\band\b|,(?!\d{3})|\.(?!\d)/g, " ")
    .replace(/\s+/g, " ")
    .trim();

export function parseDuration(typed: string): Result<number> {
  const text = tidy(typed);
  if (new RegExp(`^${NUMBER}$`).test(text)) {
    return refuse(`${text} what? Add a unit: ${text}m for minutes, ${text}h for hours or ${text}d for days.`);
  }
  const ms = WELL_FORMED.test(text) ? parse(text) : null;
  if (ms === null) return refuse(`I can't read “${typed}” as a length of time. Try 90s, 10m, 12h, 1d 6h or 7 days.`);
  return ok(Math.round(ms / SECOND) * SECOND);
}

export function parseTurnLength(typed: string): Result<number> {
  const length = parseDuration(typed);
  if (!length.ok || (length.value >= SHORTEST_TURN && length.value <= LONGEST_TURN)) return length;
  const range = `${makeDuration(SHORTEST_TURN)} to ${makeDuration(LONGEST_TURN)}`;
  return refuse(`A turn can last from ${range}, and I read “${typed}” as ${makeDuration(length.value)}.`);
}

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", SECOND],
] as const;

export function makeDuration(ms: number): string {
  const parts: string[] = [];
  let rest = ms;
  for (const [unit, size] of UNITS) {
    const count = Math.floor(rest / size);
    rest -= count * size;
    if (count > 0) parts.push(`${count} ${unit}${count === 1 ? "" : "s"}`);
  }
  return parts.join(" ") || "0 seconds";
}
