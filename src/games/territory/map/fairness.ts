import type { Pair } from "./geometry.ts";
import { beyond, setOf, sizeOf, type Ways } from "./ways.ts";

/** The steps by road from a start to every other region, added up. */
export function remoteness(ways: Ways, start: Pair): number {
  let reached = setOf(start);
  let total = 0;
  for (let steps = 1; ; steps++) {
    const ring = beyond(ways, reached);
    if (ring === 0) return total;
    total += steps * sizeOf(ring);
    reached |= ring;
  }
}

/** A remote start is left in peace while a central one fights on every side, so the gap between them predicts wins. */
export function lopsidedness(ways: Ways, starts: readonly Pair[]): number {
  const each = starts.map((start) => remoteness(ways, start));
  return Math.max(...each) - Math.min(...each);
}
