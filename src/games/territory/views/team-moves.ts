import { at, countAt, sideOf } from "../position.ts";
import type { State } from "../state.ts";
import { teammatesOf } from "../teams.ts";
import { outcomeOf } from "./outcome.ts";
import type { SeatView } from "./view.ts";

/** Each teammate's marches, exactly as that teammate's own sheet shows them. */
export function teamMovesFor({ position, drafts, offers }: State, view: SeatView): NonNullable<SeatView["teamMoves"]> {
  return teammatesOf(view.rules, view.seat).flatMap((colour) => {
    const side = sideOf(colour);
    const draft = at(drafts, side);
    if (draft.length === 0) return [];
    const purse = { halfGold: countAt(position.halfGold, side), iron: countAt(position.iron, side) };
    return outcomeOf({ ...view, ...purse, seat: colour, draft, offers }).lines.flatMap(({ order, troops }) =>
      order.type === "move" && troops ? { colour, from: order.from, to: order.to, troops } : [],
    );
  });
}
