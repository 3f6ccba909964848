import { ALL_COLOURS } from "../rules.ts";
import { asideOf } from "./asides.ts";
import type { Clause } from "./clause.ts";
import { pattern } from "./pattern.ts";
import { rewritten } from "./rewrites.ts";
import type { LetterContext } from "./words/names.ts";
import { tagged } from "./words/phrases.ts";

const LONGEST_CLAUSE = 30;
const LINKS = new Set("and but or so then if unless because while before until when once since after".split(" "));
const PRONOUNS: Readonly<Record<string, string>> = {
  he: "",
  him: "",
  she: "",
  her: "",
  they: "",
  them: "",
  his: "s",
  their: "s",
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
   | (?<= %|@|#|gold|iron|food|turn|PEACE|YES|NO|OK|MAP|MUTUAL|WIN|AHEAD|STRONG|BOTH|HELLO|SORRY|THANKS|^ no (?! i _ will)|HIT (me|you)|STEEP|BACK|IDIOM)
     (i | we | JOIN | you (will|can|get|GIVE|HIT|do|take|AVOID) | (?<! BEWARE|how STRONG) % (is|will|have) (?<! HIT % is) | (?<! for|#|turn|%) (GIVE|HELP) me)
   | (?<= %) % | (?<= ^ HELLO) _ | (?<= # (gold|iron|food) BAD?) ((can|will) (GIVE|offer)|WANT|NEED) #
   | (?<= WIN|AHEAD|STRONG|THREAT) (PEACE|WANT|UNITE|HELP|HIT) | (?<= ^ (NO|YES|OK|HELLO)) (PEACE|#|WANT|RATHER|THANKS|SORRY) | (?<= ^ no) # is | (?<= ^ OK) (GIVE|AVOID|HIT|@|%|not)`,
  "y",
);

/** A comma in a list of regions or of goods. */
const LISTED =
  /(?<=@\d+ ), (?=@\d+ (?:and|or|,) )|(?<=(?:TRIBUTE|demand|GIVE me|^GIVE|[.,] GIVE) (?:is )?(?:\d+ (?:gold|iron|food) , )?\d+ (?:gold|iron|food) ), (?=\d+ (?:gold|iron|food) (?:[.,]|and|or|$))/g;
/** The comma after a name that explains a nickname, as in "lemon boy (Yellow) is massing". */
const APPOSED = /(?<=, %\w+ ), (?=(?:is|will|have) (?!you|we|it))/g;

const HEAD = pattern("^ (i|we|you|%|LETS) (will|would|can|am|is|did|do|should|not){0,3}");
const BARE_VERB = pattern(
  "^ (HIT|take|ENTER|AVOID|SUPPORT|GIVE (?! me)|WIN|MASS|(will|is) (WIN|AHEAD|HIT|BETRAY|MASS))",
);
const ANSWER = pattern("^ (NO|no|never|YES|OK){1,3} (THANKS)? $");
const SCOFF = pattern("^ (NO|why|with what|with you|are you serious) $");
const RETRACTION = pattern("^ (?! ~9 you) ~9 UNSAY ");

/** After one's own colour or the reader's, these show that it is no mere address. */
const ACTS = /^(?:and|GIVE|get|receive|offer)$/;

/** The writer and the reader become "i" and "you", anyone else "%green", and "him" whoever was named last. */
function withRoles(tags: readonly string[], { from, to, colours = ALL_COLOURS }: LetterContext): string[] {
  const isThird = (tag: string): boolean => tag !== from && tag !== to && colours.some((it) => it === tag);
  const thirds = new Set(tags.filter(isThird));
  let last = thirds.size === 1 ? [...thirds][0] : undefined;
  return tags.flatMap((tag, at) => {
    const [before = "", after = ""] = [tags[at - 1], tags[at + 1]];
    const isAddress = /^(?:[.,?])?$/.test(after) || (/^(?:[.,?]|HELLO)?$/.test(before) && !ACTS.test(after));
    if (tag === from || tag === to) return isAddress && before !== "HIT" ? [] : tag === to ? "you" : "i";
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

/** A letter's clauses, less those that its writer takes back. */
export function clausesOf(words: readonly string[], context: LetterContext): Clause[] {
  const all = `${withRoles(tagged(words), context).join(" ")} `.replace(LISTED, "and ").replace(APPOSED, "");
  let clauses: Clause[] = [];
  for (const [sentence, whole] of all.split(/(?<=[.?] )(?![.?])/).entries()) {
    const stretches = whole.split(/(?<![^ ])(?:[.,?]|lol) /).filter((it) => it.trim());
    for (const part of stretches.flatMap((it) => split(rewritten(it)))) {
      const last = clauses.at(-1);
      const before = last?.sentence === sentence ? last : undefined;
      if (!part.text.trim() && part.link !== "or") continue;
      const isDenied =
        (part.link === "but" && part.text === "i will not ") || (last?.text === "RATHER " && part.text === "NO ");
      if (RETRACTION.test(part.text) || isDenied) {
        clauses = clauses.map((it) => ({ ...it, aside: "supposed" }));
        continue;
      }
      // In "Peace? Never." the question only echoes the letter that it answers.
      if (
        ((ANSWER.test(part.text) && !whole.includes("?")) || SCOFF.test(part.text)) &&
        clauses.every(({ asks }) => asks)
      )
        clauses = clauses.map((it) => ({ ...it, aside: "reported" }));
      // "I will take Birch and hit Green" asks nobody to hit Green.
      const head = /^(?:and|then)$/.test(part.link) && BARE_VERB.test(part.text) && HEAD.exec(before?.text ?? "")?.[0];
      const text = (head || "") + part.text;
      const clause = { text, link: part.link, sentence, asks: whole.includes("?") };
      clauses.push({ ...clause, aside: asideOf(clause, before) });
    }
  }
  return clauses;
}
