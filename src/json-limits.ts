/** The most that a JSON text may hold. */
export interface JsonLimits {
  /** Lists and objects around any one value. */
  depth: number;
  /** Entries in one list or object. */
  entries?: number;
  values?: number;
  /** Values other than strings, for a format that has no bound on its strings. */
  nonStrings?: number;
}

function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at;
}

/**
 * To ask before `JSON.parse`, which can take fifty times a text's size in memory. It builds nothing, and leaves it to
 * the parser to say whether the text is JSON at all.
 */
export function fitsLimits(
  text: string,
  { depth, entries = Infinity, values = Infinity, nonStrings = Infinity }: JsonLimits,
): boolean {
  const outerCounts: number[] = [];
  let [entryCount, valueCount, nonStringCount] = [0, 1, 0];
  let previous = ":";
  for (let at = 0; at < text.length; at++) {
    const mark = text.charAt(at);
    if (mark <= " ") continue;
    if (mark === "]" || mark === "}") entryCount = outerCounts.pop() ?? 0;
    else {
      const startsEntry = previous === "[" || previous === "{" || previous === ",";
      if (startsEntry && (outerCounts.length > depth || ++entryCount > entries || ++valueCount > values)) return false;
      if (mark === '"') at = closingQuote(text, at);
      else if ((startsEntry || previous === ":") && ++nonStringCount > nonStrings) return false;
      if (mark === "[" || mark === "{") {
        outerCounts.push(entryCount);
        entryCount = 0;
      }
    }
    // The parser, too, builds nothing after the outermost value.
    if (outerCounts.length === 0) break;
    previous = mark;
  }
  return true;
}
