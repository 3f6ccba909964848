import type { Option, Typed } from "../../src/discord/command.ts";
import { garrison, place, side } from "../../src/discord/territory/words.ts";
import { ok, type Result } from "../../src/games/result.ts";
import type { RegionId } from "../../src/games/territory/board.ts";
import { territory } from "../../src/games/territory/game.ts";
import { parseRegion } from "../../src/games/territory/names.ts";
import type { SeatView } from "../../src/games/territory/view.ts";
import { isBriefOf } from "../../src/match/views.ts";
import { fromViews } from "../pins.ts";

function note(view: SeatView, id: RegionId): string {
  const { owner, troops } = view.regions[id] ?? {};
  const holder = owner === undefined ? [] : [owner === view.seat ? "yours" : side(owner)];
  return [view.board[id]?.terrain, ...holder, troops === undefined ? "in the fog" : garrison(troops)].join(", ");
}

export function regionOption(
  description: string,
  offer: (view: SeatView, others: Typed) => RegionId[],
): Option & { required: true } {
  const suggest = fromViews((brief, others) => {
    if (!isBriefOf(territory, brief)) return [];
    const { view } = brief;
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
