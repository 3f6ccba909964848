import { ALL_COLOURS, RESOURCES } from "../rules.ts";
import { readLetter } from "./understand.ts";
import type { LetterContext } from "./words/names.ts";
import { wordsOf } from "./words/words.ts";

const NAMED: ReadonlySet<string> = new Set([...ALL_COLOURS, ...RESOURCES]);
const COUNTED = /^(?:turn|troop|region|gold|iron|food)/;
/** Each would stretch or bend terms without naming a number. */
const OPEN_ENDED = /^(?:several|forever|always|eternal|eternity|permanent|permanently|double|twice|half)$/;

/** The players, regions and goods that a text names, and its numbers with what they count. */
function factsIn(text: string, context: LetterContext): string {
  const words = wordsOf(text, context);
  const facts = words.flatMap((word, at) => {
    const counted = COUNTED.exec(words[at + 1] ?? "")?.[0];
    // "One" is more often a pronoun.
    if (/^\d/.test(word)) return counted ? `${word} ${counted}` : word === "1" ? [] : word;
    const isAddress = word === context.to || word === context.from;
    return (NAMED.has(word) && !isAddress) || word.startsWith("@") || OPEN_ENDED.test(word) ? word : [];
  });
  return [...new Set(facts)].sort().join();
}

const isPartOf = (part: object, whole: object): boolean =>
  Object.entries(part).every(([key, value]) => JSON.stringify(value) === JSON.stringify(Reflect.get(whole, key)));

/** Whether new words name just what the old did, and propose or answer nothing that they or the enclosure did not. */
export function keepsTerms(
  original: { text: string; enclosure?: unknown },
  reworded: string,
  context: LetterContext,
): boolean {
  const meant = [...readLetter(original.text, context), Object(original.enclosure)];
  return (
    factsIn(reworded, context) === factsIn(original.text, context) &&
    readLetter(reworded, context).every((reading) => meant.some((it) => isPartOf(reading, it)))
  );
}
