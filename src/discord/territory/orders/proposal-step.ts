import type { Colour } from "../../../games/territory/rules.ts";
import type { Button } from "../../controls.ts";
import type { TerritorySnapshot } from "../words.ts";

/** The most turns that a pact proposed now could cover. A letter that waits for the next turn costs one, and so does its answer. */
export const turnsLeft = ({ match, view }: TerritorySnapshot): number =>
  view.rules.lastTurn + 1 - view.turn - (match.terms.press === "live" ? 0 : 2);

/** One kind of proposal, part of the way through its steps. */
export interface Step {
  snapshot: TerritorySnapshot;
  to: Colour;
  /** What the earlier steps chose. */
  chosen: number[];
  /** The id of the step that follows these choices. */
  after(...chosen: number[]): string;
  /** The last tap, which sends. */
  send(label: string, ...terms: (string | number)[]): Button;
}
