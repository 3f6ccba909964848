export type Line = readonly (readonly [x: number, y: number])[];

const COLUMN_BITS = 16;
const LAST_COLUMN = (1 << COLUMN_BITS) - 1;

/**
 * Visits each stretch of a row whose pixels have their middles inside the outline, from `left` up to `right`. So two
 * shapes that share an edge leave no gap and do not overlap.
 */
export function scanPolygon(
  outline: Line,
  { width, height }: { width: number; height: number },
  visit: (y: number, left: number, right: number) => void,
): void {
  const crossings: number[] = [];
  let from = outline.at(-1) ?? [0, 0];
  for (const to of outline) {
    const upper = from[1] < to[1] ? from : to;
    const lower = upper === from ? to : from;
    const slope = (lower[0] - upper[0]) / (lower[1] - upper[1]);
    const bottom = Math.min(Math.round(lower[1]), height);
    for (let y = Math.max(Math.round(upper[1]), 0); y < bottom; y++) {
      const x = Math.round(upper[0] + (y + 0.5 - upper[1]) * slope);
      crossings.push((y << COLUMN_BITS) | Math.min(Math.max(x, 0), width));
    }
    from = to;
  }
  const sorted = new Int32Array(crossings).sort();
  for (let at = 0; at < sorted.length; at += 2) {
    const entry = sorted[at] as number;
    visit(entry >> COLUMN_BITS, entry & LAST_COLUMN, (sorted[at + 1] as number) & LAST_COLUMN);
  }
}
