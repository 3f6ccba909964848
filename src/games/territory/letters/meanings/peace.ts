import type { Clause } from "../clause.ts";
import { anyOf, around, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { bareLength, turnsOf } from "./length.ts";
import { denies, isLive, says, subjectIn } from "./roles.ts";

const PEACE = pattern("PEACE|ALLY|^ friend $");
const WITH_ANOTHER = anyOf(
  "(PEACE|ALLY) ~3 (with|between|from) %",
  "ALLY ~2 (against|on|to HIT|HIT) ~1 %",
  "PEACE against %",
  "% and (i|%) ~5 (PEACE|ALLY)",
  "% is (my|your|our)? (PEACE|ALLY)",
  "(offer|GIVE|ask) %",
);
const COMMENT = anyOf(
  "(PEACE|ALLY) ~3 (END|hold|stand|mean|never|STEEP (?! to ask)|have|still|DATE (?<= END DATE))",
  "(PEACE|ALLY) ~3 (is|are) (?! what (i|we)|all|on offer|my offer|(in)? (our|your|BOTH)|best|better|yours|possible)",
  "(END|THANKS|enjoy|love|hate|about|much for|regret|honour|honor|respect|(?<! be) at|under|during|despite|worst|some|YES|OK) ~2 (PEACE|ALLY)",
  "(?<! can|could|would|and|if) (we|i|you) (still|only)? (have|are) ~3 (PEACE|ALLY)",
  "(?<! offer you) (my|your|their) (PEACE|ALLY)",
  "(PEACE|ALLY) ~4 (YES|OK|it is|NO|BAD|sound GOOD|work) $",
  "(PEACE|ALLY) ~2 would ~2 (BAD|pointless|useless|not|mistake|stupid)",
);
const PROPOSING = pattern(
  "LETS|SUGGEST|WANT|NEED|rather|offer|extend|renew|RATHER|make|sign|call|GIVE|have|get|for|declare|keep|come in|YES to|ask",
);
const FIRMLY = anyOf(
  "(LETS|SUGGEST|extend|renew) ~5 (PEACE|ALLY) (?! END|is)",
  "(would|will|do|can) you ~1 YES ~4 PEACE",
);
const NAMED_ONLY = pattern("^ ~2 (PEACE|ALLY) ~2 $");
const UNLESS_WILLING = pattern("you ~1 (WANT|SUGGEST|YES)");

const RESTRAINT = pattern("(not|NOBODY|never) (will|WANT|to|be|do|should|NEED){0,2} HIT");
const OF_US = pattern("^ (on|from|at|with)? (me|you|us|MUTUAL|my|your|either|other)");
const OF_NOBODY = pattern("^ ($|for|#|DATE|anymore|this|next|now|OK|YES|JOIN|IDIOM|any|at all|here)");
const LIKEWISE = anyOf(
  "JOIN",
  "^ (you|i) (do|will) (not)? (too|either|same)? $",
  "^ (you|i) (do|will)? not (HIT)? (mine|yours)",
  "^ (YES|OK) $",
  "LETS YES",
  "you (promise|do|will|offer|GIVE me) (to do)? (me)? same",
);
const COUNTER = pattern("RATHER|SUGGEST|only|LETS|max");

function namesPeace(clause: Clause, clauses: readonly Clause[]): boolean {
  const { text, link, asks } = clause;
  const found = PEACE.exec(text);
  if (!found || WITH_ANOTHER.test(text)) return false;
  const [before] = around(text, found);
  if (denies(before) || subjectIn(before) === "other") return false;
  if (FIRMLY.test(text) && !/SUGGEST YES/.test(text)) return true;
  if (
    COMMENT.test(asks ? text.replace(/(?:OK|YES) $/, "") : text) ||
    /^(?:when|once|since|after|before|until|while|because)$/.test(link)
  )
    return false;
  const hasLength = "turns" in turnsOf([clause], clauses);
  if (link === "if") return hasLength && UNLESS_WILLING.test(before);
  if (!asks && !hasLength && !PROPOSING.test(before) && says(clauses, /BYE/)) return false;
  // "Three turns of truce and then you are mine" counts down.
  if (!PROPOSING.test(before) && /^you are (?:mine|END|next)/.test(clauses[clauses.indexOf(clause) + 1]?.text ?? ""))
    return false;
  if (found[0] !== "PEACE " && !asks && !hasLength) return /WANT|rather|be /.test(before);
  return (
    hasLength ||
    asks ||
    /PEACE (?:\S+ ){0,2}(?:would|could|might) /.test(text) ||
    PROPOSING.test(before) ||
    NAMED_ONLY.test(text)
  );
}

/** Who would hold back, in a clause such as "I won't attack you". */
function restrained({ text }: Clause): "one" | "both" | undefined {
  const found = RESTRAINT.exec(text);
  if (!found) return undefined;
  const [before, after] = around(text, found);
  const subject = subjectIn(before);
  if (subject === "other" || /\b(?:can|am|are) $/.test(before) || !(OF_US.test(after) || OF_NOBODY.test(after)))
    return undefined;
  if (RESTRAINT.test(after)) return "both";
  const isMutual = subject === "we" || /^(?:\w+ )?MUTUAL/.test(after) || found[0].startsWith("NOBODY");
  return isMutual && (subject === "we" || !/^(?:i|you)$/.test(subject ?? "")) ? "both" : "one";
}

export function peaceIn(clauses: readonly Clause[]): Reading[] {
  const live = clauses.filter(isLive);
  const named = live.filter((it) => namesPeace(it, clauses));
  const holding = live.filter(restrained);
  const own = [...named, ...holding];
  if (own.length === 0) {
    // "Make it 3 turns" haggles over the one thing that has a length and needs no place.
    const isCounter =
      says(live, COUNTER) ||
      (clauses.length > 1 && says(clauses, /NO|STEEP|^no |not (?:do )?\d/)) ||
      says(clauses, PEACE);
    const offer = live.findLast((it) => bareLength(it) && !/YES|OK|it is/.test(it.text) && says(clauses, /turn|PEACE/));
    return offer && isCounter && !says(clauses, /@|gold|iron|food|%/)
      ? [{ type: "peace", turns: bareLength(offer) }]
      : [];
  }
  const length = turnsOf(own, clauses);
  const isAgreement =
    named.length > 0 ||
    holding.length > 1 ||
    holding.some(({ text, asks }) => asks && text === "not HIT ") ||
    holding.some((it) => restrained(it) === "both" && it.link !== "if") ||
    says(live.slice(live.indexOf(holding[0] as Clause) + 1), LIKEWISE) ||
    "turns" in length;
  return isAgreement ? [{ type: "peace", ...length }] : [];
}
