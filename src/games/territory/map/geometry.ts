export type Point = [x: number, y: number];

/**
 * Regions lie on a honeycomb of at most 5 by 8 plots, of which the vacant are water. A site strays so little from its
 * plot that neighbouring plots always share a long border and every region has room for its labels.
 */
export const PLOT_WIDTH = 204;
export const PLOT_HEIGHT = 200;
export const STRAY_ACROSS = 12;
export const STRAY_DOWN = 14;

/** Which rows are pushed right by half a plot. */
export const STAGGERS = [0, 1] as const;
export type Stagger = (typeof STAGGERS)[number];

/** Rows and columns outside the honeycomb are the sea around it. */
export const plotCentre = (stagger: Stagger, row: number, column: number): Point => [
  (column + 0.5 + ((row + stagger) & 1) / 2) * PLOT_WIDTH,
  (row + 0.5) * PLOT_HEIGHT,
];

/** Of the honeycomb that version 1 of the rules uses. */
const SIDE = 4;

/** In reading order, with `margin` rings of sea. */
export function plots(stagger: Stagger, margin = 0): Point[] {
  const side = SIDE + 2 * margin;
  return Array.from({ length: side * side }, (_, plot) =>
    plotCentre(stagger, Math.floor(plot / side) - margin, (plot % side) - margin),
  );
}

export const distance = (a: Point, b: Point): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export type Pair = readonly [number, number];

/** Each pair of plots that share a border, the earlier first. */
export const touching = (centres: readonly Point[]): Pair[] =>
  centres.flatMap((a, first) =>
    centres.flatMap((b, second): Pair[] =>
      first < second && distance(a, b) < 1.25 * PLOT_WIDTH ? [[first, second]] : [],
    ),
  );
