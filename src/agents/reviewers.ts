import type { GameTypes } from "../games/game.ts";
import { type GameId, gameIdOf, type TypesByGame } from "../games/registry.ts";
import { reviewOf } from "./territory/review/review.ts";

/** Picks out the turns that mattered, from one seat's views alone. What it finds is worded by the game's presenter. */
export interface Reviewer<T extends GameTypes = GameTypes> {
  review(turns: readonly { view: T["view"]; after: T["view"]; dealingsKnown: boolean }[], key: string): unknown;
}

const REVIEWERS: { [G in GameId]: Reviewer<TypesByGame[G]> | undefined } = {
  territory: { review: reviewOf },
  conquest: undefined,
};

export const reviewerOf = (game: string): Reviewer | undefined => REVIEWERS[gameIdOf(game)];
