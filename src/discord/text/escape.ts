const ZERO_WIDTH_SPACE = "\u200b";

/** Controls, and the marks that reverse the direction of the bot's own words after them. Joiners stay: emoji need them. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

const printable = (text: string): string =>
  text
    .replace(/\r\n?|[\u2028\u2029\u0085]/g, "\n")
    .replace(/\t/g, " ")
    .replace(UNPRINTABLE, "");

/** Shows as typed: no formatting, link, mention or time stamp. discord.js's own escaper lets several of those through. */
export const escapeText = (text: string): string =>
  printable(text)
    .replace(/[\\*_~`|[\]<]|:(?=\/\/)/g, "\\$&")
    .replace(/^(\s*)([#>+-])/gm, "$1\\$2")
    .replace(/^(\s*\d+)\./gm, "$1\\.")
    .replace(/@/g, `@${ZERO_WIDTH_SPACE}`);

/** For places that show no markdown, such as a button's label. */
export const oneLine = (text: string): string => printable(text).replace(/\s+/g, " ").trim();

export const escapeLine = (text: string): string => escapeText(oneLine(text));

/** With no more digits than a date can hold. It can show nothing but a time. */
const ESCAPED_STAMP = /\\(<t:-?\d{1,12}(?::[tTdDfFsSR])?>)/g;

/** Every line is marked as a quotation, so that none can pass for the bot's own. A time stamp shows as a time. */
export const quoted = (text: string): string[] =>
  escapeText(text)
    .replace(ESCAPED_STAMP, "$1")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => `> ${line}`);

/** At most `limit` UTF-16 units, never ending in half a character. */
export const clip = (text: string, limit: number): string =>
  text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
