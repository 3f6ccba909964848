import type { Vote } from "../../games/conquest/rules.ts";
import type { Fight } from "../../games/conquest/state.ts";
import type { Random } from "../../games/random.ts";

/** What a player perceives before voting. */
export type Sight = Pick<Fight, "cell" | "friends" | "enemies">;
export type Lesson = Sight & Pick<Fight, "action" | "points">;

/** All that a strategy has learnt. Its length depends on the number of cells alone. */
export type Lore = number[];

/** A way of playing, bare of views and JSON, so that matches and experiments share it. */
export interface Strategy {
  name: string;
  blank(cells: number): Lore;
  /** Changes `lore` in place: an experiment learns tens of millions of fights. */
  learn(lore: Lore, lesson: Lesson): void;
  /** Above zero for attacking, below for holding. */
  lean(lore: Readonly<Lore>, sight: Sight): number;
}

export function voteOf(strategy: Strategy, lore: Readonly<Lore>, sight: Sight, coin: Random): Vote {
  const lean = strategy.lean(lore, sight);
  return lean > 0 || (lean === 0 && coin() < 0.5) ? "attack" : "hold";
}

export const forgetful = (name: string, lean: (sight: Sight) => number): Strategy => ({
  name,
  blank: () => [],
  learn: () => {},
  lean: (_, sight) => lean(sight),
});
