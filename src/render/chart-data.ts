import { ALT_TEXT_LIMIT, shortened } from "./alt-text.ts";
import type { Emblem } from "./emblems.ts";

export interface Series {
  /** May be a user's own text. */
  name: string;
  /** Drawn when the font cannot show `name`. */
  fallback?: string;
  hex: string;
  emblem: Emblem;
}

export type Reading = [x: number, y: number];

export interface Panel {
  title: string;
  /** One for each of the chart's series, in their order, from left to right. No value is negative. */
  lines: readonly (readonly Reading[])[];
  /** Follows each value, such as "%". */
  unit?: string;
}

/** Panels one above another, which share their series and their x axis. Plain data. */
export interface Chart {
  title: string;
  /** What x counts, such as "stage". */
  step: string;
  series: readonly Series[];
  panels: readonly Panel[];
}

/** Alt text: where each line starts and ends, and its peak if that lies between. Long names give way first. */
export function altTextOf(chart: Chart): string {
  const full = toldInFull(chart);
  if (full.length <= ALT_TEXT_LIMIT) return full;
  const series = chart.series.map((one) => ({ ...one, name: one.fallback ?? one.name }));
  return shortened(toldInFull({ ...chart, series }), ALT_TEXT_LIMIT);
}

function toldInFull({ title, step, series, panels }: Chart): string {
  const sentences = panels.map(({ title, lines, unit = "" }) => {
    const value = (y: number): string => `${Number(y.toFixed(1))}${unit}`;
    const courses = series.flatMap(({ name }, index) => {
      const line = lines[index] ?? [];
      const [first, last] = [line[0], line.at(-1)];
      if (!first || !last) return [];
      if (line.length === 1) return `${name} ${value(first[1])}`;
      const peak = line.reduce((best, reading) => (reading[1] > best[1] ? reading : best));
      const high = peak[1] > Math.max(first[1], last[1]) ? `, with ${value(peak[1])} at ${step} ${peak[0]}` : "";
      return `${name} from ${value(first[1])} to ${value(last[1])}${high}`;
    });
    return `${title}: ${courses.join("; ")}.`;
  });
  return `Line chart up to ${step} ${lastStepOf(panels)}. ${sentences.join(" ")} ${title}`.trim();
}

export const lastStepOf = (panels: readonly Panel[]): number =>
  Math.max(0, ...panels.flatMap(({ lines }) => lines.map((line) => line.at(-1)?.[0] ?? 0)));

/** Whole round numbers from 0, in at most `most` steps, the last of which reaches `highest`. */
export function ticksTo(highest: number, most: number): number[] {
  const rough = Math.max(1, highest / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step =
    [1, 2, 2.5, 5].map((times) => times * power).find((size) => size >= rough && size % 1 === 0) ?? 10 * power;
  return Array.from({ length: Math.max(1, Math.ceil(highest / step)) + 1 }, (_, index) => index * step);
}
