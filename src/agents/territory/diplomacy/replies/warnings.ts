import type { Colour } from "../../../../games/territory/rules.ts";
import { areAllied } from "../../../../games/territory/teams.ts";
import { regionsWith } from "../../race.ts";
import { type Court, isLeading, isOnTheBrink, rivalOf, STRONGER, teammateOf } from "../counsel.ts";
import type { Rival } from "../outlook.ts";
import { foeBlanks } from "../words/common-ground.ts";
import { nameOf } from "../words/phrases.ts";
import type { Answer } from "./answer.ts";

const WARY_TURNS = 3;

/** Whether the standings, which everyone sees, bear a warning out. */
export function isPlainDanger(court: Court, target: Colour): boolean {
  const rival = rivalOf(court, target);
  return rival !== undefined && (isLeading(court, rival) || isOnTheBrink(court, target));
}

/** Whether its own view does: they outnumber it on their border, or have just attacked it. */
function isHiddenDanger({ view }: Court, { colour, border, pressure }: Rival): boolean {
  const attacked = view.events.some(
    (it) => it.type === "battle" && it.sides[0]?.owner === view.seat && it.sides.some(({ owner }) => owner === colour),
  );
  return attacked || (border && pressure >= STRONGER);
}

/** It acts on a warning that either bears out, but speaks only of the standings. */
export function heedWarning(court: Court, from: Rival, target: Colour): Answer {
  const { view, memory } = court;
  const name = nameOf(target);
  const holds = `${regionsWith(view, target)} of the ${view.rules.domination} regions needed to win`;
  if (target === view.seat)
    return { fact: `you warn of me, and ${view.rules.teams ? "my team holds" : "I hold"} ${holds}` };
  if (teammateOf(court, target)) return { fact: `you warn me of ${name}, who is my teammate` };
  const rival = rivalOf(court, target);
  if (!rival) return { fact: `you warn me of ${name}, who holds no land in this match` };

  const isPlain = isPlainDanger(court, target);
  // A neighbour's massing does not take its eyes off someone who is about to win.
  const isOccupied = memory.wary && isPlainDanger(court, memory.wary.of);
  if (isPlain || (!isOccupied && isHiddenDanger(court, rival)))
    memory.wary = { of: target, until: view.turn + WARY_TURNS };
  const who = `${name}, ${view.rules.teams ? "whose team" : "who"} holds ${holds}`;
  if (!isPlain) return { fact: `you warn me of ${who}; I will look to my own borders, and keep what I see to myself` };
  const fact = `you are right about ${who}`;
  return areAllied(view.rules, from.colour, target)
    ? { fact }
    : { fact, mood: "alarmed", blanks: foeBlanks(view, target) };
}
