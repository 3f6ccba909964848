import type { Board } from "../../../games/territory/map/board.ts";
import { distance, type Point } from "../../../games/territory/map/geometry.ts";
import type { Stroke } from "../pens/pen.ts";
import { INK } from "../sheet.ts";
import { encloses, type Land, towards } from "./land.ts";

export type Span = readonly [Point, Point];

/** A road between regions that share no border. */
export interface Bridge {
  /** From site to site. */
  road: Span;
  /** From shore to shore. */
  deck: Span;
}

const STEPS = 50;
/** How far a deck rests on each shore, in steps. */
const FOOTING = 2;

export const bridgesOf = (board: Board, land: Land): Bridge[] =>
  board.flatMap(({ neighbours }, one) =>
    neighbours.flatMap((other): Bridge[] => {
      const [from, to] = [land.sites[one], land.sites[other]];
      if (other < one || !from || !to) return [];
      if (land.borders.some(({ regions }) => regions[0] === one && regions[1] === other)) return [];
      const deck: Span = [shore(land.outlines[one] ?? [], from, to), shore(land.outlines[other] ?? [], to, from)];
      return [{ road: [from, to], deck }];
    }),
  );

function shore(outline: readonly Point[], from: Point, to: Point): Point {
  let step = 0;
  while (step < STEPS / 2 && encloses(outline, towards(from, to, step / STEPS))) step++;
  return towards(from, to, (step - FOOTING) / STEPS);
}

const PLANK = 12;
const HALF_WIDTH = 13;

/** Planks between two rails, with a post at each corner. */
export function planked(decks: readonly Span[]): Stroke[] {
  if (decks.length === 0) return [];
  const planks = decks.map(([from, to]) => {
    const length = distance(from, to);
    const [across, down] = [((to[1] - from[1]) * HALF_WIDTH) / length, ((from[0] - to[0]) * HALF_WIDTH) / length];
    const count = Math.max(1, Math.round(length / PLANK));
    return Array.from({ length: count + 1 }, (_, plank): Span => {
      const [x, y] = towards(from, to, plank / count);
      return [
        [x - across, y - down],
        [x + across, y + down],
      ];
    });
  });
  const rails = planks.flatMap((deck) =>
    ([0, 1] as const).map((side) =>
      deck.filter((_, at) => at === 0 || at === deck.length - 1).map((ends) => ends[side]),
    ),
  );
  return [
    { lines: decks, colour: "#f6dc9c", width: 2 * HALF_WIDTH },
    { lines: planks.flat(), colour: "#8a5a33", width: 3 },
    { lines: rails, colour: INK, width: 8 },
    { lines: rails, colour: "#8a5a33", width: 4 },
    {
      lines: rails.flat().map(
        ([x, y]): Span => [
          [x, y],
          [x, y - 5],
        ],
      ),
      colour: INK,
      width: 11,
    },
  ];
}
