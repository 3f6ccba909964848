import { type Goods, RESOURCES } from "../../rules.ts";
import type { Clause } from "../clause.ts";
import { around, pattern } from "../pattern.ts";
import { denies, subjectIn } from "./roles.ts";

export type Side = "give" | "get";

/** Goods that are named together. `firm` if the words offer or ask for them, and do not merely have or lack them. */
export interface Lot {
  goods: Partial<Goods>;
  /** Which goods, counted or not. */
  kinds: string;
  side?: Side;
  firm: boolean;
  /** It follows "for", so it is the price of what came before. */
  isPrice: boolean;
  /** No word before it might have said whose it is. */
  isBare: boolean;
  /** It is the price of each of what came before. */
  isRate: boolean;
}

const LOT = pattern("#? (gold|iron|food) (and? (my|your)? # (gold|iron|food) (?! TRADE $)){0,2}", "g");
const SOME =
  "(me|you|us|some|of|like|about|only|over|up|back|with|another|extra|GIVE|that|those|it|TRIBUTE|to|DATE|at least){0,4} $";

/** By the words before a lot, whose it is. The first that fits decides. */
const BEFORE = (
  [
    ["(buy|WANT|take|have|for|FOR) my ~1 $", "give", true],
    ["my (spare|extra|GIVE)? $", "give", false],
    ["your (spare|extra|GIVE|all)? $ (?<! (GIVE|sell|TRADE|WANT|demand) ~3)", "get", false],
    [`(GIVE|sell|TRADE|offer|owe|get|bring) (me|us) ~3 $ (?<! (for|FOR) ~1)`, "get", true],
    [`(you|^ WANT|^ SUGGEST) ~1 buy ${SOME}`, "give", true],
    [`(GIVE|sell|TRADE|offer|get|cut) you ${SOME}`, "give", true],
    [`(can|could|may) i (have|get|borrow) ${SOME}`, "get", true],
    [`(i|we) (have|got|have got) (GIVE|extra|plenty|lot|lots|STEEP|surplus|load|ton)? ${SOME}`, "give", false],
    [
      `you ~2 (get|receive|take|YES|can have|may have|shall have|will have|buy|earn|WANT|SUGGEST) ${SOME}`,
      "give",
      true,
    ],
    [`you ~2 (GIVE|sell|TRADE|owe|offer|do) your? ${SOME}`, "get", true],
    ["(will|gold|iron|food) cost you $", "get", true],

    [`(i|we) ~3 (GIVE|sell|TRADE|offer|RATHER) ${SOME}`, "give", true],
    [`(i|we) ~2 (WANT|demand|buy|get|take|receive|YES|SUGGEST (?! #)) your? ${SOME}`, "get", true],
    [`you are? NEED ${SOME}`, "give", false],
    [`my _ (offer|GIVE) ${SOME}`, "give", true],
    [`^ (your|this) _ (WANT|demand) ${SOME}`, "get", true],
    [`NEED ${SOME}`, "get", false],
    [`(you have|you got|^ got any|^ have you|^ any) any? ${SOME}`, "get", false],
    [`^ (have|got) ${SOME}`, "give", false],
    [
      `^ (will|can|could|would|SUGGEST) (GIVE|sell|offer) ${SOME} | ^ (offer|sell|TRADE|here is|here are|take|YES) ${SOME}`,
      "give",
      true,
    ],
    [
      `(?<! @|region|plains|hills|mountains|forests|forest|fortress|it|spy|that|which|who) (GIVE|demand|buy|TRIBUTE (is)?|(?<= ^|PEACE|protection|will|safety) cost (?! me|us)|it will take|price ~5 is) your? ${SOME}`,
      "get",
      true,
    ],
    // By any other verb, goods go to whoever it names.
    ["^ (i (will|can|could|would))? (?! cost|for|to|did|do|are|have|if|and) _ you $", "give", true],
    ["^ ((can|could|would|will) you|you can)? (?! cost|for|to|GIVE) _ (me|us) $", "get", true],
  ] as const
).map(([words, side, firm]) => ({ words: pattern(words), side, firm }));

const YOURS = pattern(
  "^ (is|are|will be|can be|could be)? (to GIVE $|go GIVE|as GIVE $|to TRADE|to sell|for sale|on offer|yours|for you|to you|from me|of mine|as (GIVE|present)|in it for you)",
);
const MINE = pattern(
  "^ (to me|for me|is (my)? price|you (could|can) GIVE|(from|of|END) you|of yours|(as|in)? TRIBUTE)",
);
/** As a question, "need food?" offers it. */
const OFFERING = pattern("^ (anyone)? (WANT|NEED) (some|any)? $");
const NEUTRAL = pattern(
  "^ (SUGGEST|LETS|RATHER|TRADE|YES|OK|NO|no|HELLO|SAY|offer|do|is|it|that|my|final|last|best|new|to|i|will|would|can|like|about|now|only|still|you|up){0,6} $",
);
const PRICE = pattern("(for|FOR|against|at|to|with) (my|your|some|only)? $");
const EACH = pattern("^ (each|apiece|piece|per) (?! turn)");

function goodsIn(text: string): Partial<Goods> {
  const counts = RESOURCES.map((it) => [it, Number(new RegExp(`(\\d+) ${it}`).exec(text)?.[1])] as const);
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

export function lotsIn({ text, asks, link }: Clause): Lot[] {
  return [...text.matchAll(LOT)].flatMap((found) => {
    const [before, after] = around(text, found);
    const isThreatened = link === "if" && subjectIn(before) === "you";
    if (
      (denies(before) && !isThreatened) ||
      subjectIn(before) === "other" ||
      /^(?:to|from) %|^(?:is |are )?STEEP/.test(after)
    )
      return [];
    const cue = BEFORE.find(({ words }) => words.test(before));
    const lot = {
      goods: goodsIn(found[0]),
      kinds: RESOURCES.filter((it) => found[0].includes(it)).join(),
      isPrice: PRICE.test(before),
      isRate: EACH.test(after),
      isBare:
        NEUTRAL.test(before) || (!/you|me /.test(before) && (found[0].endsWith("gold ") || /^(?:\w+ )?$/.test(before))),
      side: cue?.side,
      firm: cue?.firm ?? false,
    };
    if (YOURS.test(after) || (asks && OFFERING.test(before) && !/^i |can /.test(after) && !/^NEED \d/.test(text)))
      return { ...lot, side: "give", firm: true };
    return MINE.test(after) || /^WANT $/.test(before) ? { ...lot, side: "get", firm: true } : lot;
  });
}
