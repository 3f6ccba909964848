import { Delaunay } from "d3-delaunay";
import seedrandom from "seedrandom";
import type { Random } from "../../../games/random.ts";
import type { Board, RegionId } from "../../../games/territory/map/board.ts";
import type { Point } from "../../../games/territory/map/geometry.ts";
import { extentOf, vacantPlots } from "../extent.ts";
import type { Box } from "../sheet.ts";

export interface Border {
  regions: [RegionId, RegionId];
  line: Point[];
  /** Whether troops can cross it. */
  open: boolean;
}

/** The shape of a board on the sheet. */
export interface Land {
  sea: Box;
  /** In map order, as are `outlines`. */
  sites: Point[];
  outlines: Point[][];
  borders: Border[];
  coasts: Point[][];
  /** The middles of the plots that are water. */
  waters: Point[];
}

/** Ornament varies from board to board, but rests on nothing that is secret. */
export const ornamentOf = (board: Board, purpose: string): Random =>
  seedrandom.alea(`${purpose} ${board.map(({ site }) => site).join(" ")}`);

export function landOf(board: Board): Land {
  const random = ornamentOf(board, "land");
  const extent = extentOf(board);
  const { sea, shift } = extent;
  const sites = board.map(({ site: [x, y] }): Point => [x + shift[0], y + shift[1]]);
  const waters = vacantPlots(board, extent);
  const framed = (point: Point): Point => within(sea, point);
  const points = [...sites, ...waters];
  const mesh = Delaunay.from(points);
  const at = (index: number): Point => points[index] ?? [0, 0];
  const isSea = (index: number): boolean => index >= sites.length;

  const corners = new Map<string, Point>();
  const corner = (...three: [number, number, number]): Point => {
    const [a, b, c] = three.sort((first, second) => first - second);
    const key = `${a} ${b} ${c}`;
    let point = corners.get(key);
    if (!point) {
      point = circumcentre(at(a), at(b), at(c));
      // A cape is worn down and a bay silted up, or the coast would show the honeycomb.
      if (isSea(b)) point = towards(point, at(a), 0.14 * random());
      else if (isSea(c)) point = towards(point, at(c), 0.3 * random());
      point = framed([point[0] + 16 * (random() - 0.5), point[1] + 16 * (random() - 0.5)]);
      corners.set(key, point);
    }
    return point;
  };

  const borders: Border[] = [];
  const coasts: Point[][] = [];
  const outlines = board.map(({ neighbours }, region) => {
    const ring = [...mesh.neighbors(region)];
    return ring.flatMap((other, place) => {
      const shared = borders.find(({ regions }) => regions[0] === other && regions[1] === region);
      if (shared) return shared.line.toReversed();
      const from = corner(region, other, ring.at(place - 1) ?? other);
      const to = corner(region, other, ring[(place + 1) % ring.length] ?? other);
      if (isSea(other)) {
        const headland = towards(towards(from, to, 0.3 + 0.4 * random()), at(other), 0.26 * random() - 0.03);
        const line = [...ragged(random, from, headland, 0.5, 3), ...ragged(random, headland, to, 0.5, 3), to].map(
          framed,
        );
        coasts.push(line);
        return line;
      }
      const line = [...ragged(random, from, to, 0.24, 4, 1.3), to];
      borders.push({ regions: [region, other], line, open: neighbours.includes(other) });
      return line;
    });
  });
  return { sea, sites, outlines, borders, coasts, waters };
}

const OFFING = 8;

/** The point itself unless it must move, since rivers and rims know the ends that they share by identity. */
function within(sea: Box, point: Point): Point {
  const x = Math.min(Math.max(point[0], OFFING), sea.width - OFFING);
  const y = Math.min(Math.max(point[1], sea.y + OFFING), sea.y + sea.height - OFFING);
  return x === point[0] && y === point[1] ? point : [x, y];
}

export function encloses(outline: readonly Point[], [x, y]: Point): boolean {
  const crossings = outline.filter(([ax, ay], index) => {
    const [bx, by] = outline.at(index - 1) ?? [ax, ay];
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossings.length % 2 === 1;
}

export const towards = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** A line broken at its middle again and again, without its last point. */
function ragged(random: Random, from: Point, to: Point, roughness: number, depth: number, growth = 1.1): Point[] {
  if (depth === 0) return [from];
  const [x, y] = towards(from, to, 0.5);
  const bend = (random() - 0.5) * roughness;
  const middle: Point = [x - (to[1] - from[1]) * bend, y + (to[0] - from[0]) * bend];
  return [
    ...ragged(random, from, middle, roughness * growth, depth - 1, growth),
    ...ragged(random, middle, to, roughness * growth, depth - 1, growth),
  ];
}

function circumcentre([ax, ay]: Point, b: Point, c: Point): Point {
  const [bx, by, cx, cy] = [b[0] - ax, b[1] - ay, c[0] - ax, c[1] - ay];
  const [toB, toC, area] = [bx * bx + by * by, cx * cx + cy * cy, 2 * (bx * cy - by * cx)];
  return [ax + (cy * toB - by * toC) / area, ay + (bx * toC - cx * toB) / area];
}
