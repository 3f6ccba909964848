import type { Pair } from "./geometry.ts";

/**
 * A chart is the plan of a map, drawn in text. The seed mirrors it, opens some of its roads and fills in the rest.
 *
 *   A a, B b…  a start's first and second region, lettered clockwise
 *   1 to 4     neutrals: hills, hills or mountains, plains, and any of these. Those of one number are alike on a map.
 *   * +        the rich centre: a fortress, and a fortress or plains
 *   - / \ |    a road; a long one is a bridge
 *   x y z      a road that only some maps have. Those of one letter come and go together.
 *
 * Plots are four characters apart, and rows two lines.
 */
export interface Chart {
  /** In reading order. `across` counts half plots. */
  plots: { mark: string; across: number; row: number }[];
  roads: { ends: Pair; mark: string }[];
}

export const OPTIONAL_ROADS = ["x", "y", "z"];

const PLOT = /[A-Ha-h1-4*+]/g;

/** Each way that a road can leave a plot: the characters across and lines down of one step, and how it is drawn. */
const HEADINGS = [
  [1, 0, "-"],
  [1, 1, "\\"],
  [0, 1, "|"],
  [-1, 1, "/"],
] as const;

export function parseChart(text: string): Chart {
  const lines = text.replace(/^\n/, "").split("\n");
  const plots = lines.flatMap((line, y) =>
    [...line.matchAll(PLOT)].map(({ 0: mark, index }) => ({ mark, across: index / 2, row: y / 2 })),
  );
  const roads = plots.flatMap(({ across, row }, from) =>
    HEADINGS.flatMap(([right, down, stroke]): Chart["roads"] => {
      const markAt = (step: number): string => lines[2 * row + down * step]?.[2 * across + right * step] ?? " ";
      const mark = markAt(down ? 1 : 2);
      if (mark !== stroke && !OPTIONAL_ROADS.includes(mark)) return [];
      let steps = down ? 2 : 4;
      while (markAt(steps) === stroke) steps++;
      const to = plots.findIndex(
        (plot) => plot.across === across + (right * steps) / 2 && plot.row === row + (down * steps) / 2,
      );
      if (to < 0) throw new Error(`A road from line ${2 * row + 1} of this chart leads nowhere:${text}`);
      return [{ ends: [from, to], mark }];
    }),
  );
  return { plots, roads };
}
