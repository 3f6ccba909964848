import { type Goods, RESOURCES } from "../../rules.ts";
import type { Clause } from "../clauses.ts";
import { anyOf, around, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { denies, inquires, says, subjectIn } from "./roles.ts";

type Side = "give" | "get";

/** Goods that are named together. `firm` if the words offer or ask for them, and do not merely have or lack them. */
interface Lot {
  goods: Partial<Goods>;
  side?: Side;
  firm: boolean;
  /** It follows "for", so it is the price of what came before. */
  isPrice: boolean;
}

const LOT = pattern("#? (gold|iron|food) (and? (my|your)? # (gold|iron|food)){0,2}", "g");
const SOME =
  "(me|you|us|some|of|like|about|only|over|up|back|with|another|extra|GIVE|that|those|it|TRIBUTE|to|DATE|at least){0,4} $";

/** By the words before a lot, whose it is. The first that fits decides. */
const BEFORE = (
  [
    ["(buy|WANT|take|for|FOR) my ~1 $", "give", true],
    ["my (spare|extra|GIVE)? $", "give", false],
    ["your (spare|extra|GIVE|all)? $ (?<! (GIVE|sell|TRADE|WANT|demand) ~3)", "get", false],
    [`(GIVE|sell|TRADE|offer|owe|get|bring) (me|us) ~3 $ (?<! (for|FOR) ~1)`, "get", true],
    [`(GIVE|sell|TRADE|offer|get|cut) you ${SOME}`, "give", true],
    [`(i|we) (have|got|have got) (GIVE|extra|plenty|lot|lots|STEEP|surplus|load|ton)? ${SOME}`, "give", false],
    [
      `you ~2 (get|receive|take|YES|can have|may have|shall have|will have|buy|earn|WANT|SUGGEST) ${SOME}`,
      "give",
      true,
    ],
    [`you ~2 (GIVE|sell|TRADE|owe|offer|do) your? ${SOME}`, "get", true],
    [`(can|could|may) i (have|get|borrow) ${SOME}`, "get", true],
    [`(i|we) ~3 (GIVE|sell|TRADE|offer|RATHER) ${SOME}`, "give", true],
    [`(i|we) ~2 (WANT|demand|buy|get|take|receive|YES|SUGGEST (?! #)) your? ${SOME}`, "get", true],
    [`(you|^) NEED ${SOME} (?<= you ~3)`, "give", false],
    [`NEED ${SOME}`, "get", false],
    [`(you have|you got|^ got any|^ have you|^ any) any? ${SOME}`, "get", false],
    [`^ (have|got) ${SOME}`, "give", false],
    [
      `^ (will|can|could|would|SUGGEST) (GIVE|sell|offer) ${SOME} | ^ (offer|sell|TRADE|here is|here are|take|YES) ${SOME}`,
      "give",
      true,
    ],
    [`(GIVE|demand|buy|TRIBUTE (is)?|cost|price (of PEACE)? is) your? ${SOME}`, "get", true],
  ] as const
).map(([words, side, firm]) => ({ words: pattern(words), side, firm }));

const YOURS = pattern("^ (is|are|will be)? (yours|for you|to you|from me|of mine)");
const MINE = pattern("^ (to me|for me|from you|of yours|(as|in)? TRIBUTE)");
const PRICE = pattern("(for|FOR|against|at|to|with) (my|your|some|only)? $");
const EACH = pattern("^ (each|apiece|per)");
const THREAT = pattern(
  "(i|we) ~3 (HIT|take|burn|ENTER|come|not HIT) | TRIBUTE | demand | war | ^ $ | suffer | die | fall | burn | face",
);
const BARE_DEMAND = anyOf(
  "^ (you will|you must|now)? GIVE (me|us)? (TRIBUTE|now)? $",
  "(demand|WANT|GIVE me|owe me) ~1 TRIBUTE",
);
const BARE_TRADE = anyOf(
  "^ (LETS|SUGGEST|(do|would)? you? WANT|(are|would)? you SUGGEST|i WANT|(can|will|would) you) (do|make)? TRADE (with me|something|resources|goods|stuff)? $",
);
const OPEN_PRICE = anyOf(
  "TRADE|sell|buy",
  "(what|how much) ~4 (WANT|take|GIVE|offer|cost)",
  "name your price",
  "BACK",
  "i ~1 GIVE (you|well|for)",
);

function goodsIn(text: string): Partial<Goods> {
  const counts = RESOURCES.map((it) => [it, Number(new RegExp(`(\\d+) ${it}`).exec(text)?.[1])] as const);
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

function lotsIn({ text, asks, link }: Clause): Lot[] {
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
    const lot = { goods: goodsIn(found[0]), isPrice: PRICE.test(before), side: cue?.side, firm: cue?.firm ?? false };
    if (YOURS.test(after) || (asks && /^(?:WANT|SUGGEST) $/.test(before) && /^WANT/.test(before)))
      return { ...lot, side: "give", firm: true };
    return MINE.test(after) || /^WANT $/.test(before) ? { ...lot, side: "get", firm: true } : lot;
  });
}

const opposite = (side: Side): Side => (side === "give" ? "get" : "give");
const isCounted = ({ goods }: Lot): boolean => Object.keys(goods).length > 0;

/** What changes hands each way. A lot with no owner goes against the one beside it, and in "X for Y" the writer gives X. */
function sidesOf(lots: readonly Lot[]): Record<Side, Lot[]> {
  const sides: Record<Side, Lot[]> = { give: [], get: [] };
  let last: Side | undefined;
  for (const [at, lot] of lots.entries()) {
    const next = lots[at + 1];
    const byNext =
      next?.side && (next.isPrice || lot.isPrice || lots.length === 2)
        ? opposite(next.side)
        : next?.isPrice
          ? "give"
          : undefined;
    last =
      lot.side ?? (last && (lot.isPrice || !byNext) && (lot.isPrice || lots.length === 2) ? opposite(last) : byNext);
    if (last) sides[last].push(lot);
  }
  return sides;
}

/** Firm words outweigh loose ones, and a later amount corrects an earlier. */
function total(lots: readonly Lot[]): Partial<Goods> {
  const firm = lots.filter((it) => (it.firm || it.isPrice) && isCounted(it));
  return Object.assign({}, ...(firm.length > 0 ? firm : lots).map(({ goods }) => goods));
}

export function goodsDealsIn(clauses: readonly Clause[]): Reading[] {
  const live = clauses.filter(
    (it) =>
      (!it.aside || (it.aside === "past" && it.link === "if" && it.asks)) &&
      !(inquires(it) && !/^(?:do|have) you|^what (?:do|would|will)|^how much/.test(it.text)),
  );
  const offered = live.filter(
    (it, at) =>
      !(it.link === "or" && /^(?:i|we) /.test(it.text)) && !/^(?:NO|no|STEEP) $/.test(live[at + 1]?.text ?? ""),
  );
  const lots = offered.flatMap(lotsIn);
  if (
    says(live, /(?:gold|iron|food) or \d/) ||
    live.some(({ text }) => [...text.matchAll(LOT)].some((it) => EACH.test(around(text, it)[1]) && !/turn/.test(text)))
  )
    return [];
  const { give, get } = sidesOf(lots);
  const trade: Reading = { type: "trade", give: total(give), get: total(get) };
  const isThreat = live.some(
    ({ link, text }) => (link === "or" && THREAT.test(text)) || link === "unless" || /TRIBUTE|demand/.test(text),
  );
  if (give.length > 0 && get.length > 0)
    return lots.some((it) => it.firm || it.isPrice) || says(live, /TRADE/) ? [trade] : [];
  if (!isThreat && lots.length > 0 && says(live, OPEN_PRICE) && (give.length + get.length > 0 || !lots.some(isCounted)))
    return [trade];
  if (get.some(({ firm }) => firm) && (isThreat || get.some(isCounted) || says(live, /GIVE me/)))
    return [{ type: "demand", ...total(get) }];
  if (give.some((it) => it.firm && isCounted(it)))
    return says(live, /^(?:YES|OK) $/) && live.length <= 3 ? [] : [trade];
  if (isThreat && give.length === 0 && lots.length === 1) return [{ type: "demand", ...total(lots) }];
  if (lots.length > 0) return [];
  if (live.some(({ text }) => BARE_DEMAND.test(text) && !/not|never/.test(text))) return [{ type: "demand" }];
  return live.some(({ text, asks }) => BARE_TRADE.test(text) || (asks && text === "TRADE ")) ? [trade] : [];
}
