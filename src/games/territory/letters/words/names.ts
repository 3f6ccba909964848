import { fold } from "../../../spelling.ts";
import { ALL_COLOURS, type Colour } from "../../rules.ts";
import { isCommon, isEnglish, mended } from "./dictionary.ts";
import { VOCABULARY } from "./phrases.ts";
import { LONGHAND, NUMBER_WORDS } from "./shorthand.ts";

/** What a letter is read by. None of it is secret. */
export interface LetterContext {
  from: Colour;
  to: Colour;
  regions: readonly string[];
  /** What each colour's player is called. */
  names?: Readonly<Partial<Record<Colour, string>>>;
  /** Those in the match, if not all eight. */
  colours?: readonly Colour[];
}

/** Finds a player, as their colour, or a region, as "@" and its place in the list. */
export interface Names {
  /** The name that begins at that word, and how many words it has. */
  exactly(words: readonly string[], at: number): [meaning: string, length: number] | undefined;
  /** The one name that a word is the beginning of, or a typo for. */
  roughly(word: string): string | undefined;
}

const MOST_WORDS = 4;

const partsOf = (name: string): string[] =>
  fold(name)
    .replace(/['’]/g, "")
    .match(/\p{L}+|\d+/gu) ?? [];

/** Somebody who calls themselves "Peace" or "Green" must not change what the word means. */
const isTaken = (word: string): boolean =>
  VOCABULARY.has(word) ||
  LONGHAND.has(word) ||
  NUMBER_WORDS.has(word) ||
  isCommon(word) ||
  /^\d/.test(word) ||
  ALL_COLOURS.some((colour) => colour === word);

const only = (meanings: readonly string[]): string | undefined =>
  new Set(meanings).size === 1 ? meanings[0] : undefined;

export function namesIn({ regions, names = {}, colours = ALL_COLOURS }: LetterContext): Names {
  const places = regions.map((name, index): [string, string] => [partsOf(name).join(" "), `@${index}`]);
  const people = colours.flatMap((colour) => {
    const parts = partsOf(names[colour] ?? "");
    const own = parts.filter((part) => part.length > 2 && !isTaken(part));
    return (own.length > 0 ? [parts.join(" "), ...own] : []).map((name): [string, string] => [name, colour]);
  });
  const known = [...places, ...people];
  const meaningOf = (name: string): string | undefined =>
    places.find(([it]) => it === name)?.[1] ?? only(people.filter(([it]) => it === name).map(([, colour]) => colour));
  const spellings = known.map(([name]) => name);
  return {
    exactly(words, at) {
      for (let length = Math.min(MOST_WORDS, words.length - at); length > 0; length--) {
        const meaning = meaningOf(words.slice(at, at + length).join(" "));
        if (meaning) return [meaning, length];
      }
      return undefined;
    },
    roughly(word) {
      if (word.length < 3 || isTaken(word)) return undefined;
      // "Ashy" and "Corvie" are Ashford and Corvath.
      const short = /^(.{3,}?)(?:e?y|ie)$/.exec(word)?.[1];
      const pet =
        short && word.length < 7 && only(places.filter(([name]) => name.startsWith(short)).map(([, it]) => it));
      if (pet) return pet;
      const begun = known.filter(([name]) => name.startsWith(word)).map(([, meaning]) => meaning);
      if (isEnglish(word))
        return only(begun.filter((it) => (it.startsWith("@") ? word.length === 3 : word.length > 3)));
      if (begun.length > 0) return only(begun);
      return only(spellings.flatMap((name) => (word.length > 3 && mended(word, [name]) && meaningOf(name)) || []));
    },
  };
}
