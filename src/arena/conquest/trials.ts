import { intelli } from "../../agents/conquest/intelli.ts";
import { sleuth } from "../../agents/conquest/sleuth.ts";
import type { Strategy } from "../../agents/conquest/strategy.ts";
import { dumb, godOf } from "../../agents/conquest/yardsticks.ts";
import { PRESETS } from "../../games/conquest/options.ts";
import type { Rule } from "../../games/conquest/rules.ts";
import { dealRules, dice, type Pair, sideOf } from "../../games/conquest/world.ts";
import { type Bout, type Fighter, playBout } from "./bout.ts";

const { classic } = PRESETS;

export interface Trial {
  teams: Pair<string>;
  /** What the original report found. */
  report?: string;
  /** Each game is also played on to the last stage, to see whether the second team dies out. */
  playsOn?: true;
  lineUp(rules: readonly Rule[], seed: string): (Fighter | undefined)[];
}

const recruit = (strategy: Strategy): Fighter => ({ strategy, lore: strategy.blank(classic.cells) });

const recruits = (...strategies: Pair<Strategy>): Fighter[] =>
  Array.from({ length: 2 * classic.teamSize }, (_, player) => recruit(strategies[sideOf(player)]));

/** The survivors of a win against the dumb, and a full team of novices. The veterans' dead are not replaced. */
function veteransAndNovices(rules: readonly Rule[], seed: string): (Fighter | undefined)[] {
  for (let attempt = 1; ; attempt++) {
    const fighters = recruits(intelli, dumb);
    const { verdict, points } = playBout(classic, rules, fighters, `${seed}/schooling/${attempt}`);
    if (verdict.side !== 0) continue;
    return fighters.map((fighter, player) => {
      if (sideOf(player) === 1) return recruit(intelli);
      return (points[player] ?? 0) > 0 ? fighter : undefined;
    });
  }
}

export const TRIALS: readonly Trial[] = [
  { teams: ["dumb", "dumb"], report: "wins split evenly", lineUp: () => recruits(dumb, dumb) },
  {
    teams: ["god", "dumb"],
    report: "god always wins, soon; by stage 2000 normally no dumb agent lives",
    playsOn: true,
    lineUp: (rules) => recruits(godOf(rules), dumb),
  },
  {
    teams: ["intelli", "dumb"],
    report: "intelli always wins, and more dumb agents live than against god",
    lineUp: () => recruits(intelli, dumb),
  },
  { teams: ["veteran", "novice"], report: "conjectured: veterans very likely win", lineUp: veteransAndNovices },
  { teams: ["sleuth", "intelli"], lineUp: () => recruits(sleuth, intelli) },
];

export const nameOf = ({ teams }: Trial): string => teams.join("-vs-");

export function playTrial({ lineUp }: Trial, seed: string, options = classic): Bout {
  const rules = dealRules(options, dice.rules(seed));
  return playBout(options, rules, lineUp(rules, seed), seed);
}
