import type { Pair } from "./geometry.ts";
import { around } from "./islands.ts";

/** The steps by road from a start to every other region, added up. */
export function remoteness(roads: readonly Pair[], start: Pair): number {
  const reached = [...start];
  let total = 0;
  for (let steps = 1; ; steps++) {
    const ring = around(roads, reached);
    if (ring.length === 0) return total;
    total += steps * ring.length;
    reached.push(...ring);
  }
}

/** A remote start is left in peace while a central one fights on every side, so the gap between them predicts wins. */
export function lopsidedness(roads: readonly Pair[], starts: readonly Pair[]): number {
  const each = starts.map((start) => remoteness(roads, start));
  return Math.max(...each) - Math.min(...each);
}
