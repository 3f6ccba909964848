import type { z } from "zod";
import type { Game } from "../games/game.ts";
import { GAMES, gameFor, isGameId } from "../games/registry.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { fitsLimits, type JsonLimits } from "../json-limits.ts";
import { isKnown, migrate } from "../migrations/chain.ts";
import { REPLAY_MIGRATIONS } from "../migrations/files.ts";
import { isNested, makePath, shown } from "./difference.ts";
import { filedOpening, liveOpening, REPLAY_VERSION, type Replay, replaySchema } from "./replay.ts";

export const MOST_REPLAY_BYTES = 32_000_000;

// Each is well above what the longest match holds, and low enough that checking stays quick.
const LIMITS: JsonLimits = { depth: 20, entries: 20_000, values: 1_000_000 };

/** Otherwise zod lists every flaw, and overflows its stack on a file that is nothing but flaws. */
const TO_FIRST_FLAW: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** One line a field, a turn and a letter: small, and still fit for an editor and for `diff`. */
export function makeReplay(replay: Replay): string {
  const opening = isGameId(replay.game) ? filedOpening(gameFor(replay), replay.opening) : replay.opening;
  const fields = Object.entries({ ...replay, opening }).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const isLong = (key === "turns" || key === "letters") && Array.isArray(value) && value.length > 0;
    const text = isLong
      ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`
      : JSON.stringify(value);
    return `  "${key}": ${text}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
}

/** Under the rules that it was played by. */
export function gameOf(replay: Replay): Result<Game> {
  const { game: id, rulesVersion } = replay;
  if (!isGameId(id))
    return refuse(`Its game is ${shown(id)}, and this release has ${GAMES.map((known) => known.id).join(" and ")}.`);
  const game = gameFor(replay);
  if (rulesVersion === game.rulesVersion) return ok(game);
  return refuse(
    `It was played under version ${rulesVersion} of the rules of ${game.title}, and this release has up to version ${game.rulesVersion}. Use the release that made it.`,
  );
}

function parseJson(text: string): Result<unknown> {
  if (text.trim() === "") return refuse("It is empty. Download it again.");
  if (text.trimStart().startsWith("<")) return refuse("It is a web page. Give the replay's .json file.");
  if (!fitsLimits(text, LIMITS)) return refuse("It holds longer or deeper lists than any match could.");
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    if (!text.trimStart().startsWith("{"))
      return refuse("It is not JSON. Give the .json file from /replay or arena --save.");
    return refuse(`It is cut short or damaged (${(error as Error).message}). Download it again.`);
  }
}

/** Well formed, and of a game that can be played here. Whether it is true is for `verify`. */
export function parseReplay(text: string): Result<Replay> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const data = json.value;
  if (!isNested(data) || data.version === undefined || (data.game === undefined && data.seed === undefined))
    return refuse("It is JSON, but not a replay. Give the .json file from /replay or arena --save.");
  // One that was typed as text is known here, so that the schema can name that flaw.
  const version = typeof data.version === "string" ? Number(data.version) : data.version;
  if (!isKnown(REPLAY_MIGRATIONS, version))
    return refuse(
      `Its format is version ${shown(data.version)}, and this release reads up to version ${REPLAY_VERSION}. Use the release that made it.`,
    );
  const read = replaySchema.safeParse(migrate(REPLAY_MIGRATIONS, version, data), TO_FIRST_FLAW);
  if (!read.success) {
    const [issue] = read.error.issues;
    return refuse(`It is damaged at ${makePath(issue?.path ?? [])}. ${issue?.message}.`);
  }
  const game = gameOf(read.data);
  return game.ok ? ok({ ...read.data, opening: liveOpening(game.value, read.data.opening) }) : game;
}
