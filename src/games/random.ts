import { createHmac, hash } from "node:crypto";
import seedrandom from "seedrandom";

/** Uniform in [0, 1). */
export type Random = () => number;

/** A key that can be handed to one user of randomness: it says nothing of the seed, or of any other purpose. */
export const keyFor = (seed: string, purpose: string): string =>
  createHmac("sha256", seed).update(purpose).digest("base64url");

// Alea, because seedrandom's default takes ten times as long to seed and most streams give a single roll.
export const streamFor = (seed: string, purpose: string): Random => seedrandom.alea(keyFor(seed, purpose));

export const seedHash = (seed: string): string => hash("sha256", seed);

/** Both ends included. */
export const between = (random: Random, low: number, high: number): number =>
  low + Math.floor(random() * (high - low + 1));

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error("Nothing to pick from");
  return item;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = between(random, 0, last);
    const moved = result[last] as T;
    result[last] = result[other] as T;
    result[other] = moved;
  }
  return result;
}
