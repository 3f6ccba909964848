import { at, countAt, sideOf } from "../position.ts";
import type { State } from "../state.ts";
import { teammatesOf } from "../teams.ts";
import { outcomeOf } from "./outcome.ts";
import type { SeatView } from "./view.ts";

/** Each teammate's marches and supports, exactly as that teammate's own sheet shows them. An empty list is left out. */
export function addTeamMoves(view: SeatView, { position, drafts, offers }: State): void {
  for (const colour of teammatesOf(view.rules, view.seat)) {
    const side = sideOf(colour);
    const draft = at(drafts, side);
    if (draft.length === 0) continue;
    const purse = { halfGold: countAt(position.halfGold, side), iron: countAt(position.iron, side) };
    for (const { order, troops } of outcomeOf({ ...view, ...purse, seat: colour, draft, offers }).lines) {
      if (!troops || !("from" in order)) continue;
      const march = { colour, from: order.from, to: order.to, troops };
      if (order.type === "move") view.teamMoves = [...(view.teamMoves ?? []), march];
      else view.teamSupports = [...(view.teamSupports ?? []), { ...march, ally: order.ally }];
    }
  }
}
