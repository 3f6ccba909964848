import { ALL_COLOURS } from "../rules.ts";
import { ORNATE_NUMBER, TICKS } from "./words.ts";

const SYNONYMS = {
  develop: "develop dev upgrade improve",
  trade: "trade offer swap exchange sell",
  gift: "give gift pay",
  purchase: "buy",
  spy: "spy scout recon",
  deploy: "deploy recruit place raise train add",
  build: "build",
  reinforce: "reinforce",
  move: "move mv march transfer",
  send: "send",
  fortify: "fortify wall walls",
  support: "support assist",
  attack: "attack attacks atk invade take capture",
} as const;

/** Verbs that are read alike share a kind. */
export type Verb = keyof typeof SYNONYMS;

export const VERBS: ReadonlyMap<string, Verb> = new Map(
  (Object.keys(SYNONYMS) as Verb[]).flatMap((verb) => SYNONYMS[verb].split(" ").map((word) => [word, verb] as const)),
);

const COLOUR = `(?:${ALL_COLOURS.join("|")})`;
const HELP = `(?:help|aid)(?= (?:out )?${COLOUR})`;
const ANY = [...VERBS.keys(), HELP].join("|");
// These also occur inside a trade: "trade blue, give 3 gold, get 2 iron".
const OPENING = [...VERBS.keys(), HELP]
  .filter((word) => !["give", "pay", "offer", "exchange"].includes(word))
  .join("|");
const PLAIN = `develop|trade|spy|deploy|move|attack|fortify|support|${HELP}|wall up|build (?:a )?walls?`;
const HAS_ORDER = new RegExp(`\\b(?:${ANY})\\b.*[\\p{L}\\d]`, "iu");
const SENDING_ONE = /\bsend (?:a|1|one)$/i;
/** The verb after these is the ally's: "support blue's attack", "help blue attack". */
const BACKING = new RegExp(
  `\\b(?:support|supporting|assist|help|aid)\\b.*\\b(?:${COLOUR}(?:['’]?s)?(?: in)?|the)$`,
  "i",
);
/** The "support" after these is a noun: "send 4 from Ashford in support of blue". */
const AS_SUPPORT = /(?:\b(?:in|as|for)|\bsend \w+(?: troops?)?) support\b$/i;
const HEADING = /^\W*(?:here are )?(?:my )?orders\W*$/i;
/** A quotation mark or a tick, with which an order begins. */
const MARKS = `(?:["'“„‘«\`]|[${TICKS}]\\uFE0F?\\s?)`;
const NEXT_ORDER = new RegExp(
  [
    `(?:[,.|&]\\s*|\\s(?=and\\s|then\\s))(?:and\\s+)?(?:then\\s+)?(?=${MARKS}{0,2}(?:${OPENING})\\b)`,
    `\\s(?=${MARKS}{1,2}(?:${OPENING})\\b)`,
    `(?<!\\bto)\\s(?:[-*•]\\s+)?(?=(?:${PLAIN})\\b)`,
  ].join("|"),
  "giu",
);
/** The ways to number a list. A line that begins in one of them is cut wherever that way comes again before a verb. */
const NUMBERINGS = [
  ORNATE_NUMBER.source,
  "\\(?\\d{1,2}[.):]",
  "\\d{1,2} ?\\p{Pd}",
  "#\\d{1,2}",
  "\\(?[a-z]\\)",
  "\\d{1,2} ",
].map((number) => {
  const item = `(?:${number})\\s*${MARKS}?(?:${ANY})\\b`;
  return { first: new RegExp(`^${item}`, "iu"), next: new RegExp(`\\s(?=${item})`, "iu") };
});

function splitAtNumbers(line: string): string[] {
  const numbering = NUMBERINGS.find(({ first }) => first.test(line));
  return numbering ? line.split(numbering.next) : [line];
}

// A slash command's text box has no line breaks, so a pasted list arrives run together.
function splitAtVerbs(line: string): string[] {
  const orders = [];
  let start = 0;
  for (const gap of line.matchAll(NEXT_ORDER)) {
    const order = line.slice(start, gap.index);
    if (!HAS_ORDER.test(order) || SENDING_ONE.test(order)) continue;
    const next = /^\w*/.exec(line.slice(gap.index + gap[0].length))?.[0] ?? "";
    const runsOn = (BACKING.test(order) && /^(attack|move)$/i.test(next)) || AS_SUPPORT.test(`${order} ${next}`);
    if (gap[0] === " " && runsOn) continue;
    orders.push(order);
    start = gap.index + gap[0].length;
  }
  return [...orders, line.slice(start)];
}

const saysSomething = (text: string): boolean => /[\p{L}\p{N}]/u.test(text) && !HEADING.test(text);

/** The text between line breaks and semicolons. */
export const splitLines = (text: string): string[] =>
  text
    .replace(/```(?:(?:text|txt|md|markdown|plaintext)(?=[\r\n]))?/g, "\n")
    .split(/[\r\n\u2028\u2029;；]/)
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(saysSomething);

/** One piece of text an order: split into lines, and where a second verb begins. */
export const splitOrders = (text: string): string[] =>
  splitLines(text)
    .flatMap(splitAtNumbers)
    .flatMap(splitAtVerbs)
    .map((piece) => piece.trim())
    .filter(saysSomething);
