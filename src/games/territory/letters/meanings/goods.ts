import type { Goods } from "../../rules.ts";
import type { Clause } from "../clause.ts";
import { anyOf, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { type Lot, lotsIn, type Side } from "./lots.ts";
import { inquires, says } from "./roles.ts";

const ASKS_PRICE = pattern(
  "^ ((do|have) you | what (do|would|will|SUGGEST) | how much (?! ~5 cost|~2 do (i|we|it)|~2 (is|are)))",
);
const MENACE = pattern(
  "TRIBUTE|demand|^ # (gold|iron|food) (will|should|would)? (make|keep|prevent|save|stop) (me|my|them|you|your|that|it|@)|this is STEEP|shame|ask twice|GIVE it (fast|now|END)? $|protection|NOBODY ~2 HIT|last (chance|BEWARE)|you (WANT)? (keep|live|survive)|^ i (will)? (go away|leave|back|AVOID|not HIT)|you ~2 (safe|spared)",
);
const BARE_DEMAND = anyOf(
  "^ (you will|you must|now|LETS)? GIVE (me|us)? (TRIBUTE|now)? $",
  "(demand|WANT|GIVE me|owe me) ~1 TRIBUTE",
);
const BARE_TRADE = pattern(
  "^ (LETS|SUGGEST|(do|would)? you? WANT|(are|would)? you SUGGEST|i WANT|(can|will|would) you) (do|make)? TRADE (with me|something|resources|goods|stuff)? $",
);
const OPEN_PRICE = anyOf(
  "(?<! nothing to|can not) (TRADE|sell|buy)|for sale",
  "(what|how much) ~4 (WANT|take|GIVE|offer|cost)",
  "what SUGGEST",
  "name your price",
  "BACK",
  "i ~1 GIVE (you|well|for)",
);
const ANOTHERS = pattern("(TRADE|YES) with % | (gold|iron|food) (is|was) ~2 %");
const BARE_LOT = pattern("^ # (gold|iron|food) (and # (gold|iron|food))? (now|this turn|by next turn|today)? $");
const HAGGLES = pattern(
  "NO|no|not (?! ask)|YES|OK|STEEP|RATHER|did|have (?! got there|# turn)|%|wow|THANKS|offer|left|only",
);
const BUYING = pattern("^ (i am|i will)? buy $");
/** Nobody buys gold, so its buyer is the one who gives it. */
const PAYS_FIRST = pattern("^ # gold for");
const FOR_SOMETHING = pattern("# (gold|iron|food) for (it|them) $");
const NEEDED = pattern("^ ~1 (i am?)? NEED # (gold|iron|food) $");
const OWN_OFFER = pattern("(sell|offer|have|got) # (gold|iron|food)");
/** Only a demand lists goods with nothing between them. Elsewhere the second may be the price of the first. */
const RUN_TOGETHER = pattern("(sell|buy|can i get) # (gold|iron|food) # (gold|iron|food) (?! for)");
const EITHER = pattern("(gold|iron|food) or #");
/** A number that counts nothing, as in "3 gold for 2". */
const LOOSE = pattern("(^|for|TRADE|GIVE|(?<! owe) you|me|your|my) # (?! gold|iron|food|turn|troop|region)");

const EACH_WAY = pattern("^ (?<n> #) (each|each way|of each|for (?<m> #)) $");
const BARTERED = pattern("(gold|iron|food) (?= for|your) | (?<= for (my|your)?|_ your) (gold|iron|food)", "g");
const OWN_LOT = pattern("my # (gold|iron|food)");
const THAT_LOT = pattern(
  "(?<= GIVE you|sell you|sell|you can have) (it|them) (?= for) | (?<= (gold|iron|food) for) (it|them) $",
);
const UNCOUNTED = pattern("(?<! #) (gold|iron|food)", "g");
const ANY_GOODS = pattern("gold|iron|food", "g");
const NOUNLESS = pattern("(?! 0) (#) (of yours|of mine|of it|of them|(?= for|$))", "g");
const WHOSE: Readonly<Record<string, string>> = { "of yours ": "your ", "of mine ": "my " };

const opposite = (side: Side): Side => (side === "give" ? "get" : "give");
const isCounted = ({ goods }: Lot): boolean => Object.keys(goods).length > 0;

/** What changes hands each way. A lot with no owner goes against the one beside it, and in "X for Y" X goes the `usual` way. */
function sidesOf(lots: readonly Lot[], usual: Side): Record<Side, Lot[]> {
  const sides: Record<Side, Lot[]> = { give: [], get: [] };
  let last: Side | undefined;
  for (const [at, lot] of lots.entries()) {
    const next = lots[at + 1];
    const same = lots.find((it) => it.side && it.kinds === lot.kinds)?.side;
    const byNext =
      next?.side && (next.isPrice || lot.isPrice || lots.length === 2)
        ? opposite(next.side)
        : next?.isPrice && lot.isBare
          ? usual
          : undefined;
    last =
      lot.side ??
      same ??
      (last && (lot.isPrice || !byNext) && (lot.isPrice || lots.length === 2) ? opposite(last) : byNext);
    if (last) sides[last].push(lot);
  }
  return sides;
}

/** Firm words outweigh loose ones, and a later amount corrects an earlier. */
function total(lots: readonly Lot[]): Partial<Goods> {
  const firm = lots.filter((it) => (it.firm || it.isPrice) && isCounted(it));
  return Object.assign({}, ...(firm.length > 0 ? firm : lots).map(({ goods }) => goods));
}

/** At "2 gold each", the price of the whole. */
function priced(lots: readonly Lot[]): Lot[] {
  return lots.map((lot, at) => {
    const [count = 1] = lot.isRate ? Object.values(lots[at - 1]?.goods ?? {}) : [];
    return { ...lot, goods: Object.fromEntries(Object.entries(lot.goods).map(([it, price]) => [it, price * count])) };
  });
}

/** In "my food for your iron, 3 each" one number counts both, and in "my 2 iron: have it for 3 gold" a word stands for a lot. */
function withCounts(live: readonly Clause[], clauses: readonly Clause[]): Clause[] {
  const each = live.map(({ text }) => EACH_WAY.exec(text)).find(Boolean);
  const isEven = each && (each.groups?.m ?? each.groups?.n) === each.groups?.n && !says(live, /\d (?:gold|iron|food)/);
  const lot = clauses.map(({ text }) => OWN_LOT.exec(text)?.[0]).find(Boolean);
  return live.flatMap((it) => {
    if (isEven && it.text === each.input) return [];
    const text = isEven ? it.text.replace(BARTERED, `${each.groups?.n}$&`) : it.text;
    return { ...it, text: lot ? text.replace(THAT_LOT, lot) : text };
  });
}

/** In "I need iron: 3 gold for 2?" the number counts the goods that were named without one. */
function withNouns(clauses: readonly Clause[]): Clause[] {
  const kindsOf = (words: RegExp): string[] => [...new Set(clauses.flatMap(({ text }) => text.match(words) ?? []))];
  const [kind, another] = kindsOf(says(clauses, /GIVE me \d+ $/) ? ANY_GOODS : UNCOUNTED);
  if (!kind || another) return [...clauses];
  const named = (_: string, count: string, whose = ""): string => `${WHOSE[whose] ?? ""}${count}${kind}`;
  return clauses.map((it) => ({ ...it, text: it.text.replace(NOUNLESS, named) }));
}

/** "If I gave you 2 gold, would you…?" is an offer, and "do you have iron?" may lead to one. */
const isOffer = (it: Clause): boolean =>
  (!it.aside || (it.aside === "past" && it.link === "if" && it.asks)) && (!inquires(it) || ASKS_PRICE.test(it.text));

export function goodsDealsIn(clauses: readonly Clause[]): Reading[] {
  const live = withNouns(withCounts(clauses.filter(isOffer), clauses));
  if ([EITHER, ANOTHERS, RUN_TOGETHER].some((it) => says(live, it))) return [];
  const terms = live.filter(({ link, text }) => !(link === "or" && /^(?:i|we) /.test(text)));
  // "Want 6 gold?" offers it, unless it is the price of what the writer has just offered.
  const isPricing = (at: number): boolean => says(terms.slice(0, at), OWN_OFFER);
  const named = priced(terms.flatMap((it, at) => lotsIn({ ...it, asks: it.asks && !isPricing(at) })));
  // Beside counted goods, those that are nobody's and have no number are only talk.
  const lots = named.some(isCounted) ? named.filter((it) => isCounted(it) || it.side || it.isPrice) : named;
  if (lots.length === 0) {
    if (live.some(({ text }) => BARE_DEMAND.test(text))) return [{ type: "demand" }];
    const isTrade = live.some(({ text, asks }) => BARE_TRADE.test(text) || (asks && text === "TRADE "));
    return isTrade ? [{ type: "trade", give: {}, get: {} }] : [];
  }
  const { give, get } = sidesOf(lots, says(live, BUYING) && !says(live, PAYS_FIRST) ? "get" : "give");
  const trade: Reading = { type: "trade", give: total(give), get: total(get) };
  // "Sell me 5 food, my price is 6 gold" names both sides, whichever way "price" is usually meant.
  if (give.length === 0 && new Set(get.map(({ kinds }) => kinds)).size > 1 && says(live, /sell me|buy|NEED/)) return [];
  // Half a trade would be another trade.
  if (lots.length > 1 && give.length + get.length < lots.length)
    return give.length === 0 && says(clauses, /TRIBUTE/) && !lots.some(({ isPrice }) => isPrice)
      ? [{ type: "demand", ...total(lots) }]
      : [];
  if (lots.some(({ isRate }) => isRate) && lots.length !== 2) return [];
  if (says(live, LOOSE) && ![give, get].every((side) => side.some(isCounted))) return [];
  // Goods for the same goods are no trade: one of the two was only mentioned.
  if (lots.length === 2 && give.some(({ kinds }) => get[0]?.kinds.includes(kinds))) return [];
  if (give.length > 0 && get.length > 0)
    return lots.some((it) => it.firm || it.isPrice) ||
      (says(live, /NEED/) && lots.every(isCounted)) ||
      says(live, /TRADE|YES|SUGGEST|^(?:my|your) \d/) ||
      live.some(({ asks }) => asks)
      ? [trade]
      : [];

  const isThreat =
    says(clauses, MENACE) ||
    clauses.some((it, at) => it.link === "and" && BARE_LOT.test(clauses[at - 1]?.text ?? "")) ||
    live.some(({ link, text }) => link === "unless" || (link === "or" && !/gold|iron|food|^no|^not/.test(text)));
  // The price of something that went unread is no demand.
  if (says(live, FOR_SOMETHING)) return [];
  if (!isThreat && says(live, OPEN_PRICE) && (give.length + get.length > 0 || !lots.some(isCounted))) return [trade];
  const isAsked = get.some(({ firm }) => firm) || (says(live, NEEDED) && !says(clauses, /did|%|to buy|for /));
  if (isAsked && (isThreat || get.some(isCounted) || says(live, /GIVE me/))) return [{ type: "demand", ...total(get) }];
  // "Fine, I will pay the 3 gold" gives in to a demand, and offers nothing new.
  if (give.some((it) => it.firm && isCounted(it))) return /^(?:YES|OK) $/.test(live[0]?.text ?? "") ? [] : [trade];
  // "3 gold. Now." can only be a demand, unless it haggles.
  const isCurt = live.some(({ text, asks }) => BARE_LOT.test(text) && !asks) && !says(clauses, HAGGLES);
  return (isThreat || isCurt) && give.length === 0 && lots.length === 1 ? [{ type: "demand", ...total(lots) }] : [];
}
