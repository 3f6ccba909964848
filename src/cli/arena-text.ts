import type { Tally, Wins } from "../arena/tally.ts";
import { decimal, makeEstimates, percent, type Row } from "./estimate-text.ts";

export function describe({ games, results, seats, figures }: Tally): string {
  const winsRow = (label: string, { wins, share }: Wins): Row => ({
    label,
    estimate: share,
    make: percent,
    note: `${Number(wins.toFixed(2))} won`,
  });
  const table = makeEstimates([
    results.map((result) => winsRow(result.agent, result)),
    seats.map((result) => winsRow(result.seat, result)),
    figures.map(({ label, kind, ...estimate }) => ({
      label,
      estimate,
      make: kind === "happened" || kind === "fraction" ? percent : decimal,
    })),
  ]);
  return `${games} ${games === 1 ? "match" : "matches"}, with 95% confidence intervals\n\n${table}`;
}
