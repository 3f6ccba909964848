import type { SeatId } from "../games/game.ts";

/** All that a film is made from. */
export interface Reel<View = unknown> {
  title: string;
  /** From the opening to the end. */
  stills: readonly {
    /** With no fog. */
    view: View;
    /** People's own text. A seat with none goes by the game's name for it. */
    names: Record<SeatId, string>;
  }[];
}
