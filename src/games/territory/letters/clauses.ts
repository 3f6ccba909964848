import { ALL_COLOURS, type Colour } from "../rules.ts";
import { anyOf, pattern } from "./pattern.ts";
import { rewritten } from "./rewrites.ts";
import type { LetterContext } from "./words/names.ts";
import { tagged } from "./words/phrases.ts";

export interface Clause {
  /** Its words, each with a space after it. */
  text: string;
  /** The word that joins it to the one before, such as "if" or "or". Empty after a stop or a comma. */
  link: string;
  sentence: number;
  /** Its sentence ends in a question mark. */
  asks: boolean;
  /** The third player who was last named, in it or before it. */
  topic?: Colour;
  /** Why it proposes nothing: it tells what another said, what is past or what might be, or passes judgement on terms. */
  aside?: "reported" | "past" | "supposed" | "judged";
}

const LONGEST_CLAUSE = 30;
const LINKS = new Set("and but or so then if unless because while before until when once since after".split(" "));
const PRONOUNS: Readonly<Record<string, string>> = {
  he: "",
  him: "",
  she: "",
  her: "",
  they: "",
  them: "",
  his: "is ",
  their: "is ",
};

/** Where a comma or a conjunction joins things, and not clauses. */
const LIST = pattern(
  `(?<= @) (and|or) (?= @) | (?<= gold|iron|food) (and|or) (?= (my|your)? #? (gold|iron|food) (?! is|are)) | (?<= %) (and|or) (?= (% (?! is|will|have)|i (are|have|did)))
   | (?<= is|are|am|get|not|grow|you) so | (?<= HIT) and (?= HIT)`,
  "y",
);
/** Where a new clause begins with nothing to mark it. */
const RUN_ON = pattern(
  `(?<! not|never|SAY|SAY me|SAY that|think|that|SUGGEST|sure|whether|mean) (LETS | (?<! i|am|are|you|would|we|be|is|did|%|me|my|will|what|your|keep) SUGGEST)
   | (?<= %|@|#|gold|iron|food|turn|PEACE|YES|NO|OK|MAP|MUTUAL|WIN|AHEAD|STRONG|BOTH|HELLO|SORRY|THANKS|^ no|HIT (me|you)|STEEP|BACK|IDIOM)
     (i | we | JOIN | you (will|can|get|GIVE|HIT|do|take|AVOID) | (?<! BEWARE|how STRONG) % (is|will|have) (?<! HIT % is) | (?<! for|#|turn|%) (GIVE|HELP) me)
   | (?<= %) %
   | (?<= WIN|AHEAD|STRONG|THREAT) (PEACE|WANT|UNITE|HELP|HIT) | (?<= ^ (NO|YES|OK|HELLO)) (PEACE|#|WANT|RATHER|THANKS|SORRY) | (?<= ^ OK) (GIVE|AVOID|HIT|@|%|not)`,
  "y",
);

const REPORT = anyOf(
  "(%|someone|somebody|everyone|people|rumour|rumor) (is|have|did|keep|was|also|and %){0,3} (SAY|offer|ask|WANT|SUGGEST|demand|think|promise|GIVE me)",
  "^ SAY %",
  "you (did|keep) (SAY|promise)",
);
const PAST = anyOf(
  "(?<! be|is|are|am|get|stay|remain|keep _|leave _|WANT %|would|if we|if we BOTH) did",
  "was|were|AGO|been",
  "(would|should|could) have did",
  "(we|you) never YES",
);
const OPENS = pattern("^ (LETS|SUGGEST) (?! have did)");
const OWN_VOICE = pattern("^ (i|LETS|SUGGEST|WANT|JOIN|BEWARE|NO|YES|(can|will|would|do) you)");
const SPEECH_FOLLOWS = pattern("(SAY|ask|think|SUGGEST) (me|that|to me)? $");
const HEAD = pattern("^ (i|we|you|%|LETS) (will|would|can|am|is|did|do|should|not){0,3}");
const BARE_VERB = pattern(
  "^ (HIT|take|ENTER|AVOID|SUPPORT|GIVE (?! me)|WIN|MASS|(will|is) (WIN|AHEAD|HIT|BETRAY|MASS))",
);
const ANSWER = pattern("^ (NO|no|never|YES|OK){1,3} (THANKS)? $");
const JUDGED = pattern(
  "^ (?! LETS|SUGGEST|if|would|is|do|will) ~8 (gold|iron|food|turn|PEACE|MAP|DMZ) (for #)? (work|it is|(is|are|sound|seem) (way|bit|far)? (OK|YES|GOOD|STEEP turn?|BAD|NO)) (for me|to me|then)? $",
);
const SUPPOSED = anyOf("SOMEDAY", "^ suppose", "(i|we) (might|may) (?! be)");

/** The writer and the reader become "i" and "you", anyone else "%green", and "him" whoever was named last. */
function withRoles(tags: readonly string[], { from, to, colours = ALL_COLOURS }: LetterContext): string[] {
  const isThird = (tag: string): boolean => tag !== from && tag !== to && colours.some((it) => it === tag);
  const thirds = new Set(tags.filter(isThird));
  let last = thirds.size === 1 ? [...thirds][0] : undefined;
  return tags.flatMap((tag, at) => {
    const isAddress =
      (/^(?:[.,?]|HELLO)?$/.test(tags[at - 1] ?? "") && tags[at + 1] !== "and") ||
      /^(?:[.,?])?$/.test(tags[at + 1] ?? "");
    if (tag === from || tag === to) return isAddress && tags[at - 1] !== "HIT" ? [] : tag === to ? "you" : "i";
    if (isThird(tag)) last = tag;
    else if (!last || !Object.hasOwn(PRONOUNS, tag)) return tag;
    return `%${last} ${PRONOUNS[tag] ?? ""}`.trim();
  });
}

function split(text: string): { text: string; link: string }[] {
  const parts = [{ text: "", link: "" }];
  let at = 0;
  for (const word of text.trim().split(" ")) {
    LIST.lastIndex = RUN_ON.lastIndex = at;
    const open = parts.at(-1) ?? { text: "", link: "" };
    if (LINKS.has(word) && !LIST.test(text)) parts.push({ text: "", link: word });
    else if (open.text && (RUN_ON.test(text) || open.text.split(" ").length > LONGEST_CLAUSE))
      parts.push({ text: `${word} `, link: "" });
    else open.text += `${word} `;
    at += word.length + 1;
  }
  return parts;
}

function asideOf({ text, link, asks }: Clause, before: Clause | undefined): Clause["aside"] {
  if (REPORT.test(text)) return "reported";
  if (!asks && JUDGED.test(text)) return "judged";
  const runsOn = link !== "but" && link !== "so" && !OWN_VOICE.test(text);
  if (before?.aside === "reported" && (SPEECH_FOLLOWS.test(before.text) || (runsOn && link))) return "reported";
  if (
    SUPPOSED.test(text) ||
    (before?.aside === "supposed" && link !== "but" && /^(?:SOMEDAY|suppose) $/.test(before.text))
  )
    return "supposed";
  if (before?.aside === "past" && before.link === "if" && !before.asks) return "supposed";
  return PAST.test(text) && !OPENS.test(text) ? "past" : undefined;
}

/** A letter's clauses, less those that its writer takes back. */
export function clausesOf(words: readonly string[], context: LetterContext): Clause[] {
  const all = `${withRoles(tagged(words), context).join(" ")} `.replace(/(?<=@\d+ ), (?=@\d+ (?:and|or|,) )/g, "and ");
  let clauses: Clause[] = [];
  for (const [sentence, whole] of all.split(/(?<=[.?] )(?![.?])/).entries()) {
    const stretches = whole.split(/(?<![^ ])(?:[.,?]|lol) /).filter((it) => it.trim());
    for (const part of stretches.flatMap((it) => split(rewritten(it)))) {
      const last = clauses.at(-1);
      const before = last?.sentence === sentence ? last : undefined;
      if (!part.text.trim() && part.link !== "or") continue;
      if (part.text.includes("UNSAY") && !part.text.includes("you ")) {
        clauses = clauses.map((it) => ({ ...it, aside: "supposed" }));
        continue;
      }
      // In "Peace? Never." the question only echoes the letter that it answers.
      if (ANSWER.test(part.text) && (!whole.includes("?") || part.text === "NO ") && clauses.every(({ asks }) => asks))
        clauses = clauses.map((it) => ({ ...it, aside: "reported" }));
      // "I will take Birch and hit Green" asks nobody to hit Green.
      const head = /^(?:and|then)$/.test(part.link) && BARE_VERB.test(part.text) && HEAD.exec(before?.text ?? "")?.[0];
      const text = (head || "") + part.text;
      const topic = ALL_COLOURS.find((it) => it === text.match(/(?<=%)[a-z]+/g)?.at(-1)) ?? last?.topic;
      const clause = { text, link: part.link, sentence, asks: whole.includes("?"), topic };
      clauses.push({ ...clause, aside: asideOf(clause, before) });
    }
  }
  return clauses;
}
