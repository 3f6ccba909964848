import { favours, type Rule } from "../../games/conquest/rules.ts";
import { forgetful, type Mind } from "./mind.ts";

export const dumb: Mind = forgetful("dumb", () => 0);

export const GOD = "god";

/** The only mind that is made from the hidden rules. */
export const godOf = (rules: readonly Rule[]): Mind =>
  forgetful(GOD, ({ cell, friends, enemies }) => {
    const rule = rules[cell];
    return rule && favours(rule, friends, enemies) ? 1 : -1;
  });
