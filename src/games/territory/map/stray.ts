import { between, type Random } from "../../random.ts";
import { type Point, STRAY_ACROSS, STRAY_DOWN } from "./geometry.ts";

/** A site near the middle of its plot. Not in geometry.ts, which the replay page bundles without Node's `crypto`. */
export const strayFrom = (random: Random, [x, y]: Point): Point => [
  x + between(random, -STRAY_ACROSS, STRAY_ACROSS),
  y + between(random, -STRAY_DOWN, STRAY_DOWN),
];
