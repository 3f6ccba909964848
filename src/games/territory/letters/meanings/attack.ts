import type { Colour } from "../../rules.ts";
import type { Clause } from "../clause.ts";
import { anyOf, around, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { coloursIn, denies, isLive, says, subjectIn } from "./roles.ts";

const BLOW = pattern(
  `(HIT|BETRAY|ENTER) (on|at|against|into|that|old|BOTH|fire|down|back|up){0,2} (?<whom> % (and %)?)
   | (UNITE|ALLY|PEACE|HELP|JOIN|SUPPORT|we|us|BOTH|war|force|army|troop|front|LETS) ~4 against (?<foe> % (and %)?)
   | (UNITE | HELP me? | all in | BOTH go) (on|with) (?<prey> %) (?<! UNITE with %)`,
  "g",
);
const DOOMED = anyOf(
  "% (NEED|have|got|must|should|deserve|have got) to? (be|get)? did? (go $|go down|die|fall|stop|HIT|YES with|take (down|out)|burn|put|knock|cut|bring|brought|END)",
  "^ (death to|down with) %",
  "(i|we) WANT % (END|gone) $",
);
const INVITATION = anyOf(
  "JOIN",
  "HELP (me|$)",
  "we (act|work|move|do it) BOTH",
  "^ you (do|will) (too)? $",
  "(can|will|would) you (HELP|too)",
  "you ~2 HIT (%|from|too)",
  "^ you (from|on) ~1 (north|south|east|west|other|left|right|yours|your|@)",
  "you (take|come|go|push) ~2 (from|north|south|east|west|other|@)",
  "UNITE",
  "^ (BOTH|HIT) $",
  "^ come (with me $|~2 from)",
  "(WANT|NEED) you to (SHARE|do|HIT|HELP|join)",
  "(with|NEED) (me|you|your) ~1 $",
);
const OBJECT_FOLLOWS = pattern("^ (MUTUAL|me|you|us|%|@|his|my|your)");
const SCORNED = pattern(
  "^ (is|are) (?! (our|only|best|what|GOOD|smart|way|plan|key)) | ^ ~4 (is|would be|will be) ~1 (BAD|mistake|stupid|dumb|suicide|pointless|not|foolish|waste)",
);
const REQUEST = pattern(
  "(can|could|will|would|should) you | you (should|could|must|NEED|have to|can|better|ought) | (WANT|NEED|ask|like) you | why (do)? not | HELP | JOIN | WANT | SUGGEST | you ~3 (gold|iron|food) to $",
);
/** It is spoken of, as in "nice attack on Green", and not asked for. */
const MENTIONED = pattern(
  "GOOD|BAD|THANKS|SORRY|HELLO|luck|about|(?<! join) my|your|that|who|someone|everyone|people|point|without|by|keep|is|are|than|BYE",
);
const RETALIATION = pattern("(HIT|BETRAY) you | PEACE ~1 END | regret | war | sorry | SORRY | next $");
const REWARD = pattern(
  "(i|we) ~2 (HIT %|GIVE|JOIN|HELP|SUPPORT|too|join|follow|not HIT you) | PEACE | (LETS|we) ~3 (WIN|stop|split|chance)",
);

const OWN_PART = pattern("^ i (will)? (come|take|go|push|HIT) (?! you)");

function isProposed(clause: Clause, before: string, clauses: readonly Clause[]): boolean {
  const subject = /you (?:\S+ ){1,3}to $/.test(before) ? "you" : subjectIn(before);
  const others = clauses.filter((it) => it !== clause && !it.aside);
  const sentence = others.filter((it) => it.sentence === clause.sentence);
  // "If we don't stop Yellow, he wins" is a call to stop him.
  if (denies(before)) return clause.link === "if" && subject === "we" && says(sentence, /WIN|lose|END/);
  if (subject === "other" || (/^(?:when|after|since|because|until)$/.test(clause.link) && !before.startsWith("LETS")))
    return false;
  if (subject === "we") return true;
  if (clause.link === "or" || clause.link === "unless") return subject === "you" && clause.link === "unless";
  if (clause.link === "if")
    return (
      subject === "you" &&
      (says(sentence, REWARD) || /HELP/.test(before)) &&
      !sentence.some(({ text }) => RETALIATION.test(text) && !/not/.test(text))
    );
  if (subject === "i")
    return /HELP|SUGGEST|NEED ALLY|your|BOTH|with you|JOIN/.test(clause.text) && !/will HELP|can HELP/.test(before)
      ? true
      : says(others, INVITATION);
  if (REQUEST.test(before) || /with me|BOTH|our best/.test(clause.text)) return true;
  if (subject === "you")
    return (
      /^you (?:will )?$/.test(before) &&
      (clause.asks || says(sentence, /^(?:you )?GIVE me \d/) || says(others, REWARD) || says(sentence, OWN_PART))
    );
  return !MENTIONED.test(before) || /UNITE|ALLY/.test(before);
}

function targetsOf(clause: Clause, clauses: readonly Clause[]): Colour[] {
  const { text } = clause;
  if (/%\w+ or %|defend @/.test(text)) return [];
  const aimed = [...text.matchAll(BLOW)].flatMap((found) => {
    const [before, after] = around(text, found);
    const { whom, foe, prey } = found.groups ?? {};
    const lead = whom ? before : before + found[0].slice(0, found[0].indexOf("%")).replace(/(?:against|on|with) $/, "");
    return !SCORNED.test(after) && isProposed(clause, lead, clauses) ? coloursIn(whom ?? foe ?? prey ?? "") : [];
  });
  if (aimed.length > 0) return aimed;
  const doomed = DOOMED.exec(text);
  const isDoomed = doomed && !OBJECT_FOLLOWS.test(around(text, doomed)[1]) && !/if|or/.test(clause.link);
  return isDoomed ? coloursIn(doomed[0]) : [];
}

export const attacksIn = (clauses: readonly Clause[]): Reading[] =>
  clauses
    .filter(isLive)
    .flatMap((clause) => targetsOf(clause, clauses))
    .map((target) => ({ type: "attack", target }));
