import { gameNamed } from "../../games/registry.ts";
import type { Setup } from "../../match/lobby/setup.ts";
import { makeDuration } from "../../time/duration.ts";
import { presenterOf } from "../presenters.ts";
import { escapeLine } from "../text/escape.ts";
import { inWords } from "./changes.ts";
import { makeSetup } from "./setup.ts";

/** The first line has these, or else they concern only the open seats. */
const UNLISTED = ["game", "turn", "players", "levels"];

/** The game and its pace, and then in small print each term that is not the usual one. */
export function termsInBrief(setup: Setup): string[] {
  const game = gameNamed(setup.game);
  const chosen = makeSetup(setup);
  const unusual = [...inWords(setup)].flatMap(([name, { label, words }]) => {
    if (!(name in chosen) || UNLISTED.includes(name) || (name === "reliability" && chosen.only)) return [];
    if (name === "bots") return `${label}: ${chosen.bots}`;
    // Some values name their own term.
    return words.includes(":") ? words : `${label}: ${words}`;
  });
  const pace = `${makeDuration(setup.terms.turnMs)} a ${presenterOf(setup).words.turn}`;
  return [
    `${game.title} for ${game.seats(setup.options).length} · ${pace}`,
    ...(unusual.length > 0 ? [`-# ${escapeLine(unusual.join(" · "))}`] : []),
  ];
}
