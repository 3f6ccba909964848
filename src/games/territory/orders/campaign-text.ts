import { ok, type Result, refuse } from "../../result.ts";
import type { Board } from "../map/board.ts";
import { ALL_COLOURS, type Colour } from "../rules.ts";
import { namesOn, parseColour } from "./names.ts";
import type { Order } from "./order.ts";
import { readLocal, readMove, readParts, withoutOpeners } from "./parts.ts";
import { VERBS } from "./verbs.ts";
import { isNumber, wordSet } from "./words.ts";

const SUPPORT = wordSet("support supporting assist");
/** These mean support only before a colour: "help" alone asks for help. */
const HELP = wordSet("help aid");
const SENDING = wordSet("send move mv march give lend");
/** What the ally does there, which makes no difference to the order. */
const DEEDS = wordSet(
  "attack attacking assault invade invasion take capture move defend defending defence defense hold",
);
const FORM = '"support", the colour, "at" and the region, "with" and the troops, "from" and your region';

const colourIn = (word = ""): Colour | undefined => ALL_COLOURS.find((name) => [name, `${name}s`].includes(word));

function placeOfSupport(words: readonly string[], board: Board): number {
  return words.findIndex((word, place) => {
    const whom = words[place + (words[place + 1] === "out" ? 2 : 1)] ?? "";
    const isHelp = HELP.has(word) && (colourIn(whom) !== undefined || parseColour(whom).ok);
    return (SUPPORT.has(word) || isHelp) && !namesOn(board).includes(word);
  });
}

export const speaksOfSupport = (words: readonly string[], board: Board): boolean => placeOfSupport(words, board) >= 0;

/** A colour counts only where it can be nobody but the ally: in "the attack on blue" it is the enemy. */
function takeAlly(after: readonly string[]): Result<{ ally: Colour; rest: string[] }> {
  const named = after.flatMap((word, place) => (colourIn(word) ? place : []));
  if (named.length > 1) return refuse("That names two players: name only the one that you support.");
  const head = /^(of|to|for|out)$/.test(after[0] ?? "") ? 1 : 0;
  const [place = head] = named;
  if (place !== head && after[place - 1] !== "for")
    return refuse('That colour could be the ally or the enemy: put the ally straight after "support".');
  const ally = parseColour(colourIn(after[place]) ?? after[place] ?? "");
  if (!ally.ok) return refuse(`Support whom? Write ${FORM}.`);
  const rest = after.slice(place + 1);
  const deed = /^(their|in|to)$/.test(rest[0] ?? "") ? 1 : 0;
  const own = DEEDS.has(rest[deed] ?? "") ? rest.slice(deed + 1) : rest;
  if (own[0] === "their" || (own[0] === "of" && isNumber(own[1])))
    return refuse(`That could speak of ${ally.value}'s troops or of yours: write ${FORM}.`);
  return ok({ ally: ally.value, rest: [...(place === head ? [] : after.slice(0, place - 1)), ...own] });
}

export function readSupport(words: readonly string[], board: Board): Result<Order> {
  const place = placeOfSupport(words, board);
  const lead = words.slice(0, Math.max(0, place));
  const start = lead.findIndex((word) => SENDING.has(word));
  const before = start < 0 ? withoutOpeners(lead) : [...withoutOpeners(lead.slice(0, start)), ...lead.slice(start + 1)];
  // A march may be meant to help someone, too.
  const isMarch = HELP.has(words[place] ?? "") && VERBS.get(lead[start] ?? "") === "move";
  if (isMarch || before.some((word) => VERBS.has(word)))
    return refuse('That could be support or another order: start with "support", or leave the ally out.');
  if (before.some(colourIn)) return refuse('Say what you do yourself: start with "support" and the colour.');
  const whom = takeAlly(words.slice(place + 1));
  if (!whom.ok) return whom;
  const { ally, rest } = whom.value;
  // The "to" of "to support" leads to no region.
  const parts = readParts(
    [...(/^(to|as|>)$/.test(before.at(-1) ?? "") ? before.slice(0, -1) : before), ...rest],
    board,
  );
  if (!parts.ok) return parts;
  if (parts.value.places.length !== 2) return refuse(`Support names a colour and two regions: write ${FORM}.`);
  const march = readMove(parts.value, true);
  return march.ok && march.value.type === "move" ? ok({ ...march.value, type: "support", ally }) : march;
}

const WALLS = wordSet("wall walls");
const RAISING = wordSet("fortify build put raise add place buy make erect upgrade improve");

export function speaksOfWall(words: readonly string[], board: Board): boolean {
  const verbs = words.filter((word) => VERBS.has(word) && !namesOn(board).includes(word));
  return (
    verbs.some((word) => VERBS.get(word) === "fortify") && verbs.every((word) => WALLS.has(word) || RAISING.has(word))
  );
}

export function readWall(words: readonly string[], board: Board): Result<Order> {
  if (words.includes("against") || words.includes("from"))
    return refuse('A wall stands in a region of yours, against everyone: write "fortify" and that region.');
  const isVerb = (word: string): boolean => WALLS.has(word) || RAISING.has(word);
  const start = words.findIndex(isVerb);
  const isArticle = (word: string, place: number): boolean =>
    /^(a|1|another|second)$/.test(word) && /^(wall|new|second)$/.test(words[place + 1] ?? "");
  const kept = words.map((word, place) => (isVerb(word) || isArticle(word, place) || word === "around" ? [] : word));
  const parts = readParts([...withoutOpeners(kept.slice(0, start).flat()), ...kept.slice(start).flat()], board);
  if (!parts.ok) return parts;
  if (parts.value.amounts.length > 0)
    return refuse('A region gains one wall a turn: leave the amount out. For troops, say "deploy".');
  return readLocal("fortify", parts.value);
}
