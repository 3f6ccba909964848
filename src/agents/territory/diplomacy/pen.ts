import type { Colour } from "../../../games/territory/rules.ts";
import { LINES, linesFor, type Occasion } from "./lines.ts";
import type { Memory } from "./memory.ts";

export type Blanks = Record<string, string | number | undefined>;

const BLANK = /\{(\w+)\}/g;

export const nameOf = (colour: Colour): string => colour.charAt(0).toUpperCase() + colour.slice(1);

/** The next of its lines for the occasion whose blanks can all be filled. */
export function compose(memory: Memory, occasion: Occasion, blanks: Blanks): string {
  const lines = linesFor(occasion, memory.temper, memory.voice);
  const start = memory.said[occasion] ?? 0;
  for (let place = start; place < start + lines.length; place++) {
    const line = lines[place % lines.length] ?? "";
    if ([...line.matchAll(BLANK)].some(([, blank = ""]) => blanks[blank] === undefined)) continue;
    memory.said[occasion] = (place + 1) % lines.length;
    return line.replace(BLANK, (_, blank: string) => String(blanks[blank]));
  }
  throw new Error(`No line fits ${occasion}`);
}

const BARE_LINES = [
  LINES.outrage,
  LINES.gloat,
  LINES.bothGuilty,
  LINES.proseAgain,
  LINES.teamProse,
  LINES.reproach,
  LINES.shrug,
].flatMap((lines) => Object.values(lines).flat());

/** Whether a letter with no proposal is another built-in player's, which wants no answer. */
export const isStock = (text: string): boolean =>
  BARE_LINES.some((line) => line.split("{scene}").every((part) => text.includes(part)));
