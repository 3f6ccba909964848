import { type Pace, QUEUE_PACES } from "../../community/queue/paces.ts";
import type { Table, Wishes } from "../../community/queue/queue.ts";
import { GAMES } from "../../games/registry.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import type { Setup } from "../../match/lobby/setup.ts";
import { parseDuration } from "../../time/duration.ts";
import type { Typed } from "../interactions/command.ts";
import { PACES } from "../interactions/hosting/term-options.ts";
import { presenterOf } from "../presenters.ts";
import { parseSetup } from "../terms/setup.ts";
import { without } from "../terms/term.ts";
import { eitherOf } from "../text/phrases.ts";

/** The one game whose tables are small enough to wait for. */
export const QUEUE_GAME = GAMES[0];

export const QUEUE_SIZES = (presenterOf({ game: QUEUE_GAME.id }).settings.players?.taps ?? []).map(Number);

export const USUAL_WISHES: Wishes = { paces: ["daily"], sizes: [4] };

export function queueSetup({ pace, size }: Pick<Table, "pace" | "size">, defaults: Typed, now: number): Result<Setup> {
  const setup = parseSetup({ game: QUEUE_GAME.id, pace, players: String(size) }, now, without(defaults, ["teams"]));
  return setup.ok ? ok({ ...setup.value, game: QUEUE_GAME.id }) : setup;
}

const ANY = /^(?:any|all|whatever|either)$/;
const FILLER = /\b(?:or|and|players?|people|seats?|sizes?|paces?)\b|[,;/+&|]|\.(?!\d)/g;

const wordsIn = (typed: string): string[] =>
  typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(FILLER, " ")
    .replace(/\s*(?:\p{Pd}|\bto\b)\s*/gu, "-")
    .split(/\s+/)
    .filter(Boolean);

/** Such as "daily", "live or daily" or "any". */
export function parsePaces(typed: string): Result<Pace[]> {
  const words = wordsIn(typed);
  if (ANY.test(words.join(" "))) return ok([...QUEUE_PACES]);
  const length = parseDuration(typed.replace(/\s+(?:a|per) turn\W*$/i, ""));
  const timed = QUEUE_PACES.filter((pace) => length.ok && PACES.get(pace)?.turnMs === length.value);
  if (timed.length > 0) return ok(timed);
  const named = words.flatMap((word) => {
    const ends = word.split("-").map((end) => QUEUE_PACES.indexOf(end as Pace));
    return ends.includes(-1) ? [undefined] : QUEUE_PACES.slice(Math.min(...ends), Math.max(...ends) + 1);
  });
  if (named.length > 0 && !named.includes(undefined)) return ok(QUEUE_PACES.filter((pace) => named.includes(pace)));
  return refuse(`I can't read “${typed}” as paces. Name ${eitherOf(QUEUE_PACES)}, several of them, or any.`);
}

const NUMBERS = "zero one two three four five six seven eight".split(" ");

/** Such as "4", "3-5", "2, 4 or 6", "4+" or "any". */
export function parseSizes(typed: string): Result<number[]> {
  const [least, most] = [Math.min(...QUEUE_SIZES), Math.max(...QUEUE_SIZES)];
  const words = wordsIn(
    typed
      .replace(/\bat least (\w+)/gi, "$1+")
      .replace(/\b1 ?vs? ?1\b/gi, "2")
      .replace(/\+\s*(?![\s\d])|\bor more\b/gi, `-${most} `),
  );
  if (ANY.test(words.join(" "))) return ok(QUEUE_SIZES);
  const ranges = words.map((word) =>
    word.split("-").map((end) => (end === "duel" ? 2 : NUMBERS.includes(end) ? NUMBERS.indexOf(end) : Number(end))),
  );
  if (ranges.length === 0 || ranges.some((ends) => ends.length > 2 || !ends.every((end) => QUEUE_SIZES.includes(end))))
    return refuse(
      `A table seats ${least} to ${most}, and I can't read “${typed}” as such sizes. Try 4, 3-5, 2 or 4, or any.`,
    );
  return ok(
    QUEUE_SIZES.filter((size) => ranges.some((ends) => size >= Math.min(...ends) && size <= Math.max(...ends))),
  );
}
