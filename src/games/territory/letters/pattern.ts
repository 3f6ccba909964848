const ATOMS: Readonly<Record<string, string>> = { "%": "%[a-z]+ ", "@": "@\\d+ ", "#": "\\d+ ", _: "\\S+ " };

/**
 * A regular expression over whole words, for text in which a space follows each. `%` is a third player, `@` a region,
 * `#` a number, `_` any word and `~3` up to three. No gap is open-ended, so a match takes bounded time.
 */
export function pattern(source: string, flags = ""): RegExp {
  const compiled = source.replace(/\(\?<\w+>|\{[\d,]+\}|~\d+|[%@#_]|[A-Za-z]+|\d+|\s+/g, (piece) => {
    if (/^[({]/.test(piece)) return piece;
    if (piece.startsWith("~")) return `(?:\\S+ ){0,${piece.slice(1)}}?`;
    return piece.trim() && `(?:(?<![^ ])${ATOMS[piece] ?? `${piece} `})`;
  });
  return new RegExp(`(?<![^ ])(?:${compiled})`, flags);
}

/** Matches where any of them does. */
export const anyOf = (...sources: string[]): RegExp => pattern(sources.map((it) => `(?:${it})`).join("|"));

/** The text before a match, and the text after it. */
export const around = (text: string, found: RegExpExecArray): [before: string, after: string] => [
  text.slice(0, found.index),
  text.slice(found.index + found[0].length),
];
