import type { Board } from "../../../games/territory/map/board.ts";
import type { Point } from "../../../games/territory/map/geometry.ts";
import type { Line, Stroke } from "../pens/pen.ts";
import { type Bridge, planked } from "./bridges.ts";
import { type Land, ornamentOf, towards } from "./land.ts";

export function roadsOf(board: Board, land: Land, bridges: readonly Bridge[]): Stroke[] {
  const random = ornamentOf(board, "roads");
  const roads = land.borders.flatMap(({ regions, open }): Line[] => {
    const [from, to] = regions.map((region) => land.sites[region]);
    if (!open || !from || !to) return [];
    const [across, down] = [(to[1] - from[1]) * 0.2, (from[0] - to[0]) * 0.2];
    const bend = (share: number): Point => {
      const [[x, y], sway] = [towards(from, to, share), random() - 0.5];
      return [x + across * sway, y + down * sway];
    };
    return [curve([from[0], from[1] - 6], bend(0.35), bend(0.65), [to[0], to[1] - 6])];
  });
  return [...paved([...roads, ...bridges.map(({ road }) => road)]), ...planked(bridges.map(({ deck }) => deck))];
}

export const paved = (lines: readonly Line[]): Stroke[] => [
  { lines, colour: "#5a3d22", width: 15 },
  { lines, colour: "#f6dc9c", width: 10 },
];

const STEPS = 10;

/** A cubic Bézier curve, in steps too short to see. */
export const curve = (a: Point, b: Point, c: Point, d: Point): Line =>
  Array.from({ length: STEPS + 1 }, (_, step) => {
    const along = (from: Point, to: Point): Point => towards(from, to, step / STEPS);
    const middle = along(b, c);
    return along(along(along(a, b), middle), along(middle, along(c, d)));
  });
