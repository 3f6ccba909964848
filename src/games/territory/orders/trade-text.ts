import { ok, type Result, refuse } from "../../result.ts";
import { nearest } from "../../spelling.ts";
import { ALL_COLOURS, type Colour, type Goods, RESOURCES } from "../rules.ts";
import { parseColour } from "./names.ts";
import type { Trade } from "./order.ts";
import { isNumber, parseAmount, quote, wordSet, wordsOf } from "./words.ts";

const NOTHING = wordSet("nothing none nil free");
const SMALL = wordSet("and plus of my your their his her the i ill will please in return exchange player");
const THEIRS = wordSet("from your their his her");
const GIVING = wordSet("give giving pay offer");
const GETTING = wordSet("get getting receive want");
const LINKS = wordSet("to > ↔ = with");
/** After the partner's colour, these make the partner the one who gives or gets. */
const PARTNER_ACTS = /^(?:gives|gets|will|to (?:give|pay|get|receive)(?! me\b))\b/;
/** They begin like "orange" and "white", and stand for "or" and "with". */
const NO_COLOURS = wordSet("or w");
const EXAMPLE = '"trade blue 3 gold for 2 iron"';

export const makeGoods = (goods: Goods): string =>
  RESOURCES.filter((resource) => goods[resource] > 0)
    .map((resource) => `${goods[resource]} ${resource}`)
    .join(" ") || "nothing";

// "for" begins like "food" for two letters only, so a prefix is safe.
const resourceOf = (word: string | undefined): keyof Goods | undefined =>
  word ? RESOURCES.find((resource) => `${resource}s`.startsWith(word)) : undefined;

const isArticle = (word: string | undefined): boolean => word === "a" || word === "an";

function readGoods(words: readonly string[]): Result<Goods> {
  const goods = { gold: 0, iron: 0, food: 0 };
  const named = new Set<string>();
  let nothing = false;
  for (let place = 0; place < words.length; place++) {
    const word = words[place] ?? "";
    const next = words[place + 1];
    const [number, resource] = isNumber(word) || isArticle(word) ? [word, resourceOf(next)] : [next, resourceOf(word)];
    if (resource && (isNumber(number) || isArticle(word))) {
      const amount = parseAmount(isNumber(number) ? number : "1", 0);
      if (!amount.ok) return amount;
      if (named.has(resource)) return refuse(`That names ${resource} twice on one side: give one amount.`);
      named.add(resource);
      goods[resource] = amount.value;
      place++;
    } else if (NOTHING.has(word) || (word === "0" && next === undefined)) nothing = true;
    else if (isNumber(word)) {
      const guess = next && nearest(next, RESOURCES);
      if (guess) return refuse(`${quote(next)} is not a resource: did you mean ${guess}?`);
      return refuse(`${quote(word)} of what? Follow each amount with gold, iron or food.`);
    } else if (resource) return refuse(`How much ${resource}? Give a number, as in "2 ${resource}".`);
    else if (!SMALL.has(word)) {
      return refuse(`${quote(word)} is not an amount: write one like "3 gold 1 food", or "nothing".`);
    }
  }
  return nothing && named.size > 0 ? refuse('That says both "nothing" and an amount: keep one.') : ok(goods);
}

/** One side of a trade. Empty text is nothing. */
export const parseGoods = (text: string): Result<Goods> => readGoods(wordsOf(text));

/** The words of a trade after its verb. A gift needs no "for nothing"; a purchase names first what it gets. */
export function readTrade(words: readonly string[], kind: "trade" | "gift" | "purchase"): Result<Trade> {
  const sides = { give: [] as string[], get: [] as string[] };
  let side: keyof typeof sides = kind === "purchase" ? "get" : "give";
  let partner: Colour | undefined;
  if (words.indexOf("for") !== words.lastIndexOf("for")) return unclear();
  const divided = words.some((word) => word === "for" || word === "me" || GETTING.has(word));

  for (const [place, word] of words.entries()) {
    const previous = words[place - 1];
    // "g" is gold after an amount, and green anywhere else.
    const counted = (isNumber(previous) || isArticle(previous)) && resourceOf(word) !== undefined;
    const colour = counted || NO_COLOURS.has(word) ? undefined : ALL_COLOURS.find((name) => name.startsWith(word));
    if (colour) {
      if (partner) return refuse(`That names ${partner} and ${colour}: name only your partner, as in ${EXAMPLE}.`);
      if (PARTNER_ACTS.test(words.slice(place + 1).join(" "))) return unclear();
      partner = colour;
    } else if (word === "for") side = side === "give" ? "get" : "give";
    else if (GIVING.has(word) || GETTING.has(word)) side = GIVING.has(word) ? "give" : "get";
    else if (word === "me" || word === "you") {
      // Anywhere but in "give me", "give you" and "from you", either could be the giver.
      if (!GIVING.has(previous ?? "") && !(previous === "from" && word === "you")) return unclear();
      if (word === "me") side = "get";
    } else if (THEIRS.has(word)) {
      if (side === "give") return unclear();
    } else if (word === "my" && side === "get") return unclear();
    else if (LINKS.has(word)) {
      const beforePartner = !partner && parseColour(words[place + 1] ?? "").ok;
      if (!divided && !beforePartner && word !== "with" && sides[side].length > 0)
        side = side === "give" ? "get" : "give";
    } else if (counted || !SMALL.has(word)) sides[side].push(word);
  }

  if (!partner) {
    const stray = words.find((word) => word.length > 3 && !resourceOf(word) && nearest(word, ALL_COLOURS));
    const guess = stray === undefined ? undefined : parseColour(stray);
    return guess && !guess.ok ? guess : refuse(`Trade with whom? Name a colour, as in ${EXAMPLE}.`);
  }
  const give = readGoods(sides.give);
  if (!give.ok) return give;
  const get = readGoods(sides.get);
  if (!get.ok) return get;
  if (sides.give.length === 0 || (sides.get.length === 0 && (kind !== "gift" || divided))) return unclear();
  return ok({ type: "trade", partner, give: give.value, get: get.value });
}

const unclear = (): Result<never> =>
  refuse(`Say what you give, then "for", then what you get, as in ${EXAMPLE}; either may be "nothing".`);
