import { FILLERS, LEXICON, PLAIN_WORDS } from "./lexicon.ts";
import { PAST_FORMS } from "./shorthand.ts";

const LONGEST_PHRASE = 6;
const IS_FILLER: ReadonlySet<string> = new Set(FILLERS.split(" "));
/** "I am in" is a yes, and "I am in Birch" is not. */
const ENDS_A_THOUGHT: ReadonlySet<string> = new Set(["YES", "NO"]);
const GOES_ON = /^(?:@|(?:after|at|in|of|against|want|give|pay|trust|help|attack)$)/;
const NO_ENDING: ReadonlySet<string> = new Set(
  "backing joking kidding lets yours ours need going news evening morning as was".split(" "),
);

/** Every word that the reader knows, those that propose something first. */
export const VOCABULARY: ReadonlySet<string> = new Set(
  ["peace truce attack", PLAIN_WORDS, ...Object.values(LEXICON), FILLERS].join(" ").match(/\b[a-z]+\b/g),
);

function stemOf(word: string, ending: string): string | undefined {
  if (!word.endsWith(ending) || NO_ENDING.has(word)) return undefined;
  const cut = word.slice(0, -ending.length);
  const stems = ending === "s" ? [cut] : [`${cut}e`, cut, cut.replace(/(.)\1$/, "$1"), cut.replace(/i$/, "y")];
  return stems.find((stem) => stem.length > 2 && VOCABULARY.has(stem));
}

/** "attacks" and "attacking" are "attack", and "attacked" is "did attack". */
function plain(word: string): string[] {
  if (IS_FILLER.has(word)) return [];
  const past = PAST_FORMS.get(word) ?? stemOf(word, "ed");
  return past ? ["did", past] : [stemOf(word, "s") ?? stemOf(word, "es") ?? stemOf(word, "ing") ?? word];
}

/** Whether a sentence that begins with it has left out "I am". */
export const isUnderWay = (word: string): boolean =>
  /^(?:attack|hitt|send|sell|buy|offer|pay|giv|trad|tak|mov|support|stay|invad|push|march)ing$/.test(word);

/** "going" keeps its ending only for "going to", which is no motion. */
const plainAll = (words: readonly string[]): string[] =>
  words.flatMap((word, at) => (word === "goes" || (word === "going" && words[at + 1] !== "to") ? "go" : plain(word)));

const spelledOut = (phrase: string): string[][] =>
  phrase
    .trim()
    .split(/\s+/)
    .reduce<string[][]>(
      (starts, place) => starts.flatMap((start) => place.split("/").map((it) => [...start, it])),
      [[]],
    );

let meanings: ReadonlyMap<string, string> | undefined;

const allMeanings = (): ReadonlyMap<string, string> =>
  new Map(
    Object.entries(LEXICON).flatMap(([meaning, phrases]) =>
      phrases
        .split(",")
        .flatMap(spelledOut)
        .map((words) => [plainAll(words).join(" "), meaning]),
    ),
  );

/** Each phrase of the lexicon gives way to what stands for it. */
export function tagged(typed: readonly string[]): string[] {
  meanings ??= allMeanings();
  const words = plainAll(typed);
  const tags: string[] = [];
  for (let at = 0; at < words.length; ) {
    let length = Math.min(LONGEST_PHRASE, words.length - at);
    const phrase = (): string => words.slice(at, at + length).join(" ");
    const fits = (meaning?: string): boolean =>
      meaning !== undefined &&
      !(ENDS_A_THOUGHT.has(meaning) && (words[at - 1] === "not" || GOES_ON.test(words[at + length] ?? "")));
    while (length > 1 && !fits(meanings.get(phrase()))) length--;
    tags.push(meanings.get(phrase()) ?? phrase());
    at += length;
  }
  return tags.filter(Boolean);
}
