import { ok, type Result, refuse } from "../../result.ts";
import { nearest } from "../../spelling.ts";
import { MAX_ORDER_TEXT } from "../limits.ts";
import type { Board, RegionId } from "../map/board.ts";
import { at } from "../position.ts";
import { RESOURCES } from "../rules.ts";
import { namesOn, parseColour, parseRegion } from "./names.ts";
import type { Order } from "./order.ts";
import { makeGoods, readTrade } from "./trade-text.ts";
import { VERBS, type Verb } from "./verbs.ts";
import { isNumber, parseAmount, quote, wordSet, wordsOf } from "./words.ts";

export { makeGoods, parseGoods } from "./trade-text.ts";
export { splitOrders } from "./verbs.ts";

export function makeOrder(order: Order, board: Board): string {
  switch (order.type) {
    case "develop":
    case "spy":
      return `${order.type} ${at(board, order.region).name}`;
    case "trade":
      return `trade ${order.partner} ${makeGoods(order.give)} for ${makeGoods(order.get)}`;
    case "deploy":
      return `deploy ${order.troops} ${at(board, order.region).name}`;
    case "move":
      return `move ${order.troops} ${at(board, order.from).name} to ${at(board, order.to).name}`;
  }
}

const TROOPS = wordSet("troop troops unit units soldier soldiers man men army armies");
const SMALL = wordSet("in at on with using the my of more new region please pls and then up");
const TO = wordSet("to into onto toward towards against >");
const ALL = wordSet("all everything everyone max");
const OPENERS = wordSet("i ill ll will want would like to please pls and then also we so lets now first next finally");
/** Each is also the start of some region's name. */
const EVERYDAY = wordSet("be do he me or so us we let old per");
/** "b." heads an item of a list, and is no region's initial, when a verb follows. */
const LETTERED = new RegExp(`^\\s*(?:[a-z]|[ivx]+)\\.\\s*(?=(?:${[...VERBS.keys()].join("|")})\\b)`, "i");
const TYPES = ["develop", "trade", "spy", "deploy", "move"];

/** The regions and amounts in an order, each region with the end of a march that its small word gives it. */
interface Parts {
  places: { id: RegionId; end: "from" | "to" | undefined }[];
  amounts: (number | "all")[];
}

function readParts(words: readonly string[], board: Board): Result<Parts> {
  const parts: Parts = { places: [], amounts: [] };
  let end: "from" | "to" | undefined;
  for (const [place, word] of words.entries()) {
    // A full name beats a small word, and a small word beats a prefix. A lone letter is an initial.
    if (!namesOn(board).includes(word)) {
      if (isNumber(word)) {
        const amount = parseAmount(word, 1);
        if (!amount.ok) return amount;
        parts.amounts.push(amount.value);
        continue;
      }
      // Before the first region a dash is punctuation: "move 3 - Ashford Birch".
      if (word === ">" && parts.places.length === 0) continue;
      if (word === "but" || word === "except")
        return refuse('"all" leaves just 1 behind: to leave more, give a number.');
      if (word === "to" && isNumber(words[place + 1]))
        return refuse(`"to ${words[place + 1]}" could be a total: give just the number to deploy or move.`);
      const one = word === "a" && /^(troop|unit|soldier|man)$/.test(words[place + 1] ?? "") && !words.some(isNumber);
      if (one || ALL.has(word)) parts.amounts.push(one ? 1 : "all");
      if (word === "from" || TO.has(word)) end = word === "from" ? "from" : "to";
      if (one || ALL.has(word) || word === "from" || TO.has(word) || SMALL.has(word) || TROOPS.has(word)) continue;
    }
    if (!/^\p{L}/u.test(word)) return refuse(`${quote(word)} means nothing in an order: leave it out.`);
    const region = parseRegion(word, board);
    if (!region.ok) return region;
    if (EVERYDAY.has(word) && end === undefined && !namesOn(board).includes(word)) {
      return refuse(`${quote(word)} could be a word or ${at(board, region.value).name}: leave it out, or type more.`);
    }
    parts.places.push({ id: region.value, end });
    end = undefined;
  }
  return ok(parts);
}

function readTroops({ amounts }: Parts): Result<number | "all"> {
  if (amounts.length > 1) return refuse("That has more than one number of troops: give one, and one order a line.");
  return amounts[0] === undefined ? refuse('How many troops? Add a number, or "all".') : ok(amounts[0]);
}

/** After "attack" the first name may as well be the target, so one end has to be marked. */
function readMove(parts: Parts, targetFirst: boolean): Result<Order> {
  const [first, second, third] = parts.places;
  if (third) return refuse("A move names two regions and goes one step: give each move its own line.");
  if (!first || !second)
    return refuse('A move needs both ends: write "move", the troops, where from, "to", and where to.');
  if (first.end === second.end && (first.end !== undefined || targetFirst)) {
    return refuse('That could go either way: put "from" before the region that the troops leave, and no other.');
  }
  const troops = readTroops(parts);
  if (!troops.ok) return troops;
  const [from, to] = first.end === "to" || second.end === "from" ? [second, first] : [first, second];
  return ok({ type: "move", from: from.id, to: to.id, troops: troops.value });
}

function readLocal(type: "develop" | "spy" | "deploy", parts: Parts): Result<Order> {
  const [place, another] = parts.places;
  if (!place) return refuse(`Which region? Add its name, or the start of it, after "${type}".`);
  if (another) return refuse(`A ${type} order names one region: give each its own line.`);
  if (type !== "deploy") {
    return parts.amounts.length > 0
      ? refuse(`A ${type} order takes no amount: leave it out.`)
      : ok({ type, region: place.id });
  }
  if (place.end === "from") return refuse('Troops are deployed in a region, not from one: say "in", or use "move".');
  const troops = readTroops(parts);
  return troops.ok ? ok({ type, region: place.id, troops: troops.value }) : troops;
}

function readOrder(verb: Verb, before: string[], after: string[], board: Board): Result<Order> {
  if (verb === "trade" || verb === "gift" || verb === "purchase") return readTrade([...before, ...after], verb);
  if (verb === "send") {
    const spy = after.indexOf("spy");
    if (spy === 0 || (spy === 1 && /^[a1]$/.test(at(after, 0))))
      return readOrder("spy", before, after.slice(spy + 1), board);
    const gift = readTrade([...before, ...after], "gift");
    const move = readOrder("move", before, after, board);
    if (gift.ok && move.ok) return refuse('That could be a move or a gift: start with "move" or "give".');
    return gift.ok || (!move.ok && RESOURCES.some((resource) => after.includes(resource))) ? gift : move;
  }
  // In "Ashford attacks Birch", what comes before the verb is where the troops are.
  const subject = verb === "attack" && before.some((word) => parseRegion(word, board).ok) ? ["from"] : [];
  const parts = readParts([...subject, ...before, ...after], board);
  if (!parts.ok) return parts;
  const { places, amounts } = parts.value;
  if (verb === "move") return readMove(parts.value, false);
  if (verb === "attack" || (verb === "reinforce" && places.length > 1)) return readMove(parts.value, true);
  if (verb === "build" && amounts.length === 0) {
    return refuse('Build what? Say "develop" and a region, or "deploy" with a number of troops.');
  }
  return readLocal(verb === "build" || verb === "reinforce" ? "deploy" : verb, parts.value);
}

/** "Blue pay 3 gold" may be meant as Blue's payment. */
const namesWhoActs = ([first]: readonly string[], verb: string): boolean =>
  /^(give|gift|pay|offer|sell|buy|send)$/.test(verb) && (first?.length ?? 0) > 2 && parseColour(first ?? "").ok;

/** Whatever has one meaning is read as that; what has two, or none, is refused. */
export function parseOrder(text: string, board: Board): Result<Order> {
  if (text.length > MAX_ORDER_TEXT) return refuse(`An order has at most ${MAX_ORDER_TEXT} characters: shorten it.`);
  const words = wordsOf(text.replace(LETTERED, ""), namesOn(board));
  const place = words.findIndex((word) => VERBS.has(word));
  const verb = VERBS.get(words[place] ?? "");
  if (verb) {
    const before = words.slice(0, place);
    // In "1 move Ashford to Birch" the number may be the list's, so it never counts troops.
    if (place === 1 && /^\d{1,2}$/.test(at(before, 0))) before.pop();
    if (namesWhoActs(before, at(words, place)))
      return refuse('Say what you do yourself: start with "trade" and the colour.');
    // "I attack Birch with 4" may name a region by its initial or the speaker; without "from" it is refused either way.
    return readOrder(verb, before.every((word) => OPENERS.has(word)) ? [] : before, words.slice(place + 1), board);
  }

  const [first] = words;
  if (first === undefined) return refuse("There is no order in that: start with develop, trade, spy, deploy or move.");
  const parts = readParts(words, board);
  if (parts.ok && parts.value.places.length === 2 && parts.value.places.some(({ end }) => end)) {
    return readMove(parts.value, false);
  }
  if (!parts.ok && isNumber(first) && words.some((word) => TO.has(word))) return parts;
  const guess = nearest(first, [...TYPES, "attack"]);
  const mend = guess ? `did you mean "${guess}"?` : "start with develop, trade, spy, deploy or move.";
  return refuse(`${quote(first)} is not an order: ${mend}`);
}
