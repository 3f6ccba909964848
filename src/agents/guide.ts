import type { GameTypes, SeatId } from "../games/game.ts";

/** What a list of orders looks like, legal or not. */
export interface OrderForm {
  /** A regular expression for one order. */
  pattern: string;
  least: number;
  most: number;
}

/** A game in as few tokens as will do, for a language model. Only `describe` and `notices` differ by seat or turn. */
export interface Briefing<T extends GameTypes = GameTypes> {
  rules(options: T["options"], hasLetters: boolean): string;
  /** What everyone sees and no turn changes. */
  board?(view: T["view"]): string;
  describe(view: T["view"]): object;
  orders(view: T["view"]): OrderForm;
  /** What others have done this turn, letters aside, that has the seat asked again. */
  notices?(view: T["view"]): { from: SeatId; id: string }[];
}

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
  briefing: Briefing<T>;
}
