import type { PublicView } from "../../games/conquest/view.ts";
import { altTextOf, type Chart, type Panel, type Series } from "../chart-data.ts";

/** All that a picture is made from. Plain data, so that it can cross to a worker thread or wait in a queue. */
export interface ChartScene {
  view: PublicView;
  title: string;
}

const SERIES: readonly Series[] = [
  { name: "Sun", hex: "#e69f00", emblem: "circle" },
  { name: "Moon", hex: "#0072b2", emblem: "diamond" },
];

export function chartOf({ view: { timeline }, title }: ChartScene): Chart {
  const panel = (title: string, figure: "living" | "points"): Panel => ({
    title,
    lines: ([0, 1] as const).map((side) => timeline.map((moment) => [moment.stage, moment[figure][side]])),
  });
  return { title, step: "stage", series: SERIES, panels: [panel("Survivors", "living"), panel("Points", "points")] };
}

/** The picture's alt text. */
export const describeChart = (scene: ChartScene): string => altTextOf(chartOf(scene));
