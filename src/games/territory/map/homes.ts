import { type Random, shuffled } from "../../random.ts";
import { at } from "../position.ts";
import { HOMES, RESOURCES } from "../rules.ts";
import type { Opening } from "./board.ts";

/** Makes each player's fortress rich in one thing, and in another than those on either side of it. */
export function withUnequalHomes(opening: Opening, random: Random): Opening {
  const { board, owners } = opening;
  const homes = board.filter(({ terrain }, id) => terrain === "fortress" && owners[id]);
  const middle = (axis: 0 | 1): number => homes.reduce((sum, { site }) => sum + (site?.[axis] ?? 0), 0) / homes.length;
  const [x, y] = [middle(0), middle(1)];
  // Grows with the angle round the middle, like `atan2`, whose last digit may differ from machine to machine.
  const bearing = ([across, down] = [x, y]): number => {
    const slope = (across - x) / (Math.abs(across - x) + Math.abs(down - y) || 1);
    return down < y ? 3 + slope : 1 - slope;
  };
  const circle = homes.toSorted((a, b) => bearing(a.site) - bearing(b.site));
  const [kinds, start] = [shuffled(random, RESOURCES), Math.floor(random() * circle.length)];
  const kindAt = (place: number): number => (place === circle.length - 1 && place % 3 === 0 ? 1 : place % 3);
  return {
    ...opening,
    board: board.map((region) => {
      const place = circle.indexOf(region);
      if (place < 0) return region;
      return { ...region, output: { ...HOMES[at(kinds, kindAt((place + start) % circle.length))] } };
    }),
  };
}
