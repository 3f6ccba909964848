import type { CurvePoint, Finding } from "../arena/conquest/findings.ts";
import { PRESETS } from "../games/conquest/options.ts";
import type { Chart, Panel, Reading, Series } from "../render/chart-data.ts";
import { decimal, makeEstimates, percent, type Row } from "./estimate-text.ts";

function rowsOf({ teams: [first, second], wins, draws, estimates }: Finding): Row[] {
  const [a, b] = first === second ? [`first ${first}`, `second ${second}`] : [first, second];
  const score = `${wins.join(" : ")}${draws > 0 ? `, ${draws} drawn` : ""}`;
  const { survivors, stages, diesOut } = estimates;
  const rows: Row[] = [
    { label: `  ${a} wins`, estimate: estimates.wins[0], make: percent, note: score },
    { label: `  ${a} survivors`, estimate: survivors[0], make: decimal },
    { label: `  ${b} survivors`, estimate: survivors[1], make: decimal },
    { label: "  stages", estimate: stages, make: (value) => value.toFixed(0) },
  ];
  const note = `if played on to stage ${PRESETS.classic.lastStage}`;
  return diesOut ? [...rows, { label: `  ${b} dies out`, estimate: diesOut, make: percent, note }] : rows;
}

export function makeFindings(games: number, findings: readonly Finding[]): string {
  const tables = makeEstimates(findings.map(rowsOf)).split("\n\n");
  const trials = findings.map(
    ({ name, report }, place) =>
      `${name} (${report ? `the report: ${report}` : "not in the report"})\n${tables[place]}`,
  );
  const heading = `${games} classic ${games === 1 ? "game" : "games"} a trial, with 95% confidence intervals`;
  return [heading, ...trials].join("\n\n");
}

/** From the Okabe-Ito palette. */
const LOOKS: readonly Omit<Series, "name">[] = [
  { hex: "#cc79a7", emblem: "cross" },
  { hex: "#f0e442", emblem: "circle" },
  { hex: "#0072b2", emblem: "diamond" },
  { hex: "#009e73", emblem: "square" },
  { hex: "#d55e00", emblem: "triangle" },
];

export function chartOfFindings(games: number, findings: readonly Finding[]): Chart {
  const lines = (read: (point: CurvePoint) => number | null): Panel["lines"] =>
    findings.map(({ curve }) =>
      curve.flatMap((point): Reading[] => {
        const value = read(point);
        return value === null ? [] : [[point.stage, value]];
      }),
    );
  return {
    title: `The Conquest: ${games} ${games === 1 ? "game" : "games"} a trial`,
    step: "stage",
    series: findings.flatMap(({ name }, place) => (LOOKS[place] ? { name, ...LOOKS[place] } : [])),
    panels: [
      { title: "Survivors of the first team", lines: lines(({ survivors }) => survivors[0]) },
      { title: "Survivors of the second team", lines: lines(({ survivors }) => survivors[1]) },
      {
        title: "Right votes of the first team",
        unit: "%",
        lines: lines(({ accuracy: [share] }) => share && 100 * share),
      },
    ],
  };
}
