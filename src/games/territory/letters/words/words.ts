import { fold } from "../../../spelling.ts";
import { ALL_COLOURS } from "../../rules.ts";
import { isEnglish, mended } from "./dictionary.ts";
import { type LetterContext, type Names, namesIn } from "./names.ts";
import { isUnderWay, VOCABULARY } from "./phrases.ts";
import { LONGHAND, NICKNAMES, NUMBER_WORDS } from "./shorthand.ts";

/** More than a letter may hold. */
const MOST_CHARACTERS = 2000;

const KEYWORDS = [
  ...ALL_COLOURS,
  ...VOCABULARY,
  "turns",
  "attacking",
  "winning",
  "maps",
  "troops",
  "bot",
  "lol",
  "three",
  "seven",
  "eight",
];
const KNOWN: ReadonlySet<string> = new Set(KEYWORDS);
const AFTER_A_NUMBER: Readonly<Record<string, string>> = {
  g: "gold",
  i: "iron",
  fe: "iron",
  f: "food",
  t: "turn",
  r: "turn",
};
const CONTRACTED: Readonly<Record<string, string>> = {
  ll: "will",
  re: "are",
  d: "would",
  ve: "have",
  m: "am",
  s: "s",
};

const TIDYING: readonly (readonly [RegExp, string])[] = [
  [/[’‘`´]/g, "'"],
  [/[“”„«»]/g, '"'],
  [/https?:\S*|<[@#:][^\s>]{1,40}>/g, " "],
  // Somebody else's words, or words held up to scorn.
  [/^>.*$/gm, " quotation . "],
  [
    /(?<=\b(?:said|says|wrote|writes|told me|sent me|quote|like)[:, ]{0,3})(["'])[^\n]{1,200}?(?:\1(?![a-z])|$)/g,
    " quotation . ",
  ],
  [/(?<=[a-z]: ?)"[^"\n]{1,200}"/g, " quotation . "],
  [/(?<=^|[^a-z ] ?)gotta go\b/g, "bye"],
  [/\bthe (?:hell|heck|fuck)\b/g, " "],
  [/\bh: ?(?=\d)/g, "trade my "],
  [/\bw: ?(?=\d)/g, "for your "],
  [/(?<=\d ?(?:g|i|f|gold|iron|food)) ?[/=@] ?(?=\d)/g, " for "],
  [/\bgolden (?=king|queen|lord|empire|horde|host|one|boy|girl)/g, "yellow "],
  [/\b(?:baby|kid|son|daughter|toddler)\b.{0,20}\bnap\b|\bnap\b(?= (?:lol )?brb)/g, " sleep "],
  [/\b(?:me|mine): ?(?=\d)/g, "i give "],
  [/\b(?:you|u|yours): ?(?=\d)/g, "you give "],
  // These only clear the throat, or press for an answer.
  [/^\W*(?:ok|okay|yeah|alright|right),? (?:so|look|listen|but like)\b/g, ""],
  [/(?<=[a-z\d]) (?=(?:yeah|yea|right|eh|k|aight|innit)\?)/g, ", "],
  [/~~[^~]{1,200}~~/g, " "],
  [/\s\/s\b/g, " . jk"],
  [/[:;]-?[()dp](?![a-z\d])|<3/g, " , "],
  [/^ {0,3}\(?\d[.)] /gm, " "],
  [
    /\b(have|wants?|needs?|gives?|gets?|offer|offering|selling|buying|receives?|paying|target|is|are|tribute|reparations|tax|toll|rent|demands?|price) ?:/g,
    "$1 ",
  ],
  [
    /, ?(?:under any circumstances|i repeat|ever|i beg you|however|of course|i think|say|like|please|perhaps|maybe) ?,/g,
    " ",
  ],
  [/(?<=\p{Extended_Pictographic})🤝(?=\p{Extended_Pictographic})/gu, " and "],
  [/, (?:yours|thine|mine) or (?:mine|yours|thine),/g, " "],
  // Beside terms, a handshake offers them.
  [/🤝(?=.{0,40}\d)|(?<=\d.{0,40})🤝/gu, " "],
  [/\b100 ?%|💯|\+1\b(?! ?[a-z])|^\W*(?:ya|ye|y)\b(?=[,.!]|\W*$| (?:sure|ok|deal|i|lets|sounds|that|why))/gu, " yes "],
  [/^\W*(?:n|(?:maybe|perhaps) next time)\W*$/g, "no"],
  [/\b(?:ur|your) (?=on\b|kidding|joking|next\b[^ ]|gonna|going)/g, "you are "],
  [/(?<=^|[.!] )(?=\w+ (?:gold|iron|food),? (?:pl[sz]|please|now)\W*$)/g, "give me "],
  // Dictation hears "to gold", and lawyers write "eight (8) turns".
  [/(?<=\b(?:you|me|for|offer) )too? (?=gold|iron|food|turns)/g, "2 "],
  [/\b(?:for|fore) (?=turns)(?<=for \w+ )/g, "4 "],
  [/\b[a-z]+ \((\d+)\)(?= (?:turn|round|gold|iron|food))/g, "$1"],
  [/^\W*(?:definitely|totally|cool|great|sweet|works)\W*$/g, "yes"],
  [new RegExp(`(?<=\\bthe (?:${ALL_COLOURS.join("|")}))s\\b`, "g"), ""],
  [/\blet's/g, "lets"],
  [/n't\b/g, "nt"],
  [/\bvery well\b/g, "agreed"],
  [/\bw\/o\b/g, "without"],
  [/\b(p\.s|vs)\./g, "$1 "],
  [/\bhalf a dozen\b/g, "6"],
  [/\b(?:an?|one more|another) (?=(?:turn|round|gold|iron|food)\b)/g, "1 "],
  [/\b2 ?v ?1\b/g, "gang up on"],
  [/\b(gold|iron|food) ?[x×] ?(\d+)/g, "$2 $1"],
  [/(\d) ?[x×](?= ?[a-z])|\b[x×](?=\d)/g, "$1 "],
  [/<?[-=]{1,2}>|[→↔⇄➡]/g, " for "],
  // A fraction, a range or a debt is no amount.
  [/\d{1,9}(?:[.,/-]\d{1,9})+|(?<![a-z\d])-\d+|\d{4,}/g, " several "],
  [/\s[-–—]+\s|[–—:()]|\.{2,}/g, " , "],
  [/[!;\n]/g, " . "],
];

function piecesOf(text: string): string[] {
  const tidy = TIDYING.reduce(
    (it, [from, to]) => it.replace(from, to),
    fold(text.slice(0, MOST_CHARACTERS)).slice(0, MOST_CHARACTERS),
  )
    .replace(/(?<=\p{L})'(ll|re|d|ve|m|s)\b/gu, (_, short: string) => ` ${CONTRACTED[short]}`)
    .replace(/(?<=\d)(?:fe|[giftr])\b/g, (unit) => ` ${AFTER_A_NUMBER[unit]}`)
    .replace(/(?<=\d) ([gt])\b/g, (_, unit: string) => ` ${AFTER_A_NUMBER[unit]}`)
    .replace(/'/g, "");
  return tidy.match(/\bb4\b|\b2gether\b|\p{L}+|\d+|[.,?&+]|\p{Extended_Pictographic}/gu) ?? [];
}

function spelt(word: string): readonly string[] | undefined {
  const number = NUMBER_WORDS.get(word);
  return number === undefined ? (LONGHAND.get(word) ?? (KNOWN.has(word) ? [word] : undefined)) : [String(number)];
}

function meant(word: string, names: Names): readonly string[] {
  if (/^[\d.,?]/.test(word)) return spelt(word) ?? [word];
  const known = spelt(word);
  if (known) return known;
  // Any other picture ends a thought, as a comma would.
  if (!/^\p{L}/u.test(word)) return [","];
  const stem = word.replace(/s$/, "");
  const owner =
    ALL_COLOURS.find((colour) => colour === stem) ?? (isEnglish(word) ? undefined : names.exactly([stem], 0)?.[0]);
  if (owner) return [owner, "s"];
  const name = NICKNAMES.get(word) ?? names.roughly(word);
  if (name) return [name];
  if (isEnglish(word)) return [word];
  const drawnOut = spelt(word.replace(/(.)\1{2,}/g, "$1$1")) ?? spelt(word.replace(/(.)\1+/g, "$1"));
  return drawnOut ?? spelt(mended(word, KEYWORDS) ?? "") ?? [word];
}

/** A letter as plain, well-spelt words and stops, with numbers in digits, players as colours and regions as "@3". */
export function wordsOf(text: string, context: LetterContext): string[] {
  const names = namesIn(context);
  const pieces = piecesOf(text);
  const words: string[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at] ?? "";
    const [name, length = 1] = names.exactly(pieces, at) ?? [];
    const last = words.at(-1) ?? ".";
    // After a player, "s" may as well mean "his", which only the clause can tell.
    const isVerb = piece === "s" && !ALL_COLOURS.some((it) => it === last);
    const isThing = NICKNAMES.has(piece) && /^(?:an?|some|my)$/.test(last);
    const [first = "", ...rest] = name ? [name] : isVerb ? ["is"] : isThing ? [piece] : meant(piece, names);
    if (isUnderWay(first) && /^[.,?]$/.test(last)) words.push("i", "am");
    if (/^[2-5]0$/.test(last) && NUMBER_WORDS.has(piece) && first.length === 1)
      words.splice(-1, 1, `${last[0]}${first}`);
    else words.push(first, ...rest);
    at += length - 1;
  }
  return words;
}
