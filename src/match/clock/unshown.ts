import { lengthFrom } from "../../time/schedule.ts";
import { viewGrace } from "../limits.ts";
import type { Match, Seat } from "../match.ts";
import { isReady } from "../seats/living.ts";
import { latestEnd } from "./ends-at.ts";

/** `leaving` is said just before the request, and `lost` of a view that Discord will never take, through no fault of its reader's. */
export const VIEW_STAGES = ["owed", "leaving", "out", "lost"] as const;
export type ViewStage = (typeof VIEW_STAGES)[number];

/** What has become of the latest view that a seat was sent. It is kept beside the record, so that a delivery is no commit. */
export interface ViewDelivery {
  turn: number;
  stage: ViewStage;
  owedSince: number;
  /** When it reached this stage. */
  at: number;
}

/** A person can read a DM, and answer it, before Discord has confirmed it to us. */
export const mayHaveView = ({ viewOut, unshown }: Seat): boolean => viewOut || unshown === "leaving";

/** Its view is still on its way, and the turn waits for it. */
export const awaitsView = (seat: Seat): boolean => seat.unshown !== undefined && !seat.viewOut && !isReady(seat);

function isLate(match: Match, owedSince: number, shownAt: number): boolean {
  const grace = viewGrace(match.terms.turnMs);
  return shownAt - owedSince > grace && lengthFrom(shownAt, match.terms) - latestEnd(match) > grace;
}

/** For every event and every view. A turn whose view went out late is timed from then, and until then from now. */
export function withDeliveries(match: Match, bySeat: Readonly<Record<string, ViewDelivery>>, now: number): Match {
  if (match.phase !== "playing") return match;
  const starts = match.timedFrom === undefined ? [] : [match.timedFrom];
  const seats = match.seats.map((seat): Seat => {
    const delivery = bySeat[seat.id];
    if (seat.viewOut || !seat.person || delivery?.turn !== match.turn) return seat;
    const { stage, owedSince, at } = delivery;
    const viewOut = stage === "out" || stage === "lost";
    const shownAt = Math.min(viewOut ? at : now, match.halt?.since ?? now);
    const isTimed = !isReady(seat) && !match.rulings.rushed;
    if (isTimed && (match.rulings.waited || isLate(match, owedSince, shownAt))) starts.push(shownAt);
    const { unshown: _, ...rest } = seat;
    return { ...rest, viewOut, ...(stage !== "out" && { unshown: stage }) };
  });
  return { ...match, seats, ...(starts.length > 0 && { timedFrom: Math.max(...starts) }) };
}
