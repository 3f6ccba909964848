import type { Colour } from "../../rules.ts";
import type { Clause } from "../clauses.ts";
import { anyOf, around, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { coloursIn, denies, isLive, says, subjectIn } from "./roles.ts";

const BLOW = pattern(
  `(HIT|BETRAY) (on|at|against|into|that|old|BOTH|fire|down|back|up){0,2} (?<whom> % (and %)?)
   | (UNITE|ALLY|PEACE|HELP|JOIN|SUPPORT|we|us|BOTH|war|force|army|troop|front|LETS) ~4 against (?<foe> % (and %)?)
   | (UNITE | HELP me? | all in | BOTH go) (on|with) (?<prey> %) (?<! UNITE with %)`,
  "g",
);
const DOOMED = anyOf(
  "% (NEED|have|got|must|should|deserve|have got) to? (be|get)? did? (go|die|fall|stop|HIT|YES|take|burn|put|knock|cut|bring|brought|END)",
  "^ (death to|down with) %",
);
const UNAIMED = anyOf(
  "(LETS|SUGGEST|WANT|we BOTH|HELP me) ~2 (HIT|UNITE) (BOTH|now|first|next|this|turn|DATE|JOIN){0,3} $",
  "^ (we)? UNITE $",
);
const INVITATION = anyOf(
  "JOIN",
  "HELP (me|$)",
  "you ~2 HIT (%|from|too)",
  "you (take|come|go|push) ~2 (from|north|south|east|west|other|@)",
  "UNITE",
  "^ BOTH $",
  "(with|NEED) (me|you|your) ~1 $",
);
const SCORNED = pattern("^ ~4 (is|would be|will be) ~1 (bad|mistake|stupid|dumb|suicide|pointless|not|foolish|waste)");
const REQUEST = pattern(
  "(can|could|will|would|should) you | you (should|could|must|NEED|have to|can|better|ought) | (WANT|NEED|ask|like) you | why (do)? not | HELP | JOIN | WANT | SUGGEST",
);
const OPENING = pattern(
  "^ (now|go|come|BOTH|all|instead|RATHER|first|YES|OK|NO|no|HELLO|next|this|turn|DATE|everyone|pile|to|do|we|us|PEACE|#|for|you){0,4} $",
);
const RETALIATION = pattern("(HIT|BETRAY) you | PEACE ~1 END | regret | war | sorry | SORRY | next $");
const REWARD = pattern(
  "(i|we) ~2 (HIT %|GIVE|JOIN|HELP|SUPPORT|too|join|follow|not HIT you) | PEACE | (LETS|we) ~3 (WIN|stop|split|chance)",
);

function isProposed(clause: Clause, before: string, clauses: readonly Clause[]): boolean {
  const subject = subjectIn(before);
  const others = clauses.filter((it) => it !== clause && !it.aside);
  const sentence = others.filter((it) => it.sentence === clause.sentence);
  // "If we don't stop Yellow, he wins" is a call to stop him.
  if (denies(before)) return clause.link === "if" && subject === "we" && says(sentence, /WIN|lose|END/);
  if (subject === "other" || /^(?:when|after|since|because|until)$/.test(clause.link)) return false;
  if (subject === "we") return true;
  if (clause.link === "or" || clause.link === "unless") return subject === "you" && clause.link === "unless";
  if (clause.link === "if")
    return (
      subject === "you" &&
      (says(sentence, REWARD) || /HELP/.test(before)) &&
      !sentence.some(({ text }) => RETALIATION.test(text) && !/not/.test(text))
    );
  if (subject === "i")
    return /HELP|SUGGEST|your|BOTH|with you/.test(clause.text) && !/will HELP|can HELP/.test(before)
      ? true
      : says(others, INVITATION);
  if (REQUEST.test(before)) return true;
  if (subject === "you") return /^you (?:will )?$/.test(before) && (clause.asks || says(others, REWARD));
  return OPENING.test(before) || /UNITE|ALLY/.test(before);
}

function targetsOf(clause: Clause, clauses: readonly Clause[]): Colour[] {
  const { text, topic } = clause;
  if (/%\w+ or %/.test(text)) return [];
  const aimed = [...text.matchAll(BLOW)].flatMap((found) => {
    const [before, after] = around(text, found);
    const { whom, foe, prey } = found.groups ?? {};
    const lead = whom ? before : before + found[0].slice(0, found[0].indexOf("%")).replace(/(?:against|on|with) $/, "");
    return !SCORNED.test(after) && isProposed(clause, lead, clauses) ? coloursIn(whom ?? foe ?? prey ?? "") : [];
  });
  if (aimed.length > 0) return aimed;
  const doomed = DOOMED.exec(text);
  if (doomed && !clause.link.match(/if|or/)) return coloursIn(doomed[0]);
  const isAlone = new Set(clauses.flatMap((it) => coloursIn(it.text))).size === 1;
  return topic && isAlone && UNAIMED.test(text) && !/not|%/.test(text) ? [topic] : [];
}

export const attacksIn = (clauses: readonly Clause[]): Reading[] =>
  clauses
    .filter(isLive)
    .flatMap((clause) => targetsOf(clause, clauses))
    .map((target) => ({ type: "attack", target }));
