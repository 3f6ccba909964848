import type { Clause } from "../clause.ts";
import { anyOf, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { coloursIn, denies, inquires } from "./roles.ts";

/** Words in which no other subject, and no denial, comes between a player and what is said of them. */
const gap = (most: number): string =>
  `((?! not|never|no|i|we|you|me|%|was|were|deserves|WANT (?= WIN)|try (?= to WIN)|hope|hopes|can not) _){0,${most}}?`;

const WINNING = anyOf(
  `% ${gap(6)} (WIN|AHEAD)`,
  `% (is|get|grow|have|look|become|are|will) ${gap(3)} (STRONG (?! on)|THREAT|too far AHEAD|STEEP (region|land|troop))`,
  `% (is|grow|expand) ${gap(2)} too (fast|quickly)`,
  `% (only|is)? NEED (only)? # (more|region)`,
  "% (have|own|hold|control) ~1 (half|most) ~2 (MAP|board|region|land|it)",
  "(THREAT|AHEAD|real enemy) (here)? is %",
  "(hand|GIVE) % (game|WIN)",
  "(hand|GIVE) (game|WIN) to %",
  "lose to %",
  "% (is|have) (on|at)? # of # | % is (on|at) (9|10|11|12|13|14|15) $",
  "% have (more|most|twice) ~2 (point|region|land) than (we|us|anyone|everyone)",
  "how (STRONG|far AHEAD|close) % (is|have)",
  "% (have|have got|got|own|hold|control|is at|is on|is up to) (AGO)? (9|10|11|12|13|14|15|16|17|18|19|20) region",
);
const COMING = anyOf(
  `% ${gap(5)} (HIT|BETRAY|ENTER|take|come|eye|head|WANT (?= your (capital|land|home|fortress|region|territory|head|blood))) (on|to|toward|towards|at)? (you|your|us)`,
  `% ${gap(5)} (MASS|troop|army|force) ~4 (your|you)`,
  `% (is|will) ${gap(2)} (BETRAY|lie to you|lying|liar|play (you|us)|plot|not to be did trust)`,
  "% can not be did trust",
  `% ${gap(3)} (knife|knives|blade|blades|dagger) for you`,
  "% will (END|HIT) % (own|is) (PEACE|word|promise) (with|to) you",
  "% is next (HIT|victim) is you",
  "% (will|WANT) END your (PEACE|ALLY|YES)",
  "% is (come|after you) $",
  "% is ~2 you ~3 (worry|fear|BEWARE|watch)",
  "you should (be)? did? (worry about|fear|afraid of|scared of) %",
  "you are % is next | you are next on %",
  "% (is|have)? did? (ask|WANT|SAY|offer|SUGGEST|invite|GIVE|try) ~6 (HIT|against|BETRAY) on? you",
);
const CAUTION = anyOf(
  "BEWARE (for|of|about|around|on|with)? %",
  "(^|i would|you should) (watch|mind|eye on) %",
  "^ % is MASS",
  "to (watch|fear|worry about) is %",
);
const LET_WIN = pattern("(not let|stop|not WANT|not allow) % ~1 (WIN|AHEAD)");
const OBJECT = pattern("(HIT|against|with|to|from|for|on|than) $");
const INCITED = pattern("(SAY|me|gold|iron|food) to? (HIT|BETRAY) you");
const DOUBTED = pattern("doubt|hope|wish|WANT|let|if|whether|help|HELP|rather|glad|congrats");

function warned({ text, link, aside, asks }: Clause, before: Clause | undefined): string | undefined {
  if (
    aside === "supposed" ||
    /^(?:do )?you think/.test(text) ||
    (/^(?:if|when|unless|until|once|after|before)$/.test(link) && !text.startsWith("something"))
  )
    return undefined;
  const found = COMING.exec(text) ?? WINNING.exec(text) ?? CAUTION.exec(text);
  if (!found) return undefined;
  const lead = text.slice(0, found.index);
  if (LET_WIN.test(text)) return found[0];
  if (OBJECT.test(lead) && !/^%\w+ (?:is|will) /.test(found[0])) return undefined;
  if (denies(lead) || DOUBTED.test(lead) || (asks && /^(?:is|will|do|did|can) $/.test(lead))) return undefined;
  if (before?.link === "if" && /you (?!do not)/.test(before.text)) return undefined;
  // What a player says of their own plans is evidence. What they say of another's is gossip.
  if (aside === "reported")
    return COMING.test(text) &&
      !INCITED.test(text) &&
      new Set(coloursIn((before?.aside ? before.text : "") + text)).size === 1
      ? found[0]
      : undefined;
  if (
    aside === "past" &&
    /did (?:HIT|BETRAY|take|WIN|ENTER)|was|AGO/.test(text.replace(/is AGO|have AGO/, "")) &&
    !/did (?:ask|SAY|SUGGEST)|%\w+ will /.test(text)
  )
    return undefined;
  return found[0];
}

export const warningsIn = (clauses: readonly Clause[]): Reading[] =>
  clauses.flatMap((clause, at) => {
    const before = clauses[at - 1]?.sentence === clause.sentence ? clauses[at - 1] : undefined;
    const [target] =
      inquires(clause) && !/see|seen|notice|know|realise|realize|aware/.test(clause.text)
        ? []
        : coloursIn(warned(clause, before) ?? "");
    return target ? [{ type: "warning", target }] : [];
  });
