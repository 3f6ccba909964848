import { COLOURS } from "../rules.ts";
import { type Pair, type Point, plots, STAGGERS, touching } from "./geometry.ts";

/** A shape of land with the four starts placed on it. Numbers are places in `centres`. */
export interface Island {
  centres: readonly Point[];
  borders: readonly Pair[];
  starts: readonly Pair[];
}

/** The regions across a border from any of `regions`. */
export function around(borders: readonly Pair[], regions: readonly number[]): number[] {
  const found: number[] = [];
  for (const [a, b] of borders) {
    if (regions.includes(a) === regions.includes(b)) continue;
    const other = regions.includes(a) ? b : a;
    if (!found.includes(other)) found.push(other);
  }
  return found;
}

function placements(borders: readonly Pair[], free: readonly Pair[], count: number): Pair[][] {
  if (count === 0) return [[]];
  return free.flatMap((start, index) => {
    const near = [...start, ...around(borders, start)];
    const rest = free.slice(index + 1).filter(([a, b]) => !near.includes(a) && !near.includes(b));
    return placements(borders, rest, count - 1).map((others) => [start, ...others]);
  });
}

function islandsOn(centres: readonly Point[]): Island[] {
  const borders = touching(centres);
  if (centres.some((_, region) => around(borders, [region]).length < 2)) return [];
  const roomy = borders.filter((start) => around(borders, start).length >= 2);
  return placements(borders, roomy, COLOURS.length).map((starts) => ({ centres, borders, starts }));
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
