import { mean, sampleStandardDeviation, sum } from "simple-statistics";

/** A measured value with its 95% confidence interval, which one observation of a mean is too few to give. */
export interface Estimate {
  value: number;
  interval?: [low: number, high: number];
}

export const Z_95 = 1.96;

/**
 * How many matches tell as much as one would that had a map to itself: the variance between maps, over the one between
 * matches. It is never under 1, so sharing maps only ever widens an interval. The arguments are by match.
 */
export function clustering(groups: readonly number[], counts: number[], spans = counts.map(() => 1)): number {
  const rate = sum(counts) / sum(spans);
  const misses = counts.map((count, match) => count - rate * (spans[match] ?? 0));
  const byMap = new Map<number, number>();
  for (const [match, group] of groups.entries()) byMap.set(group, (byMap.get(group) ?? 0) + (misses[match] ?? 0));
  if (byMap.size < 2 || byMap.size === counts.length) return 1;
  const spread = (all: number[]): number => (sum(all.map((miss) => miss ** 2)) * all.length) / (all.length - 1);
  return Math.max(1, spread([...byMap.values()]) / spread(misses) || 1);
}

/** Wilson's interval, which stays honest near 0 and 1, where a strong player's results lie. */
export function shareOf(allHits: number, allTries: number, clustered = 1): Estimate {
  if (allTries === 0) return { value: 0, interval: [0, 1] };
  const [hits, tries] = [allHits / clustered, allTries / clustered];
  const padded = tries + Z_95 ** 2;
  const centre = (hits + Z_95 ** 2 / 2) / padded;
  const reach = (Z_95 * Math.sqrt((hits * Math.max(0, tries - hits)) / tries + Z_95 ** 2 / 4)) / padded;
  return { value: allHits / allTries, interval: [Math.max(0, centre - reach), Math.min(1, centre + reach)] };
}

/**
 * The sum of `counts` over the sum of `spans`, such as battles a turn. The error is taken between matches, because the
 * turns of one match are not independent. Counts are never negative, so neither is the interval.
 */
export function rateOf(counts: number[], spans: number[], clustered = 1): Estimate {
  const value = mean(counts) / mean(spans);
  if (counts.length < 2) return { value };
  const misses = counts.map((count, match) => count - value * (spans[match] ?? 0));
  const reach = (Z_95 * sampleStandardDeviation(misses)) / Math.sqrt(counts.length / clustered) / mean(spans);
  return { value, interval: [Math.max(0, value - reach), value + reach] };
}

export const meanOf = (counts: number[]): Estimate =>
  rateOf(
    counts,
    counts.map(() => 1),
  );
