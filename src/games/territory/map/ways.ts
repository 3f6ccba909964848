import type { Pair } from "./geometry.ts";

/** A set of regions, one bit each: making a map asks what lies next to what some thousands of times. */
export type Regions = number;

/** By region, those that a road leads to. */
export type Ways = Regions[];

export const setOf = ([a, b]: Pair): Regions => (1 << a) | (1 << b);

export function sizeOf(regions: Regions): number {
  let size = 0;
  for (let rest = regions; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** Opens a road that is closed, and closes one that is open. */
export function toggle(ways: Ways, [a, b]: Pair): void {
  ways[a] = (ways[a] ?? 0) ^ (1 << b);
  ways[b] = (ways[b] ?? 0) ^ (1 << a);
}

export function waysOf(roads: readonly Pair[]): Ways {
  const ways: Ways = [];
  for (const road of roads) toggle(ways, road);
  return ways;
}

/** The regions across a road from any of these. */
export function beyond(ways: Ways, regions: Regions): Regions {
  let found = 0;
  for (let rest = regions; rest !== 0; rest &= rest - 1) found |= ways[31 - Math.clz32(rest & -rest)] ?? 0;
  return found & ~regions;
}
