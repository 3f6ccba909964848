import { figure } from "./scale/report.ts";

/** A measure that two commits are compared by. */
export interface Figure {
  what: string;
  value: number;
  unit: string;
  /** A rate, where every other figure is a cost. */
  moreIsBetter?: true;
}

export function compareBy(measure: Figure): void {
  process.send?.(measure);
}

export function comparison(commit: string, theirs: readonly Figure[], ours: readonly Figure[]): string[] {
  const shown = (value: number): string => figure(value, value < 100 ? 1 : 0).padStart(10);
  return [
    `${"".padEnd(62)}${commit.slice(0, 10).padStart(10)}${"here".padStart(10)}`,
    ...ours.map(({ what, value, unit, moreIsBetter }) => {
      const before = theirs.find((other) => other.what === what)?.value;
      const label = `${what}, ${unit}`.padEnd(62);
      if (before === undefined) return `${label}${"".padStart(10)}${shown(value)}`;
      const times = moreIsBetter ? value / before : before / value;
      return `${label}${shown(before)}${shown(value)}   ${times.toFixed(2)} times as good`;
    }),
  ];
}
