import { favours, type Rule } from "../../games/conquest/rules.ts";
import { forgetful, type Strategy } from "./strategy.ts";

export const dumb: Strategy = forgetful("dumb", () => 0);

export const GOD = "god";

/** The only strategy that is made from the hidden rules. */
export const godOf = (rules: readonly Rule[]): Strategy =>
  forgetful(GOD, ({ cell, friends, enemies }) => {
    const rule = rules[cell];
    return rule && favours(rule, friends, enemies) ? 1 : -1;
  });
