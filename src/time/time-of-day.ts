import { DateTime } from "luxon";
import { ok, type Result, refuse } from "../games/result.ts";
import type { Hours } from "./schedule.ts";

const NOON = 12 * 60;

const tidy = (typed: string): string =>
  typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/(?<![a-z])([ap])\. ?m\b\.?/g, "$1m")
    .replace(/(?:12(?::00)? ?)?(?:noon|midday)/g, "12pm")
    .replace(/(?:12(?::00)? ?)?midnight/g, "12am")
    .replace(/ ?o['’ ]?clock/g, "")
    .replace(/in the morning/g, "am")
    .replace(/in the (?:afternoon|evening)|(?<=\b(?:[6-9]|1[01])(?::\d\d)? )at night/g, "pm")
    .replace(/^ ?(?:(?:daily|every ?day|at|from|between) )+/, "")
    .replace(/[ .]+$|^ /g, "");

const TIME = String.raw`(\d\d?)(?:[:.h]?(\d\d))?(?::00)? ?(?:([ap])m?|h|hrs|uhr)?(?![a-z\d:.])`;
const THEN_ZONE = String.raw`,? ?(?:in )?\(?([a-z+].*?|-\d.*?)?\)?$`;
const ONE = new RegExp(`^${TIME}${THEN_ZONE}`);
const RANGE = new RegExp(`^${TIME} ?(?:-|~|to|until|till?|and) ?${TIME}${THEN_ZONE}`);

interface Reading {
  minute: number;
  /** By the 24-hour clock beyond doubt, as 19:00 and 07:00 are. */
  full: boolean;
  /** It could be either half of the day. */
  open: boolean;
}

function read([hours = "", minutes, half]: (string | undefined)[]): Reading | undefined {
  const [hour, minute] = [Number(hours), Number(minutes ?? 0)];
  if (minute > 59 || hour * 60 + minute > 2 * NOON) return undefined;
  if (half === "a" ? hour > 12 : half === "p" && (hour === 0 || hour === 24)) return undefined;
  if (half) return { minute: (hour % 12) * 60 + minute + (half === "p" ? NOON : 0), full: false, open: false };
  const full = hour > 12 || hours.startsWith("0");
  return { minute: (hour % 24) * 60 + minute, full, open: !full && !(hour === 12 && minutes) };
}

/** By the 12-hour clock, which nobody can misread and `parseTime` never has to ask about. */
export function makeTime(minute: number): string {
  if (minute % NOON === 0) return minute === 0 ? "midnight" : "noon";
  const minutes = minute % 60 === 0 ? "" : `:${String(minute % 60).padStart(2, "0")}`;
  return `${Math.floor(minute / 60) % 12 || 12}${minutes}${minute < NOON ? "am" : "pm"}`;
}

export const makeHours = ({ from, to }: Hours): string => `${makeTime(from)} to ${makeTime(to)}`;

const whichHalf = (typed: string, { minute }: Reading): Result<never> =>
  refuse(
    `In “${typed}”, do you mean ${makeTime(minute % NOON)} or ${makeTime((minute % NOON) + NOON)}? Type it that way.`,
  );

/** `zone` is whatever followed, as in "8pm EST", and is still to be read. */
export function parseTime(typed: string): Result<{ time: number; zone?: string }> {
  const parts = ONE.exec(tidy(typed));
  const time = parts && !RANGE.test(tidy(typed)) && read(parts.slice(1, 4));
  if (!time) return refuse(`I can't read “${typed}” as one time of day. Try 8pm, 20:00 or noon.`);
  return time.open ? whichHalf(typed, time) : ok({ time: time.minute, zone: parts[4] });
}

/** A moment as Discord writes it, such as <t:1767297600:t>, which is what a copied deadline pastes as. */
export function parseStamp(typed: string): DateTime | undefined {
  const [, seconds] = /^[\s`]*<t:(\d{1,11})(?::[a-z])?>[\s`]*$/i.exec(typed) ?? [];
  return seconds === undefined ? undefined : DateTime.fromSeconds(Number(seconds));
}

export function parseHours(typed: string): Result<{ hours: Hours; zone?: string }> {
  const parts = RANGE.exec(tidy(typed));
  const [from, to] = parts ? [read(parts.slice(1, 4)), read(parts.slice(4, 7))] : [];
  if (!from || !to) return refuse(`I can't read “${typed}” as a stretch of hours. Try 11pm-7am or 23:00 to 07:00.`);
  const doubt = [from, to].find(({ open }) => open);
  // "23-7" is by the 24-hour clock at both ends, but "11-07" may well mean the night.
  if (doubt && !from.full && !(to.full && to.minute > NOON)) return whichHalf(typed, doubt);
  if (from.minute === to.minute) return refuse(`“${typed}” ends when it begins. Give two times, such as 11pm-7am.`);
  return ok({ hours: { from: from.minute, to: to.minute }, zone: parts?.[7] });
}
