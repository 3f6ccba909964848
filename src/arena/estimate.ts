import { mean, sampleStandardDeviation } from "simple-statistics";

/** A measured value with its 95% confidence interval, which one observation of a mean is too few to give. */
export interface Estimate {
  value: number;
  interval?: [low: number, high: number];
}

const Z_95 = 1.96;

/** Wilson's interval, which stays honest near 0 and 1, where a strong player's results lie. */
export function shareOf(hits: number, tries: number): Estimate {
  const padded = tries + Z_95 ** 2;
  const centre = (hits + Z_95 ** 2 / 2) / padded;
  const reach = (Z_95 * Math.sqrt((hits * Math.max(0, tries - hits)) / tries + Z_95 ** 2 / 4)) / padded;
  return { value: hits / tries, interval: [Math.max(0, centre - reach), Math.min(1, centre + reach)] };
}

/**
 * The sum of `counts` over the sum of `spans`, such as battles a turn. The error is taken between matches, because the
 * turns of one match are not independent. Counts are never negative, so neither is the interval.
 */
export function rateOf(counts: number[], spans: number[]): Estimate {
  const value = mean(counts) / mean(spans);
  if (counts.length < 2) return { value };
  const misses = counts.map((count, match) => count - value * (spans[match] ?? 0));
  const reach = (Z_95 * sampleStandardDeviation(misses)) / Math.sqrt(counts.length) / mean(spans);
  return { value, interval: [Math.max(0, value - reach), value + reach] };
}

export const meanOf = (counts: number[]): Estimate =>
  rateOf(
    counts,
    counts.map(() => 1),
  );
