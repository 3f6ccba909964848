import { sum } from "simple-statistics";
import { type Estimate, Z_95 } from "../estimate.ts";
import { bestFit, chanceOf, dot, leadOf, PRIOR_SPREAD, reachOf, shapeAt } from "./fit.ts";
import { type Finish, type LineUp, meetingsIn, meetingsOf } from "./meetings.ts";

export const ANCHOR_RATING = 1000;

/** Elo's scale: 400 points ahead finishes ahead ten times to one. */
const POINTS = 400 / Math.LN10;

const ratingOf = (lead: number): number => Math.round(10 * (ANCHOR_RATING + POINTS * lead)) / 10;

/** By player, against the anchor, whose own rating is fixed and so has no interval. The order of matches is no matter. */
export function ratingsOf(finishes: readonly Finish[], lineUp: LineUp, anchor: number): Estimate[] {
  const meetings = meetingsOf(finishes, lineUp);
  const best = bestFit(meetings, Array(Math.max(...lineUp.players) + 1).fill(0));
  const { solve } = shapeAt(meetings, best);
  const pulls = pullsOf(finishes, lineUp, best);
  return best.map((_, player) => {
    if (player === anchor) return { value: ANCHOR_RATING };
    const contrast = best.map((_, other) => Number(other === player) - Number(other === anchor));
    const along = solve(contrast);
    // The variance that the maps show, over the one that the model expects. It only ever widens an interval: a few
    // maps, or a player who always wins, show too little.
    const shown = sum(pulls.map((pull) => dot(pull, along) ** 2)) + dot(along, along) / PRIOR_SPREAD ** 2;
    const allowed = (Math.max(1, shown / dot(contrast, along)) * Z_95 ** 2) / 2;
    const lead = dot(contrast, best);
    const reach = (sign: number): number =>
      sign *
      reachOf(
        meetings,
        best,
        contrast.map((weight) => sign * weight),
        allowed,
      );
    return { value: ratingOf(lead), interval: [ratingOf(lead + reach(-1)), ratingOf(lead + reach(1))] };
  });
}

/** For each map: how far each player did better there than the fit expects. */
function pullsOf(finishes: readonly Finish[], lineUp: LineUp, strengths: readonly number[]): number[][] {
  const pulls = new Map<number, number[]>();
  for (const finish of finishes) {
    const pull = pulls.get(finish.group) ?? strengths.map(() => 0);
    pulls.set(finish.group, pull);
    for (const meeting of meetingsIn(finish, lineUp)) {
      const surplus = meeting.ahead - meeting.times * chanceOf(leadOf(meeting, strengths));
      for (const [player, weight] of meeting.weights) pull[player] = (pull[player] ?? 0) + weight * surplus;
    }
  }
  return [...pulls.values()];
}
