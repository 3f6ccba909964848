import type { Estimate } from "../../arena/estimate.ts";
import type { Standing } from "../../arena/rating/standings.ts";
import type { Measure, Tally } from "../../arena/tally.ts";
import { decimal, percent } from "../estimate-text.ts";

export const whole = (value: number): string => String(Math.round(value));

const grouped = (value: number): string => Math.round(value).toLocaleString("en");

export const rangeOf = ({ interval }: Estimate, make: (value: number) => string): string =>
  interval?.map(make).join(" to ") ?? "";

export const makerFor = (kind: Measure["kind"]): ((value: number) => string) =>
  kind === "happened" || kind === "fraction" ? percent : decimal;

export const duration = (milliseconds: number): string =>
  milliseconds < 1000 ? `${milliseconds} ms` : `${milliseconds / 1000} s`;

/** Follows a name that was entered several times, whose wins are those of all its seats. */
export function timesEntered({ results }: Tally, name: string): string {
  const times = results.filter(({ agent }) => agent === name).length;
  return times > 1 ? ` ×${times}` : "";
}

export interface Column {
  heading: string;
  cell(standing: Standing): string;
  /** Anything but 0 there taints the rating. */
  grave?: true;
}

/** An entrant's conduct, less the columns that this run has no use for. */
export function conductColumns(entrants: readonly Standing[]): Column[] {
  const hasModels = entrants.some(({ calls, standIns }) => calls + standIns > 0);
  const hasPacts = entrants.some(({ pacts }) => pacts);
  const columns: (Column | false)[] = [
    { heading: "decisions", cell: ({ decisions }) => grouped(decisions) },
    { heading: "lost", cell: ({ timeouts }) => grouped(timeouts), grave: true },
    { heading: "refused orders", cell: ({ refused }) => grouped(refused) },
    hasModels && { heading: "stand-ins", cell: ({ standIns }) => grouped(standIns), grave: true },
    hasModels && { heading: "tokens a decision", cell: ({ tokens, decisions }) => grouped(tokens / (decisions || 1)) },
    hasPacts && { heading: "pacts kept", cell: ({ pacts }) => grouped(pacts?.kept ?? 0) },
    hasPacts && { heading: "pacts broken", cell: ({ pacts }) => grouped(pacts?.broken ?? 0) },
  ];
  return columns.filter((column) => column !== false);
}
