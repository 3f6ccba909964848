/** By nearest rank. */
export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

export const figure = (value: number, digits = 0): string =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

export function row(what: string, measured: string, target?: string, met?: boolean): void {
  const verdict = target ? `target ${target}: ${met ? "met" : "MISSED"}` : "";
  console.log(`  ${what.padEnd(30)} ${measured.padEnd(48)} ${verdict}`.trimEnd());
}

export function under(what: string, value: number, most: number, unit: string, digits = 0): void {
  row(what, `${figure(value, digits)} ${unit}`, `under ${most} ${unit}`, value < most);
}

export function timings(what: string, ms: readonly number[], most?: number): void {
  const [median, p99] = [percentile(ms, 0.5), percentile(ms, 0.99)];
  const failed = ms.filter((one) => !Number.isFinite(one)).length;
  const measured = `p99 ${figure(p99)} ms, median ${figure(median)} ms, of ${figure(ms.length)}`;
  const target = most === undefined ? undefined : `p99 under ${most} ms`;
  row(what, failed > 0 ? `${measured}; ${failed} FAILED` : measured, target, failed === 0 && p99 < (most ?? 0));
}
