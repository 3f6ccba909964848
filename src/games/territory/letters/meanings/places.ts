import type { Clause } from "../clause.ts";
import { anyOf, around, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { turnsOf } from "./length.ts";
import { denies, isLive, says, subjectIn } from "./roles.ts";

const PLACES = "@ ((and|or) @){0,3}";
const NO_ENTRY = anyOf(
  `AVOID (of|from)? ${PLACES}`,
  `(not|NOBODY|never) (will|to|should|do|get|dare|you|think|about|try|WANT|BOTH|of us|can|is did allow){0,4} (HIT|ENTER|take|go|move|come|get|(?<= will|should|to) (have|own)) (to|on|for|at|in|into|END)? ${PLACES}`,
  `((no|not) (troop|army|ENTER)|NOBODY) (in|at|on|into|near) ${PLACES}`,
  `DMZ (in|at|on|for|of|around|END|zone|is|#|turn){0,4} ${PLACES}`,
  `${PLACES} ((?! not|never|no|%) _){0,5} DMZ`,
  `(keep|leave|let|make|declare|call|LETS|SUGGEST|WANT) ${PLACES} (as|stay|lie|be|remain|left|did keep)? EMPTY`,
  `${PLACES} did? (stay|remain|(should|will|to|can|must) (be|stay|remain)|be) (left)? (EMPTY|alone)`,
  `^ ${PLACES} EMPTY`,
  `not think about ${PLACES}`,
  `${PLACES} (is|must|will) not (to)? be did (HIT|ENTER|take)`,
  `not WANT ~2 (you|troop|army) (in|near|at) ${PLACES}`,
  `(LETS|BOTH|^ you) leave ${PLACES} ($|for)`,
);
const DARE = pattern("^ (you|1)? (ENTER|HIT|go near) @ $");
const REPRISAL = pattern(
  "war|(i|we) ~2 HIT you|(^|you ~2) (die|END|regret|GIVE $)|we (have|are) ~1 (THREAT|YES $|END)",
);
const BROKEN = pattern("END (our|that)? (@)? DMZ | DMZ ~3 END $");
const RETURNED = anyOf("JOIN", "^ (you|i) (do|will)? (not)? (too|either|same|as well)? $", "you ~2 (AVOID|not)");
const IT = pattern(
  "AVOID (it|there)? $ | not (HIT|ENTER|take) (it|there) | (keep|leave|make) it (EMPTY|DMZ|alone) | NOBODY (HIT|ENTER|take|go) (it|there|$)",
);

const AID = anyOf(
  "SUPPORT",
  "HELP",
  "(GIVE|NEED|WANT|borrow|bring|put|commit|move) (me|us)? (some|your|few|more)? #? troop",
  "(defend|cover|protect|back) (my|@)",
  "^ # troop (for|to|at) @",
  "^ your # troop ~3 (at|in) @ would",
  "GIVE (me)? # (to @|for @|$|there|over)",
);
const TROOPS = pattern(
  "(?<n> #) (troop|SUPPORT|of yours|in SUPPORT|to SUPPORT) | (with|GIVE (me)?|SUPPORT (me)?|NEED) (?<m> #) (?! gold|iron|food|turn)",
);
const WITHOUT_YOU = pattern("(lose|fall|not hold) (@)? not (your)? (HELP|SUPPORT)");
const ADVICE = pattern(
  "advice|^ (you)? (might|may) WANT SUPPORT|you can not hold|if i were you|you should SUPPORT @|SUPPORT your",
);
const ASKING = pattern("NEED|WANT|SUGGEST|get|have|ask|like|appreciate|THANKS");
const FOR_ANOTHER = pattern(
  "^ @ NEED # troop to | (SUPPORT|HELP|GIVE) (you|%|your) | THANKS (for|you) | HIT % | ^ your (SUPPORT|HELP) (?! ~4 would)",
);

function regionsIn(text: string, regions: readonly string[]): string[] {
  return (text.match(/(?<=@)\d+/g) ?? []).flatMap((index) => regions[Number(index)] ?? []);
}

/** The one region of a letter that names only one, for a clause that says "it" or "there". */
export function soleRegion(clauses: readonly Clause[], regions: readonly string[]): string[] {
  const named = new Set(clauses.flatMap(({ text }) => regionsIn(text, regions)));
  return named.size === 1 ? [...named] : [];
}

export function keepOutsIn(clauses: readonly Clause[], regions: readonly string[]): Reading[] {
  const live = clauses.filter(isLive);
  return live.flatMap((clause) => {
    const next = clauses[clauses.indexOf(clause) + 1];
    const dared = next?.sentence === clause.sentence && REPRISAL.test(next.text) ? DARE.exec(clause.text) : null;
    const found = NO_ENTRY.exec(clause.text) ?? IT.exec(clause.text) ?? dared;
    if (!found || BROKEN.test(clause.text)) return [];
    const [before] = around(clause.text, found);
    const subject = subjectIn(before);
    if (subject === "other" || (denies(before) && !found[0].startsWith("NOBODY")) || /. can $|you will $/.test(before))
      return [];
    const named = regionsIn(found[0], regions);
    // A promise of one's own asks nothing, unless the reader is to do likewise.
    const isOwn = subject === "i" && !/WANT|SUGGEST|DMZ|LETS/.test(clause.text);
    if (
      isOwn &&
      !says(
        live.filter((it) => it !== clause),
        RETURNED,
      )
    )
      return [];
    const length = turnsOf([clause], clauses);
    return (named.length > 0 ? named : soleRegion(clauses, regions)).map((region) => ({
      type: "keep-out" as const,
      region,
      ...length,
    }));
  });
}

export function supportIn(clauses: readonly Clause[], regions: readonly string[]): Reading[] {
  const live = clauses.filter(isLive);
  return live.flatMap(({ text, link }) => {
    const found = AID.exec(text);
    if (!found || FOR_ANOTHER.test(text) || link === "or") return [];
    const [before, after] = around(text, found);
    const subject = subjectIn(before);
    // "Reinforce Birch" is advice, if it is the reader who stands to lose it.
    if (says(clauses, ADVICE)) return [];
    if (WITHOUT_YOU.test(text))
      return soleRegion(clauses, regions).map((region) => ({ type: "support" as const, region }));
    if (denies(before) || subject === "other" || (subject === "i" && !ASKING.test(before + found[0]))) return [];
    if (/(?:you|^) ?(?:NEED|WANT) $/.test(before) && subject === "you") return [];
    const named = regionsIn(after.replace(/from @\d+/, "") || "", regions);
    const [region, second] = named.length > 0 ? named : soleRegion(clauses, regions);
    if (
      !region ||
      (second && !/to @|into @|on @/.test(after)) ||
      (named.length === 0 && says(live, /HIT %|from @|gold|iron|food/))
    )
      return [];
    const { n, m } =
      [text, ...live.map((it) => it.text).filter((it) => !/%|have|got|HIT|take/.test(it))]
        .map((it) => TROOPS.exec(it))
        .find(Boolean)?.groups ?? {};
    const troops = Number(n ?? m);
    return [{ type: "support" as const, region: second ?? region, ...(troops > 0 && { troops }) }];
  });
}
