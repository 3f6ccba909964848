import { COLOURS } from "../rules.ts";
import { type Pair, type Point, plots, STAGGERS, touching } from "./geometry.ts";
import { beyond, setOf, sizeOf, type Ways, waysOf } from "./ways.ts";

/** A shape of land with the four starts placed on it. Numbers are places in `centres`. */
export interface Island {
  centres: readonly Point[];
  borders: readonly Pair[];
  starts: readonly Pair[];
}

function placements(ways: Ways, free: readonly Pair[], count: number): Pair[][] {
  if (count === 0) return [[]];
  return free.flatMap((start, index) => {
    const near = setOf(start) | beyond(ways, setOf(start));
    const rest = free.slice(index + 1).filter((other) => (setOf(other) & near) === 0);
    return placements(ways, rest, count - 1).map((others) => [start, ...others]);
  });
}

function islandsOn(centres: readonly Point[]): Island[] {
  const borders = touching(centres);
  const ways = waysOf(borders);
  if (centres.some((_, region) => sizeOf(ways[region] ?? 0) < 2)) return [];
  const roomy = borders.filter((start) => sizeOf(beyond(ways, setOf(start))) >= 2);
  return placements(ways, roomy, COLOURS.length).map((starts) => ({ centres, borders, starts }));
}

let known: Island[] | undefined;

/** Every way to flood one plot and seat four starts that do not touch. So few fit that listing beats guessing. */
export function islands(): readonly Island[] {
  known ??= STAGGERS.flatMap((stagger) => {
    const all = plots(stagger);
    return all.flatMap((water) => islandsOn(all.filter((plot) => plot !== water)));
  });
  return known;
}
