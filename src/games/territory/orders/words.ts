import { ok, type Result, refuse } from "../../result.ts";
import { fold } from "../../spelling.ts";
import { MAX_AMOUNT } from "../limits.ts";

/** Someone's text, short and on one line, for a refusal. */
export function quote(text: string): string {
  const letters = [...text.replace(/[\s\p{Cc}\p{Cf}]+/gu, " ").trim()];
  return `"${letters.slice(0, 24).join("")}${letters.length > 24 ? "…" : ""}"`;
}

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(" "));

const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NUMBER_WORD = new RegExp(
  `(?<![\\p{L}\\d])(?:(${TENS.join("|")})(?:[ -]?(${UNITS.slice(1, 10).join("|")}))?|${UNITS.join("|")})(?![\\p{L}\\d])`,
  "gu",
);
/** Pictures that head an item of a list. Those that could mean "not this one", such as ❌, are no such thing. */
export const TICKS = "✅☑✔✓🤝⏳⚠⚔🛡👉🔹🔸";
const TICK = new RegExp(`^[\\s"'“‘«\\[]*(?:[-*•]\\s+)?(?:[${TICKS}]|\\[[ x]?\\])`, "u");
const BULLET =
  /^[\s*_`>]*(?:[-+•◦‣·▪●]\s+|[-•◦‣·▪●](?=\p{L})|(?:step |order |[#([])?\d{1,2}(?:[.):\]](?!\d)|\s*-\s*(?=[\p{L}`"“]))|#\d{1,2}\s|\(?(?:[a-z]|[ivx]+)\))?[\s/]*(?:orders?:?\s)*/u;
/** 1️⃣, ① and their like. At the head of an order they number it, and count no troops. */
export const ORNATE_NUMBER = /(?:\d\uFE0F?\u20E3)+|[🔟\u2460-\u249B\u2776-\u2793]/u;
const ORNATE_HEAD = new RegExp(`^[\\s*_\`>]*(?:${ORNATE_NUMBER.source})`, "u");
const PIECE = /-?(?:\d+(?:[.,/⁄]\d+)+|(?<![\p{L}\d])\.\d+)|-\d+|[\p{L}\d]+|[^\s.,:;!*_`"'“”„‘’«»()[\]+&。、]/gu;

/** Text as plain words, numbers in digits, and ">" for any arrow or dash. `names` are kept whole. */
export function wordsOf(text: string, names: readonly string[] = []): string[] {
  const plain = fold(text.replace(ORNATE_HEAD, ""))
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(TICK, "")
    .replace(BULLET, "")
    .replace(NUMBER_WORD, (word, tens?: string, unit?: string) => {
      if (names.includes(word)) return word;
      return String(tens ? 20 + 10 * TENS.indexOf(tens) + UNITS.indexOf(unit ?? "zero") : UNITS.indexOf(word));
    })
    // Cut at the apostrophe, these would leave a letter that reads as a region's initial.
    .replace(/\blet['’]s\b/g, "lets")
    .replace(/(?<=\p{L})['’]s\b/gu, " their")
    .replace(/(?<=\p{L})n['’]t\b/gu, " not")
    .replace(/\bw\/(?!o\b)/g, " with ")
    .replace(/\b(?:all|everything) (?:but|except) 1\b/g, "all")
    .replace(/\bout of\b|<[-=]+(?![-=>])|[←⟵⬅]/g, " from ")
    .replace(/<[-=]*>|[↔⇄⇆]/g, " ↔ ")
    .replace(/[-=]*>+|[→⟶⇒⇨➔➜➝➞➡⮕▶►]|-+(?![-\d]|\.\d)/g, " > ");
  return (plain.match(PIECE) ?? []).flatMap((piece) =>
    /^[\p{L}\d]+$/u.test(piece) && !names.includes(piece) ? (piece.match(/\d+|\p{L}+/gu) ?? []) : piece,
  );
}

export const isNumber = (word: string | undefined): word is string => word !== undefined && /^-?\.?\d/.test(word);

export function parseAmount(word: string, least: number): Result<number> {
  if (word.startsWith("-")) return refuse(`${quote(word)} is below zero: use a whole number, with no dash before it.`);
  if (!/^\d+$/.test(word)) return refuse(`${quote(word)} is not a whole number: use one, in plain digits.`);
  const amount = Number(word);
  if (amount < least) return refuse(`${amount} troops is no order: use ${least} or more.`);
  return amount > MAX_AMOUNT ? refuse(`${quote(word)} is too large: use at most ${MAX_AMOUNT}.`) : ok(amount);
}
