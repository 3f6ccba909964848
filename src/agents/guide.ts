import type { GameTypes } from "../games/game.ts";

/** How a game reads to a language model or an outside program, which send their orders as text. */
export interface Guide<T extends GameTypes = GameTypes> {
  /** All the rules, and how to write orders, as plain text. */
  rules(options: T["options"]): string;
  /** A seat's view as JSON that explains itself: names in place of indexes, and whole units. */
  describe(view: T["view"]): object;
  /** Puts these orders in place of the seat's draft. */
  submit(orders: readonly string[]): T["action"];
  /** Which of them are not on the draft or will not run, and why. `view` is the one after the action. */
  refusals(receipt: T["receipt"], view: T["view"]): { order: string; reason: string }[];
}
