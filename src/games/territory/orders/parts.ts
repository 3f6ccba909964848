import { ok, type Result, refuse } from "../../result.ts";
import type { Board, RegionId } from "../map/board.ts";
import { at } from "../position.ts";
import { namesOn, parseRegion } from "./names.ts";
import type { Order } from "./order.ts";
import { isNumber, parseAmount, quote, wordSet } from "./words.ts";

const TROOPS = wordSet("troop troops unit units soldier soldiers man men army armies");
const SMALL = wordSet("in at on with using the my of more new region please pls and then up");
const TO = wordSet("to into onto toward towards against >");
const ALL = wordSet("all everything everyone max");
const OPENERS = wordSet("i ill ll will want would like to please pls and then also we so lets now first next finally");
/** Each is also the start of some region's name. */
const EVERYDAY = wordSet("be do he me or so us we let old per");

export const leadsTo = (word: string): boolean => TO.has(word);

/** The words before a verb, or none if they only lead up to it. */
export const withoutOpeners = (before: string[]): string[] => (before.every((word) => OPENERS.has(word)) ? [] : before);

/** The regions and amounts in an order, each region with the end of a march that its small word gives it. */
interface Parts {
  places: { id: RegionId; end: "from" | "to" | undefined }[];
  amounts: (number | "all")[];
}

export function readParts(words: readonly string[], board: Board): Result<Parts> {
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
export function readMove(parts: Parts, targetFirst: boolean): Result<Order> {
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

export function readLocal(type: "develop" | "spy" | "deploy" | "fortify", parts: Parts): Result<Order> {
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
