import type { Board, RegionId } from "../map/board.ts";
import { addTo, regionAt, type Side, sideOf } from "../position.ts";
import { absent, type CheckedDraft, freeIn, owns, type Verdict } from "./checked.ts";
import type { Order } from "./order.ts";

export function leave(board: Board, left: CheckedDraft, order: Extract<Order, { from: RegionId }>): Verdict {
  const { type, from, to } = order;
  const { name, neighbours } = regionAt(board, from);
  if (!owns(left, from)) return `${name} is not yours: ${type} from a region that you hold.`;
  if (!neighbours.includes(to)) {
    const ways = neighbours.map((id) => regionAt(board, id).name).join(", ") || "nowhere";
    return `There is no way from ${name} to ${regionAt(board, to).name}: it connects to ${ways}.`;
  }
  const most = freeIn(left, from);
  const troops = order.troops === "all" ? most : order.troops;
  if (troops > most || most === 0) return shortfall(name, most, most + 1 < (left.garrisons[from] ?? 0));
  addTo(left.garrisons, from, -troops);
  if (left.veterans) addTo(left.veterans, from, -troops);
  return troops;
}

function shortfall(name: string, most: number, isMustering: boolean): string {
  if (isMustering)
    return `Recruits cannot march until next turn, which leaves ${most} in ${name} who can: send ${most > 0 ? `at most ${most}` : "fewer elsewhere"}.`;
  if (most === 0) return `${name} has only the 1 troop that must stay: deploy there, or send fewer elsewhere.`;
  return `${name} has ${most + 1} troops left and 1 must stay: move at most ${most}.`;
}

export function support(
  board: Board,
  counts: readonly number[],
  side: Side,
  left: CheckedDraft,
  order: Extract<Order, { type: "support" }>,
): Verdict {
  const { ally, to } = order;
  if (sideOf(ally) === side) return `You are ${ally}: support another player, or move the troops.`;
  if (!counts[sideOf(ally)]) return `${absent(counts, ally)}: support someone who is still in.`;
  if (owns(left, to))
    return `${regionAt(board, to).name} is yours, so support there would fight you: choose another region.`;
  return leave(board, left, order);
}
