import { ok, type Result, refuse } from "../../result.ts";
import { fold, nearest } from "../../spelling.ts";
import type { Board, RegionId } from "../map/board.ts";
import { ALL_COLOURS, type Colour } from "../rules.ts";
import { quote } from "./words.ts";

const bare = (text: string): string => fold(text).replace(/[^\p{L}\d]+/gu, "");

const either = (names: readonly string[]): string =>
  names.length > 15 ? `${names.slice(0, 15).join(", ")}…` : names.join(", ").replace(/, (?!.*,)/, " or ");

const foldedNames = new WeakMap<Board, string[]>();

/** Region names as `fold` gives them, in map order. */
export function namesOn(board: Board): string[] {
  const names = foldedNames.get(board) ?? board.map(({ name }) => fold(name));
  foldedNames.set(board, names);
  return names;
}

/** A name or any unique prefix: its initial, unless the map is so large that two names share it. */
export function parseRegion(text: string, board: Board): Result<RegionId> {
  const word = bare(text);
  const names = namesOn(board);
  if (names.includes(word)) return ok(names.indexOf(word));
  const ids = word ? names.flatMap((name, id) => (name.startsWith(word) ? id : [])) : [];
  if (ids.length === 1 && ids[0] !== undefined) return ok(ids[0]);

  const all = board.map(({ name }) => name);
  if (ids.length > 1) {
    return refuse(`${quote(text)} could be ${either(all.filter((_, id) => ids.includes(id)))}: type more of the name.`);
  }
  const guess = nearest(word, all) ?? all.find((_, id) => word && names[id]?.[0] === word[0]);
  return refuse(`No region is called ${quote(text)}: ${guess ? `did you mean ${guess}?` : `choose ${either(all)}.`}`);
}

/** A colour of those given, its initial or any prefix. */
export function parseColour(text: string, colours: readonly Colour[] = ALL_COLOURS): Result<Colour> {
  const word = bare(text);
  const colour = word ? colours.find((name) => name.startsWith(word)) : undefined;
  if (colour) return ok(colour);
  const guess = nearest(word, colours);
  return refuse(
    `No player is called ${quote(text)}: ${guess ? `did you mean ${guess}?` : `choose ${either(colours)}.`}`,
  );
}
