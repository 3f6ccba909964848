import type { Clause } from "../clauses.ts";
import { anyOf, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { coloursIn, denies, inquires } from "./roles.ts";

/** Words in which no other subject, and no denial, comes between a player and what is said of them. */
const gap = (most: number): string => `((?! not|never|no|i|we|you|me|%|was|were) _){0,${most}}?`;

const WINNING = anyOf(
  `% ${gap(6)} (WIN|AHEAD)`,
  `% (is|get|grow|have|look|become|are|will) ${gap(3)} (STRONG|THREAT|too (many|much|far)|STEEP)`,
  `% (is|grow|expand) ${gap(2)} too (fast|quickly)`,
  `% (only|is)? NEED (only)? # (more|region)`,
  "% (have|own|hold|control) ~1 (half|most) ~2 (MAP|board|region|land)",
  "(THREAT|AHEAD|enemy) (here)? is %",
  "(hand|GIVE) % (game|WIN)",
  "(hand|GIVE) (game|WIN) to %",
  "lose to %",
);
const COMING = anyOf(
  `% ${gap(5)} (HIT|BETRAY|ENTER|take|come|eye|head) (on|to|toward|towards|at)? (you|your|us)`,
  `% ${gap(5)} (MASS|troop|army|force) ~4 (your|you)`,
  `% (is|will) ${gap(2)} (BETRAY|lie to you|lying|liar|play you|plot|not to be did trust)`,
  "% can not be did trust",
  "you are % is next",
  "% (is|have)? did? (ask|WANT|SAY|offer|SUGGEST|invite|GIVE|try) ~6 (HIT|against|BETRAY) you",
);
const CAUTION = anyOf("BEWARE (for|of|about|around|on|with)? %", "^ (watch|mind|eye on) %", "^ % is MASS");
const LET_WIN = pattern("(not let|stop|not WANT|not allow) % ~1 (WIN|AHEAD)");
const DOUBTED = pattern("doubt|hope|wish|WANT|let|if|whether|help|HELP|rather|glad|congrats");

function warned({ text, link, aside, asks }: Clause, before: Clause | undefined): string | undefined {
  if (aside === "supposed" || /^(?:if|when|unless|until|once|after|before)$/.test(link)) return undefined;
  const found = COMING.exec(text) ?? WINNING.exec(text) ?? CAUTION.exec(text);
  if (!found) return undefined;
  const lead = text.slice(0, found.index);
  if (LET_WIN.test(text)) return found[0];
  if (denies(lead) || DOUBTED.test(lead) || (asks && /^(?:is|will|do|did|can) $/.test(lead))) return undefined;
  if (before?.link === "if" && /you (?!do not)/.test(before.text)) return undefined;
  // What a player says of their own plans is evidence. What they say of another's is gossip.
  if (aside === "reported")
    return COMING.test(text) && new Set(coloursIn((before?.aside ? before.text : "") + text)).size === 1
      ? found[0]
      : undefined;
  if (
    aside === "past" &&
    /did (?:HIT|BETRAY|take|WIN|ENTER)|was|AGO/.test(text.replace(/is AGO|have AGO/, "")) &&
    !/did (?:ask|SAY|SUGGEST)/.test(text)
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
