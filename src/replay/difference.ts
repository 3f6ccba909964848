import type { Path } from "../games/game.ts";

export interface Difference {
  path: Path;
  found: unknown;
  truth: unknown;
}

export const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const own = (value: Record<string, unknown>, key: string): unknown =>
  Object.hasOwn(value, key) ? value[key] : undefined;

/** The first, in the order of `truth`. The order of an object's keys does not count, since editors sort them. */
export function differenceOf(found: unknown, truth: unknown, path: Path = []): Difference | undefined {
  if (!isNested(found) || !isNested(truth) || Array.isArray(found) !== Array.isArray(truth))
    return found === truth ? undefined : { path, found, truth };
  for (const key of new Set([...Object.keys(truth), ...Object.keys(found)])) {
    const inner = differenceOf(own(found, key), own(truth, key), [...path, Array.isArray(truth) ? Number(key) : key]);
    if (inner) return inner;
  }
  return undefined;
}

const LONGEST_SHOWN = 80;

/** A value from a file, short enough for a sentence. */
export function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

/** As `jq` would write it, less the first dot. */
export const makePath = (path: readonly PropertyKey[]): string =>
  path.map((key, index) => (typeof key === "number" ? `[${key}]` : `${index > 0 ? "." : ""}${String(key)}`)).join("");
