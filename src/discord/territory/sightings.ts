import type { RegionId } from "../../games/territory/map/board.ts";
import { lastSeen } from "../../games/territory/views/sightings.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import { range, side } from "./words.ts";

/** "5–7, 3 turns ago", or "6 after a battle, last turn". It names the owner if the map does not. Empty if none is remembered. */
export function sightingText(view: SeatView, region: RegionId): string {
  const last = lastSeen(view, region);
  if (!last) return "";
  const { owner, troops, turn, afterBattle } = last;
  const whose = view.regions[region]?.owner === undefined ? `${side(owner)} had ` : "";
  const age = view.turn - turn === 1 ? "last turn" : `${view.turn - turn} turns ago`;
  return `${whose}${typeof troops === "number" ? troops : range(troops)}${afterBattle ? " after a battle" : ""}, ${age}`;
}

/** The same in brackets, to follow a region in a list. */
export function sightingNote(view: SeatView, region: RegionId): string {
  const text = sightingText(view, region);
  return text && ` (${text})`;
}
