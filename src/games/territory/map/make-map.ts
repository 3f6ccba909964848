import { between, pick, type Random, shuffled } from "../../random.ts";
import { at } from "../position.ts";
import {
  type Colour,
  FAMILIES,
  type Family,
  type Rules,
  START_TROOPS_A_REGION,
  type Terrain,
  type Tuning,
} from "../rules.ts";
import { campsOf } from "../teams.ts";
import { chartsFor } from "./atlas.ts";
import type { Opening } from "./board.ts";
import { type Chart, OPTIONAL_ROADS } from "./chart.ts";
import { PLOT_HEIGHT, PLOT_WIDTH } from "./geometry.ts";
import { regionNames } from "./region-names.ts";
import { strayFrom } from "./stray.ts";

const CENTRE_TROOPS = 3;
/** The tuning's `connections` at which no optional road is open, and at which all are. */
const [SPARSEST, DENSEST] = [20, 32];

interface Holding {
  terrain: Terrain;
  owner: Colour | null;
  troops: number;
}

export interface ChartedMap extends Opening {
  /** Who has the chart's start A, B and so on. */
  starts: Colour[];
}

export function makeMap(random: Random, rules: Rules, tuning: Tuning, family?: Family): ChartedMap {
  // Drawn even if one is given, so that naming the family that a seed would choose gives the same map.
  const drawn = pick(random, FAMILIES);
  return mapFrom(random, pick(random, chartsFor(family ?? drawn, rules.players)), rules, tuning);
}

export function mapFrom(random: Random, chart: Chart, rules: Rules, tuning: Tuning): ChartedMap {
  const plots = mirrored(random, chart);
  const chance = (tuning.connections - SPARSEST) / (DENSEST - SPARSEST);
  const closed = OPTIONAL_ROADS.filter(() => random() >= chance);
  const starts = dealStarts(random, rules);
  const holdings = { ...homesOf(starts, tuning), ...neutralsOf(random, tuning) };
  const names = regionNames(random, plots.length);

  const map: ChartedMap = { board: [], owners: [], troops: [], starts };
  const regionOf: number[] = [];
  for (const [region, { mark, across, row, plot }] of plots.entries()) {
    const holding = holdings[mark];
    if (!holding) throw new Error(`Nobody holds a chart's "${mark}"`);
    const { terrain, owner, troops } = holding;
    const site = strayFrom(random, [((across + 1) * PLOT_WIDTH) / 2, (row + 0.5) * PLOT_HEIGHT]);
    map.board.push({ name: at(names, region), terrain, output: { ...tuning.outputs[terrain] }, neighbours: [], site });
    map.owners.push(owner);
    map.troops.push(troops);
    regionOf[plot] = region;
  }
  for (const { ends, mark } of chart.roads) {
    if (closed.includes(mark)) continue;
    const [from, to] = [at(regionOf, ends[0]), at(regionOf, ends[1])];
    at(map.board, from).neighbours.push(to);
    at(map.board, to).neighbours.push(from);
  }
  for (const { neighbours } of map.board) neighbours.sort((a, b) => a - b);
  return map;
}

/** In their new reading order, each with its place in the chart. */
function mirrored(random: Random, { plots }: Chart): (Chart["plots"][number] & { plot: number })[] {
  const right = random() < 0.5 ? Math.max(...plots.map(({ across }) => across)) : 0;
  const bottom = random() < 0.5 ? Math.max(...plots.map(({ row }) => row)) : 0;
  return plots
    .map(({ mark, across, row }, plot) => ({
      mark,
      across: Math.abs(right - across),
      row: Math.abs(bottom - row),
      plot,
    }))
    .sort((a, b) => a.row - b.row || a.across - b.across);
}

/** Round the map from any start, team after team, so that teammates are side by side. */
function dealStarts(random: Random, rules: Rules): Colour[] {
  const colours = shuffled(random, campsOf(rules)).flatMap((camp) => shuffled(random, camp));
  const cut = between(random, 0, colours.length - 1);
  return [...colours.slice(cut), ...colours.slice(0, cut)];
}

function homesOf(starts: readonly Colour[], { startTerrains }: Tuning): Record<string, Holding> {
  const homes: Record<string, Holding> = {};
  for (const [place, owner] of starts.entries()) {
    const letter = "ABCDEFGH".charAt(place);
    homes[letter] = { terrain: startTerrains[0], owner, troops: START_TROOPS_A_REGION };
    homes[letter.toLowerCase()] = { terrain: startTerrains[1], owner, troops: START_TROOPS_A_REGION };
  }
  return homes;
}

/** Starts meet over 1s and 2s, which are rough ground: with plains between them, twice as many players fell early. */
function neutralsOf(random: Random, { neutrals, outputs }: Tuning): Record<string, Holding> {
  const pool = shuffled(random, neutrals);
  /** One that suits, if the tuning has any left. */
  const take = (suits: (terrain: Terrain) => boolean): Holding => {
    const place = pool.findIndex(({ terrain }) => suits(terrain));
    const { terrain, troops } = at(pool.splice(Math.max(place, 0), 1), 0);
    return { terrain, owner: null, troops: between(random, ...troops) };
  };
  return {
    1: take((terrain) => terrain !== "plains" && outputs[terrain].food > 0),
    2: take((terrain) => terrain !== "plains"),
    3: take((terrain) => terrain === "plains"),
    4: take(() => true),
    "*": { terrain: "fortress", owner: null, troops: CENTRE_TROOPS },
    "+": { terrain: pick(random, ["fortress", "plains"] as const), owner: null, troops: CENTRE_TROOPS },
  };
}
