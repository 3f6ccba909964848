import type { Clause } from "../clauses.ts";
import { anyOf, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { isLive, says } from "./roles.ts";

const MATTER = "(PEACE|ALLY|TRADE|YES|offer|SUGGEST|term|terms|MAP|DMZ|TRIBUTE|demand|that|it|this)";
const TRIMMING =
  "(THANKS|SORRY|HELLO|now|i|we|am|is|it|that|then|good|great|cool|nice|sweet|friend|partner|ALLY|IDIOM|do|to me|for me|for now)";

const PLAIN_YES = pattern(`^ (${TRIMMING}|OK|did){0,3} YES (YES|OK|${TRIMMING}){0,4} $`);
const MILD_YES = pattern(`^ (THANKS|cool|great)? (OK){1,3} (${TRIMMING}){0,2} $`);
const YES_TO = anyOf(
  `^ (OK|YES)? (i|we)? (do|YES|SUGGEST|am SUGGEST)? YES (to|on|with|for)? (your|this|that|our)? ~3 ${MATTER}`,
  `^ ~4 (${MATTER}|turn|gold|iron|food) ~3 (is|are)? (YES|OK|it is|work|is good) $`,
  "^ (OK|YES)? i will (GIVE (you|it|TRIBUTE)? $ | take (your)? (YES|offer|PEACE|TRADE))",
);
const PLAIN_NO = pattern(`^ (${TRIMMING}|did|OK|YES|will){0,3} (NO|no|never){1,3} (${TRIMMING}|way|YES|again){0,3} $`);
const NO_TO = anyOf(
  `^ (i|we)? (NO|no) (to|on)? (your|this|that|more|such)? (#|turn|_ (?= offer)){0,2} ${MATTER} (?! is|with %)`,
  `(^|i|we) (am|will|would|do|can|have){0,2} (not|never) (be|to){0,2} (WANT|SUGGEST|YES|make|sign|do|take|NEED|NO in) ~3 ${MATTER} (?! with %|to END|END)`,
  "(^|i|we) (am|will|would|do|can){0,2} (not|never) (YES|TRADE|ALLY|SHARE|GIVE (?! up|damn|fuck|shit)|sell|join|UNITE|PEACE)",
  "^ (i am|i)? NO (in|with) ~3 $",
  "(there will be|you will get|you get|you will have) (no|nothing|not)",
  "you (will|are) (not|never) get",
  `${MATTER} is? did? NO $`,
  "^ keep your (gold|iron|food|PEACE|offer)",
);
const HAGGLING = pattern("^ (that|it|#|turn|gold|iron|food|is|are|way|bit|far|PEACE){0,6} STEEP (for me)? $");
const ECHOED = pattern("^ (PEACE|ALLY|TRADE|#)");

/** A yes or a no. `proposed` is whatever else the letter was found to say. */
export function answersIn(clauses: readonly Clause[], proposed: readonly Reading[]): Reading[] {
  const stated = clauses.filter((it, at) => {
    const isLast = clauses[at + 1]?.sentence !== it.sentence;
    const isHedged =
      /^(?:if|unless|or)$/.test(it.link) || (!isLast && /^(?:if|unless|until)$/.test(clauses[at + 1]?.link ?? ""));
    return (
      (isLive(it) || PLAIN_YES.test(it.text)) &&
      it.aside !== "reported" &&
      it.aside !== "supposed" &&
      !(it.asks && isLast) &&
      !isHedged
    );
  });
  const hasTerms = proposed.some(({ type }) => type !== "warning");
  // After terms of the writer's own, "ok" and "deal" only press for an answer.
  const firstTerms = clauses.findIndex(({ text }) => /PEACE|HIT|gold|iron|food|@|MAP/.test(text));
  const leading = stated.filter((it) => !hasTerms || clauses.indexOf(it) <= firstTerms || firstTerms < 0);
  const isNo =
    says(stated, NO_TO) ||
    says(stated, HAGGLING) ||
    stated.some((it) => PLAIN_NO.test(it.text) && (leading.includes(it) || ECHOED.test(clauses[0]?.text ?? "")));
  const isChanged = clauses.some(({ link, text }) => (link === "but" && /\d|RATHER/.test(text)) || /RATHER/.test(text));
  const isIdle = (it: Clause): boolean =>
    !/YES|OK|THANKS|PEACE|turn|GIVE|LETS|BYE|HELLO|AVOID|not HIT|BETRAY|END/.test(it.text) && it.link !== "but";
  const isMild = says(leading, MILD_YES) && !clauses.some((it) => it.asks || isIdle(it)) && !isNo;
  const isPlain = says(leading, PLAIN_YES) && !isNo;
  const isYes =
    !isChanged &&
    (isPlain || isMild || stated.some(({ text }) => YES_TO.test(text) && !/not|never|no |NO|%/.test(text)));
  return [...(isYes ? [{ type: "accept" as const }] : []), ...(isNo ? [{ type: "decline" as const }] : [])];
}
