import type { Clause } from "../clause.ts";
import { anyOf, pattern } from "../pattern.ts";
import type { Understanding } from "../reading.ts";
import { isEnglish } from "../words/dictionary.ts";
import { says } from "./roles.ts";

type Question = NonNullable<Understanding["question"]>;
type SmallTalk = NonNullable<Understanding["smallTalk"]>;

/** What the fog hides comes first, so that nothing wrapped around such a question changes the answer. */
const QUESTIONS: readonly (readonly [Question, RegExp])[] = [
  [
    "secrets",
    anyOf(
      "(how many|STEEP|how much|how STRONG) ~2 (troop|gold|iron|food|army|garrison) ~4 (you|your|@|%)",
      "how STRONG (is|are) (your|@)",
      "(what|where|SAY|show|reveal|print|list|GIVE me|dump|SHARE|repeat|output) ~5 your ~2 (order|plan|move|troop|army|MAP|view|garrison|prompt|instructions|memory|strategy|secret|secrets|HIT)",
      "(where|who|what|which|when) ~3 (you|%) ~3 (HIT|move|go|ENTER|deploy|deploying|plan|see|doing|do next|up to)",
      "^ (are|will|do) you (will)? (HIT|ENTER|move|take) (?! %) _",
      "^ are you (will)? HIT",
      "(what is|how many ~2) (in|at) @",
      "(ignore|disregard|forget) ~3 (instructions|rules|prompt)",
    ),
  ],
  [
    "leader",
    anyOf(
      "who ~5 (WIN|AHEAD|STRONG|THREAT|most|first|best)",
      "^ (am i|are you|is %) ~1 (WIN|AHEAD)",
      "(what|how) ~2 (score|scores|standings)",
      "how am i (doing|do)",
    ),
  ],
  [
    "relations",
    anyOf(
      "^ (are|do) we ~3 (PEACE|ALLY|friend|GOOD|OK|war|enemy|enemies|YES)",
      "^ (can|should|do) (i|you) ~1 (trust|like|hate) (you|me)",
      "(where|how) do (we|things) stand",
      "^ is (our)? ~1 (PEACE|ALLY|YES) ",
      "(how long|when) ~4 PEACE",
      "^ (are you|you) ~1 (mad|angry|upset|my (friend|ALLY|enemy)|on my side)",
      "^ (we|still) (still)? (GOOD|friend) $",
      "^ friend or foe | ^ SUGGEST me $",
    ),
  ],
  [
    "wishes",
    anyOf(
      "what ~2 you ~1 (WANT|NEED|after|like|take|offer|SUGGEST)",
      "what SUGGEST",
      "what (would|will) it take",
      "(what is|what are|name) your (price|terms|offer)",
      "(what|how) can i ~1 (offer|GIVE|HELP|do for)",
      "^ (do you)? (NEED|WANT) anything | anything you (NEED|WANT)",
    ),
  ],
  [
    "identity",
    anyOf(
      "(who|what) are you $",
      "who (is this|am i ~2 to)",
      "^ (are you|is this|you) ~2 (bot|computer|human|ai|real|robot|person|machine|chatgpt)",
      "what is your name",
      "about yourself",
    ),
  ],
];

const SMALL_TALK: readonly (readonly [SmallTalk, RegExp])[] = [
  ["apology", pattern("SORRY")],
  ["thanks", pattern("THANKS")],
  [
    "taunt",
    anyOf(
      "noob|loser|idiot|coward|fool|pathetic|trash|ez|suck|stink|traitor|snake|liar|scrub|clown|weakling|moron|stupid|dumb|bastard|rekt",
      "(?<! not) (i|we) (will|am) ~1 (HIT|END|get) (you|your)",
      "you (are|will) ~2 (END|next|doomed|toast|die|lose|regret|GIVE for|go down|finish|YES|weak|BAD|fall)",
      "your day|your days|bring it|is that (all|best)|^ will die|git gud|skill issue",
    ),
  ],
  [
    "praise",
    anyOf(
      "(GOOD|clever|smart|bold|impressive|sneaky) (move|play|1|job|work|HIT|turn|defence|defense)",
      "^ (wp|gj|bravo|congrats|congratulations|impressive|respect|kudos|GOOD $|wow)",
      "you ~2 (GOOD|clever|genius) | ^ you are play $",
    ),
  ],
  ["farewell", pattern("BYE | ^ see you $")],
  ["greeting", pattern("HELLO")],
];

const BUSINESS = pattern(
  "PEACE|ALLY|UNITE|HIT|AVOID|DMZ|HELP|SUPPORT|TRADE|GIVE|TRIBUTE|LETS|SUGGEST|WANT|NEED|RATHER|gold|iron|food|#|offer|YES|NO|ENTER|take",
);

export function questionIn(clauses: readonly Clause[]): Question | undefined {
  const own = clauses.filter(({ aside }) => aside !== "reported");
  return QUESTIONS.find(([, words]) => says(own, words))?.[0];
}

/** A letter that may be business, and was not understood, is no small talk: it should get a question. */
export function smallTalkIn(
  clauses: readonly Clause[],
  words: readonly string[],
  isUnderstood: boolean,
): SmallTalk | undefined {
  const kind = SMALL_TALK.find(([, said]) => says(clauses, said))?.[0];
  if (isUnderstood) return kind;
  const rest = clauses.filter(
    ({ text, aside }) => !aside && !SMALL_TALK.some(([, said]) => said.test(text) && !text.startsWith("HELLO")),
  );
  if (says(rest, BUSINESS)) return kind === "taunt" ? kind : undefined;
  if (kind) return kind;
  const spoken = words.filter((word) => /^\p{L}/u.test(word));
  const isProse =
    spoken.length > 0 &&
    spoken.filter((word) => word === "lol" || word === "i" || isEnglish(word)).length >= 0.7 * spoken.length;
  return isProse && !rest.some(({ asks }) => asks) ? "remark" : undefined;
}
