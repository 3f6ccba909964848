import { type Result, refuse } from "../../result.ts";
import { nearest } from "../../spelling.ts";
import { MAX_ORDER_TEXT } from "../limits.ts";
import type { Board } from "../map/board.ts";
import { at } from "../position.ts";
import { RESOURCES, type RuleSet } from "../rules.ts";
import { readSupport, readWall, speaksOfSupport, speaksOfWall } from "./campaign-text.ts";
import { namesOn, parseColour, parseRegion } from "./names.ts";
import { notUnder, type Order } from "./order.ts";
import { leadsTo, readLocal, readMove, readParts, withoutOpeners } from "./parts.ts";
import { makeGoods, readTrade } from "./trade-text.ts";
import { VERBS, type Verb } from "./verbs.ts";
import { isNumber, quote, wordsOf } from "./words.ts";

export { makeGoods, parseGoods } from "./trade-text.ts";
export { splitOrders } from "./verbs.ts";

export function makeOrder(order: Order, board: Board): string {
  switch (order.type) {
    case "develop":
    case "spy":
    case "fortify":
      return `${order.type} ${at(board, order.region).name}`;
    case "trade":
      return `trade ${order.partner} ${makeGoods(order.give)} for ${makeGoods(order.get)}`;
    case "deploy":
      return `deploy ${order.troops} ${at(board, order.region).name}`;
    case "move":
      return `move ${order.troops} ${at(board, order.from).name} to ${at(board, order.to).name}`;
    case "support":
      return `support ${order.ally} at ${at(board, order.to).name} with ${order.troops} from ${at(board, order.from).name}`;
  }
}

/** "b." heads an item of a list, and is no region's initial, when a verb follows. */
const LETTERED = new RegExp(`^\\s*(?:[a-z]|[ivx]+)\\.\\s*(?=(?:${[...VERBS.keys()].join("|")})\\b)`, "i");
const CLASSIC_TYPES = ["develop", "trade", "spy", "deploy", "move"];
const TYPES = { classic: CLASSIC_TYPES, campaign: [...CLASSIC_TYPES, "fortify", "support"] };

function readOrder(
  verb: Exclude<Verb, "support">,
  before: string[],
  after: string[],
  board: Board,
  set?: RuleSet,
): Result<Order> {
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
    const works = set === "campaign" ? '"develop" or "fortify"' : '"develop"';
    return refuse(`Build what? Say ${works} and a region, or "deploy" with a number of troops.`);
  }
  return readLocal(verb === "build" || verb === "reinforce" ? "deploy" : verb, parts.value);
}

/** "Blue pay 3 gold" may be meant as Blue's payment. */
const namesWhoActs = ([first]: readonly string[], verb: string): boolean =>
  /^(give|gift|pay|offer|sell|buy|send)$/.test(verb) && (first?.length ?? 0) > 2 && parseColour(first ?? "").ok;

function readCampaignOrder(type: "fortify" | "support", words: string[], board: Board, set?: RuleSet): Result<Order> {
  const bar = set && notUnder(set, { type });
  if (bar) return refuse(bar);
  // A list's number never counts troops.
  const own = /^\d{1,2}$/.test(at(words, 0)) && VERBS.has(words[1] ?? "") ? words.slice(1) : words;
  return type === "support" ? readSupport(own, board) : readWall(own, board);
}

/** Whatever has one meaning is read as that; what has two, or none, is refused. With no `set`, any set's orders are read. */
export function parseOrder(text: string, board: Board, set?: RuleSet): Result<Order> {
  if (text.length > MAX_ORDER_TEXT) return refuse(`An order has at most ${MAX_ORDER_TEXT} characters: shorten it.`);
  const words = wordsOf(text.replace(LETTERED, ""), namesOn(board));
  const place = words.findIndex((word) => VERBS.has(word));
  const verb = VERBS.get(words[place] ?? "");
  // First, so that no sentence about support is ever taken for a march.
  if (verb === "support" || speaksOfSupport(words, board)) return readCampaignOrder("support", words, board, set);
  if (speaksOfWall(words, board)) return readCampaignOrder("fortify", words, board, set);
  if (verb) {
    const before = words.slice(0, place);
    // In "1 move Ashford to Birch" the number may be the list's, so it never counts troops.
    if (place === 1 && /^\d{1,2}$/.test(at(before, 0))) before.pop();
    if (namesWhoActs(before, at(words, place)))
      return refuse('Say what you do yourself: start with "trade" and the colour.');
    // "I attack Birch with 4" may name a region by its initial or the speaker; without "from" it is refused either way.
    return readOrder(verb, withoutOpeners(before), words.slice(place + 1), board, set);
  }

  const [first] = words;
  const types = TYPES[set ?? "classic"];
  const hint = `start with ${types.slice(0, -1).join(", ")} or ${types.at(-1)}.`;
  if (first === undefined) return refuse(`There is no order in that: ${hint}`);
  const parts = readParts(words, board);
  if (parts.ok && parts.value.places.length === 2 && parts.value.places.some(({ end }) => end)) {
    return readMove(parts.value, false);
  }
  if (!parts.ok && isNumber(first) && words.some(leadsTo)) return parts;
  const guess = nearest(first, [...types, "attack"]);
  const mend = guess ? `did you mean "${guess}"?` : hint;
  return refuse(`${quote(first)} is not an order: ${mend}`);
}
