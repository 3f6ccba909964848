import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { bisect, sum } from "simple-statistics";

/** All the times that one side met another. Strengths are in log-odds: a lead of 1 comes out ahead e times to one. */
export interface Meeting {
  /** The first side's lead is the sum of each of these players' strength times its weight. */
  weights: readonly (readonly [player: number, weight: number])[];
  times: number;
  /** How many of them the first side finished ahead. A tie is a half. */
  ahead: number;
}

/**
 * Before any match, strengths are taken to be spread this widely, which is 1,000 points of rating. It keeps an unbeaten
 * player's finite, and is too loose to matter otherwise.
 */
export const PRIOR_SPREAD = 2.5 * Math.LN10;

const CLOSE_ENOUGH = 1e-10;

export const leadOf = ({ weights }: Pick<Meeting, "weights">, strengths: readonly number[]): number =>
  weights.reduce((lead, [player, weight]) => lead + weight * (strengths[player] ?? 0), 0);

export const chanceOf = (lead: number): number => 1 / (1 + Math.exp(-lead));

const surprise = (lead: number): number => Math.max(-lead, 0) + Math.log1p(Math.exp(-Math.abs(lead)));

export const dot = (one: readonly number[], other: readonly number[]): number =>
  sum(one.map((value, place) => value * (other[place] ?? 0)));

/** Minus the log of the likelihood under Bradley and Terry's model, with the prior. */
const misfit = (meetings: readonly Meeting[], strengths: readonly number[]): number =>
  meetings.reduce(
    (total, meeting) => {
      const lead = leadOf(meeting, strengths);
      return total + meeting.ahead * surprise(lead) + (meeting.times - meeting.ahead) * surprise(-lead);
    },
    dot(strengths, strengths) / (2 * PRIOR_SPREAD ** 2),
  );

/** The misfit's slope, and a function that divides by its curvature. */
export function shapeAt(
  meetings: readonly Meeting[],
  strengths: readonly number[],
): { slope: number[]; solve(vector: number[]): number[] } {
  const slope = strengths.map((strength) => strength / PRIOR_SPREAD ** 2);
  const curvature = Matrix.eye(strengths.length, strengths.length, PRIOR_SPREAD ** -2);
  for (const meeting of meetings) {
    const { weights, times, ahead } = meeting;
    const chance = chanceOf(leadOf(meeting, strengths));
    for (const [player, weight] of weights) {
      slope[player] = (slope[player] ?? 0) + weight * (times * chance - ahead);
      for (const [other, its] of weights)
        curvature.set(player, other, curvature.get(player, other) + weight * its * (times * chance * (1 - chance)));
    }
  }
  const factors = new CholeskyDecomposition(curvature);
  return { slope, solve: (vector) => factors.solve(Matrix.columnVector(vector)).to1DArray() };
}

/** The strengths that fit best, by Newton's method. With `held`, the best that keep that sum as it is at `start`. */
export function bestFit(meetings: readonly Meeting[], start: readonly number[], held?: number[]): number[] {
  let strengths = [...start];
  for (;;) {
    const { slope, solve } = shapeAt(meetings, strengths);
    let step = solve(slope);
    if (held) {
      const along = solve(held);
      const stray = dot(held, step) / dot(held, along);
      step = step.map((value, player) => value - stray * (along[player] ?? 0));
    }
    const from = strengths;
    const now = misfit(meetings, from);
    const moved = (share: number): number[] => from.map((value, player) => value - share * (step[player] ?? 0));
    if (!(dot(slope, step) > CLOSE_ENOUGH * (1 + now))) return moved(1);
    let share = 1;
    while (misfit(meetings, moved(share)) > now) share /= 2;
    strengths = moved(share);
  }
}

/**
 * How far the sum `contrast` can rise from the best fit before the misfit has grown by `allowed`, whatever the other
 * strengths do. Unlike a standard error, this knows that an unbeaten player may be far stronger but not far weaker.
 */
export function reachOf(meetings: readonly Meeting[], best: number[], contrast: number[], allowed: number): number {
  const along = shapeAt(meetings, best).solve(contrast);
  const variance = dot(contrast, along);
  const limit = misfit(meetings, best) + allowed;
  const excess = (rise: number): number => {
    const start = best.map((value, player) => value + (rise * (along[player] ?? 0)) / variance);
    return misfit(meetings, bestFit(meetings, start, contrast)) - limit;
  };
  let far = Math.sqrt(2 * allowed * variance);
  while (excess(far) < 0) far *= 2;
  return bisect(excess, 0, far, 100, 1e-4);
}
