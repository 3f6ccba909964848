import type { Estimate } from "../arena/estimate.ts";

export const percent = (value: number): string => `${(100 * value).toFixed(1)}%`;
export const decimal = (value: number): string => value.toFixed(2);

export interface Row {
  label: string;
  estimate: Estimate;
  make(value: number): string;
  note?: string;
}

/** Groups of rows in shared columns, with a blank line between groups. */
export function makeEstimates(groups: readonly (readonly Row[])[]): string {
  const width = Math.max(...groups.flat().map(({ label }) => label.length));
  const line = ({ label, estimate: { value, interval }, make, note = "" }: Row): string => {
    const range = interval ? `(${interval.map(make).join(" to ")})` : "";
    return `${label.padEnd(width)} ${make(value).padStart(7)}  ${range.padEnd(19)} ${note}`.trimEnd();
  };
  return groups.map((rows) => rows.map(line).join("\n")).join("\n\n");
}
