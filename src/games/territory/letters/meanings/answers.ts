import type { Clause } from "../clause.ts";
import { anyOf, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { isCommon } from "../words/dictionary.ts";
import { VOCABULARY } from "../words/phrases.ts";
import { inquires, says } from "./roles.ts";

const MATTER = "(PEACE|ALLY|TRADE|YES|offer|SUGGEST|term|MAP|DMZ|TRIBUTE|demand|that|it|this|plan|idea|price)";
const TRIMMING =
  "(THANKS|can|will|would|must|have to|SUGGEST|to (?= that|it|this)|with (?= that|it|this)|this|SORRY|HELLO|now|i|we|am|is|it|that|then|GOOD|friend|partner|ALLY|IDIOM|do|to me|for me|for now|from me|from my side|my answer)";

const PLAIN_YES = pattern(`^ (${TRIMMING}|OK|you have|we have){0,3} YES (YES|OK|whatever|${TRIMMING}){0,4} $`);
const MILD_YES = pattern(`^ (THANKS|GOOD|ugh)? (OK|LETS go){1,3} (${TRIMMING}|you WIN){0,2} $`);
const YES_TO = anyOf(
  `^ (OK|YES)? (i|we)? (do|am)? (YES|SUGGEST)? YES (to|on|with|for)? (your|this|that|our|those)? (#|turn|of|GOOD|generous|kind|gold|iron|food){0,3} (${MATTER}|turn)  (?<! YES that (?= i|you|it is|%|we|this|@|_ is)) (?! is)`,
  `^ (?! it is OK|i YES that|~4 @) ~4 (${MATTER}|turn|gold|iron|food) (for|#|turn|is|are|then|sound|seem|would be|will be){0,4} (YES|OK|it is|work|(is|are|sound|seem|look) GOOD) (to me|for me|then|enough)? $`,
  "^ (OK|YES|GOOD) (for|by|with) me $",
  "^ (sound|seem|look) (GOOD|OK|YES) (to me|enough)? $",
  "^ (OK|YES)? i will (GIVE (you|it|TRIBUTE)? $ | take (your)? (YES|offer|PEACE|TRADE|that))",
  `^ (OK|YES)? (i am|i (?! SUGGEST)) (happy|OK|GOOD|YES|on board|like|love|SUGGEST) (with|for)? (your|that|this|those|these)? ${MATTER} $`,
  "^ (i am on board|LETS YES|LETS do (that|it|this)|GOOD (plan|idea|YES|offer)) $",
);
const PLAIN_NO = pattern(
  `^ (${TRIMMING}|OK|YES|will|still|GOOD|big){0,3} (NO|no|never){1,3} (${TRIMMING}|way|YES|again|on that|at? this time){0,3} $`,
);
const NO_TO = anyOf(
  `^ (i|we)? (NO|no) (to|on)? (your|this|that|more|such)? (#|turn|_ (?= offer)){0,2} (${MATTER}|gold|iron|food) (?! is|with %|left|here) (?<! no (idea|plan|gold|iron|food))`,
  `(^ (?! not SUGGEST ALLY)|i|we) (am|will|would|do|can|have){0,2} (not|never) (be|to){0,2} ((?<! i never) SUGGEST|WANT|YES|make|sign|do|take|afford|like) ~3 (PEACE|ALLY|TRADE|YES|offer|term|MAP|DMZ|TRIBUTE) (?! with %|to END|END)`,
  "(^ SORRY? (am|will|would|can)?|(i|we) (am|will|would|do|can){0,2}) (not|never) (be)? (YES|TRADE|ALLY|SHARE|GIVE (?! for it|anyone|%|up|damn|fuck|shit)|sell|join|UNITE|PEACE|JOIN)",
  "^ (SORRY)? (i)? (am (?! not $)|will|would|can) not ((do|afford) (that|it|this|# turn?)|buy it|fall for (that|it))? (SORRY|THANKS|this turn)? $",
  "^ (no|NO)? (i am)? not (do|doing|fall for|buy) (that|it|this) (again)? $",
  "^ (i am|i)? NO (in|with|am i|will i) ~4 $",
  "^ no to (#|@) | ^ i do not WANT (it|that|to)? $ | ^ (YES|OK)? (that|it|this) (NO|(is|will be) NO $)",
  "^ (you can)? NO ~2 (PEACE|offer|YES|TRADE) $",
  "^ i will (not|never) (be)? did? (bow|yield|submit|kneel|bend|did HIT $|threatened|blackmailed|extorted|intimidated)",
  "(there will be|you will get|you get|you will have) (no|nothing|not)",
  "you (will|are) (not|never) get",
  `${MATTER} is? NO $`,
  `^ (that|this|it|(your|that|those) ${MATTER}) (is|are|sound)? (BAD|not (GOOD|YES|OK)) (?! move|play|luck)`,
  "^ ((BAD|not GOOD) (YES|offer|TRADE) | i am GOOD THANKS)",
  "^ i (am|will) not HIT % (with|for) you",
  "^ i do not NEED your (PEACE|offer|YES|gold|iron|food)",
  "^ i (spit|laugh|scoff) (on|upon|at) your (term|offer|PEACE|demand)",
  "^ (you can)? keep your (gold|iron|food|PEACE|offer)",
);
const HAGGLING = pattern(
  "^ (that|it|#|turn|gold|iron|food|is|are|way|bit|far|PEACE|your|price|for|of){0,8} STEEP turn? (for me|for # _)? $",
);
/** What follows a yes or a no that answers a question of fact. */
const OF_FACT = pattern(
  "^ (i (know|see|saw|did|was|have|do|am (?! trust|GIVE)|get)|it (is|was)|that (was|is)|%|you (are|did|were)) (?! not (WANT|trust|NEED|like|YES|SUGGEST|GIVE)|GOOD|YES|NO|OK|WANT|not $|STEEP|BAD|no|SUGGEST)",
);
/** After "ok", these show that it only cleared the throat. */
const STALLING = pattern(
  "think|war|(?<! not) HIT (you|@)|here is|hear|SAY|whatever|see|what|wait|IDIOM|you ~1 regret|suit|your (funeral|loss|way)|so $|SOMEDAY|how|why|who",
);
const TERMS = pattern("PEACE|HIT|gold|iron|food|@|MAP|# turn");

const isAnswer = ({ text }: Clause): boolean => PLAIN_YES.test(text) || PLAIN_NO.test(text) || MILD_YES.test(text);

function isStated(clause: Clause, at: number, clauses: readonly Clause[]): boolean {
  const next = clauses[at + 1]?.sentence === clause.sentence ? clauses[at + 1] : undefined;
  const isHedged =
    /^(?:if|unless|or)$/.test(clause.link) ||
    (/^(?:if|unless|until)$/.test(next?.link ?? "") && !/you (?:END|BETRAY)/.test(next?.text ?? ""));
  const isOfFact =
    isAnswer(clause) &&
    ((next?.link === "so" && next.text.startsWith("about")) ||
      (next?.link === "" && OF_FACT.test(next.text)) ||
      (next?.link === "because" && next.aside === "past"));
  const isAsked = clause.asks && !next && clause.text !== "NO ";
  return (!clause.aside || clause.aside === "judged") && !inquires(clause) && !isAsked && !isHedged && !isOfFact;
}

/** A word that means nothing here is a name or a noise, as in "aye captain" and "ew no". */
function withoutOddWord(clause: Clause): Clause {
  const [, before, answer = "", after] =
    /^(?:([a-z]+) (?=no|NO))?(YES|NO|no(?= $)) (?:([a-z]+) )?$/.exec(clause.text) ?? [];
  const odd = before ?? after;
  return odd && !isCommon(odd) && !VOCABULARY.has(odd) ? { ...clause, text: `${answer} ` } : clause;
}

/** A yes or a no. `proposed` is whatever else the letter was found to say. */
export function answersIn(all: readonly Clause[], proposed: readonly Reading[]): Reading[] {
  const clauses = all.some(({ asks }) => asks) ? all : all.map(withoutOddWord);
  const stated = clauses.filter(isStated);
  const hasTerms = proposed.some(({ type }) => type !== "warning");
  // After terms of the writer's own, "ok" and "deal" only press for an answer.
  const firstTerms = clauses.findIndex(({ text, aside }) => !aside && TERMS.test(text));
  const leading = stated.filter((it) => !hasTerms || firstTerms < 0 || clauses.indexOf(it) <= firstTerms);
  const isNo =
    says(
      stated.filter((it) => leading.includes(it) || !it.text.startsWith("no ") || /PEACE|offer|YES/.test(it.text)),
      NO_TO,
    ) ||
    (!hasTerms && says(stated, HAGGLING)) ||
    says(leading, PLAIN_NO);
  const isChanged = clauses.some(
    ({ link, text }) => (link === "but" && /(?:^| )\d/.test(text)) || /RATHER|^no to \d/.test(text),
  );
  const isApart = !hasTerms || leading[0]?.sentence !== clauses[firstTerms]?.sentence;
  const opening = leading.find(({ link }) => link === "but") ?? leading[0];
  const isMild =
    (MILD_YES.test(leading[0]?.text ?? "") || MILD_YES.test(opening?.text ?? "")) &&
    isApart &&
    // "Ok, you have made your point: truce?" concedes, and accepts nothing.
    !(hasTerms && says(clauses, /^you (?:WIN|have did)/)) &&
    leading[0] === clauses.find(({ text }) => !/^(?:HELLO|THANKS) $/.test(text)) &&
    !says(clauses, STALLING) &&
    !clauses.some((it) => it.asks && it.sentence === leading[0]?.sentence);
  const isYesTo = stated.some(({ text }) => YES_TO.test(text) && !/\b(?:not|never|no|NO)\b|%/.test(text));
  const isYes = !isChanged && (isYesTo || (!isNo && (isMild || says(leading, PLAIN_YES))));
  return [...(isYes ? [{ type: "accept" as const }] : []), ...(isNo ? [{ type: "decline" as const }] : [])];
}
