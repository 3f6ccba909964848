import { drawChart } from "../chart.ts";
import { type ChartScene, chartOf } from "./describe.ts";

/** A PNG of both teams over time. */
export const drawTeams = (scene: ChartScene): Promise<Buffer> => drawChart(chartOf(scene));
