import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Face } from "./faces.ts";
import { recent } from "./recent.ts";

export { SANS, SERIF } from "./faces.ts";

export interface Type {
  face: Face;
  size: number;
}

export function setType(context: SKRSContext2D, { face, size }: Type): void {
  context.font = `${size}px "${face.family}"`;
}

const widths = recent<number>(1024);

export const widthOf = (context: SKRSContext2D, text: string, type: Type): number =>
  widths(`${type.face.family} ${type.size} ${text}`, () => {
    setType(context, type);
    return context.measureText(text).width;
  });

/** Longer than any line of a picture can show. */
const LONGEST = 120;
const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

/**
 * What `face` can show of `text`: ornate letters become plain ones, and emoji and ornaments that it lacks are left out.
 * A name with letters missing would be another name, so then it is `fallback`.
 */
export function drawable(text: string, face: Face, fallback: string): string {
  const covered = (character: string): boolean => face.font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
  const characters = [...text.normalize("NFKC").replace(/\s/g, " ").replace(INVISIBLE, "")].slice(0, LONGEST);
  if (characters.some((character) => /[\p{L}\p{N}]/u.test(character) && !covered(character))) return fallback;
  // Marks that did not compose with a letter can be piled over the line above.
  const kept = characters.filter((character) => covered(character) && !/\p{M}/u.test(character));
  return kept.join("").replace(/ +/g, " ").trim() || fallback;
}

/** Cut short with an ellipsis when it is wider than `room`. */
export function fitted(context: SKRSContext2D, text: string, type: Type, room: number): string {
  const width = widthOf(context, text, type);
  if (width <= room) return text;
  const characters = [...text];
  const cut = (length: number): string => `${characters.slice(0, length).join("").trimEnd()}…`;
  let length = Math.floor((characters.length * room) / width);
  while (length > 0 && widthOf(context, cut(length), type) > room) length--;
  return cut(length);
}
