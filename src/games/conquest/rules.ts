import { z } from "zod";

export const TEAMS = ["sun", "moon"] as const;
export const teamSchema = z.enum(TEAMS);
export type Team = z.infer<typeof teamSchema>;

export const RULES = ["EVENODD", "ODDEVEN", "MINMAX", "MAXMIN"] as const;
export const ruleSchema = z.enum(RULES);
export type Rule = z.infer<typeof ruleSchema>;

export const VOTES = ["attack", "hold"] as const;
export const voteSchema = z.enum(VOTES);
export type Vote = z.infer<typeof voteSchema>;

/** A cell is known by its place in this list. */
export const CELL_COLOURS = ["red", "blue", "green", "yellow", "purple", "orange", "brown", "white", "black"] as const;

/** "Almost double", in tenths. */
export const WINNING_RATIO_TENTHS = 18;

export function favours(rule: Rule, friends: number, enemies: number): boolean {
  if (friends === 0 || enemies === 0) return false;
  switch (rule) {
    case "EVENODD":
      return friends % 2 === 0 && enemies % 2 === 1;
    case "ODDEVEN":
      return friends % 2 === 1 && enemies % 2 === 0;
    case "MINMAX":
      return friends < enemies;
    case "MAXMIN":
      return friends > enemies;
  }
}

/** By the favoured team's action, then the other's. */
export const PAYOFFS: Readonly<Record<Vote, Record<Vote, readonly [favoured: number, other: number]>>> = {
  attack: { attack: [2, -2], hold: [2, -1] },
  hold: { attack: [1, -2], hold: [0, 0] },
};

/** What each member of a team gets. */
export function pointsFor(rule: Rule, friends: number, enemies: number, own: Vote, theirs: Vote): number {
  if (favours(rule, friends, enemies)) return PAYOFFS[own][theirs][0];
  return favours(rule, enemies, friends) ? PAYOFFS[theirs][own][1] : 0;
}

/** What someone who knew the rule would do. Undefined where nobody can score. */
export function bestVote(rule: Rule, friends: number, enemies: number): Vote | undefined {
  if (favours(rule, friends, enemies)) return "attack";
  return favours(rule, enemies, friends) ? "hold" : undefined;
}
