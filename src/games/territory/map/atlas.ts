import type { Family } from "../rules.ts";
import { type Chart, parseChart } from "./chart.ts";
import { CONTINENTS } from "./charts/continents.ts";
import { RINGS } from "./charts/rings.ts";
import { TWIN_LANDS } from "./charts/twin-lands.ts";

/** Replays are checked against their seeds, so any change to a released chart needs a new version of the rules. */
const DRAWINGS: Readonly<Record<Family, Readonly<Record<number, readonly string[]>>>> = {
  continent: CONTINENTS,
  "twin-lands": TWIN_LANDS,
  ring: RINGS,
};

const parsed = new Map<string, readonly Chart[]>();

export function chartsFor(family: Family, players: number): readonly Chart[] {
  const key = `${family} ${players}`;
  const charts = parsed.get(key) ?? (DRAWINGS[family][players] ?? []).map(parseChart);
  parsed.set(key, charts);
  return charts;
}
