import { ok, type Result } from "../../../games/result.ts";
import { territory } from "../../../games/territory/game.ts";
import type { RegionId } from "../../../games/territory/map/board.ts";
import { parseRegion } from "../../../games/territory/orders/names.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { isSnapshotOf } from "../../../match/views.ts";
import type { Option, Typed } from "../../interactions/command.ts";
import { fromViews } from "../../interactions/pins.ts";
import { holderText } from "../camps.ts";
import { behindWalls } from "../orders/defences.ts";
import { sightingNote } from "../sightings.ts";
import { garrison, place } from "../words.ts";

function note(view: SeatView, id: RegionId): string {
  const { owner, troops, walls } = view.regions[id] ?? {};
  const holder = owner === undefined ? [] : [holderText(view, owner)];
  return (
    [
      view.board[id]?.terrain,
      ...holder,
      troops === undefined ? "in the fog" : garrison(troops) + behindWalls(walls),
    ].join(", ") + sightingNote(view, id)
  );
}

export function regionOption(
  description: string,
  offer: (view: SeatView, others: Typed) => RegionId[],
): Option & { required: true } {
  const suggest = fromViews((snapshot, others) => {
    if (!isSnapshotOf(territory, snapshot)) return [];
    const { view } = snapshot;
    return offer(view, others).map((id) => ({ text: place(view.board, id), note: note(view, id) }));
  });
  return { description, required: true, suggest };
}

/** The full name of a region as typed, fit to stand in order text. */
export function named({ board }: SeatView, typed: string): Result<string> {
  const region = parseRegion(typed, board);
  return region.ok ? ok(place(board, region.value)) : region;
}

export const troopsOption = (description: string): Option & { required: true } => ({
  description,
  type: "integer",
  required: true,
  min: 1,
});
