import { pointsFor, RULES, type Rule, VOTES } from "../../games/conquest/rules.ts";
import type { Lore, Strategy } from "./strategy.ts";

/** A cell's lore has a bit for each rule that it has been shown not to have. */
const bitOf = (rule: Rule): number => 1 << RULES.indexOf(rule);

export const suspects = (lore: Readonly<Lore>, cell: number): Rule[] =>
  RULES.filter((rule) => !((lore[cell] ?? 0) & bitOf(rule)));

/** It is never told the enemy's action, so it allows for either, and takes the two as equally likely. */
export const sleuth: Strategy = {
  name: "sleuth",
  blank: (cells) => new Array<number>(cells).fill(0),
  learn(lore, { cell, friends, enemies, action, points }) {
    for (const rule of suspects(lore, cell)) {
      const explains = VOTES.some((theirs) => pointsFor(rule, friends, enemies, action, theirs) === points);
      if (!explains) lore[cell] = (lore[cell] ?? 0) | bitOf(rule);
    }
  },
  lean(lore, { cell, friends, enemies }) {
    let lean = 0;
    for (const rule of suspects(lore, cell)) {
      for (const theirs of VOTES) {
        lean += pointsFor(rule, friends, enemies, "attack", theirs) - pointsFor(rule, friends, enemies, "hold", theirs);
      }
    }
    return lean;
  },
};
