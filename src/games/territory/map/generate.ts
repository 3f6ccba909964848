import { between, pick, type Random, shuffled } from "../../random.ts";
import { COLOURS, type Colour, REGION_COUNT, START_TROOPS_A_REGION, type Terrain, type Tuning } from "../rules.ts";
import type { Opening } from "./board.ts";
import { lopsidedness } from "./fairness.ts";
import { type Pair, type Point, STRAY_ACROSS, STRAY_DOWN } from "./geometry.ts";
import { around, type Island, islands } from "./islands.ts";
import { regionNames } from "./region-names.ts";

const FEWEST_CONNECTIONS = 2;
const FEWEST_NEUTRALS_BY_A_START = 2;
/** So that a tuning that no map can satisfy still gets one. */
const MOST_TRIES = 50;

interface Holding {
  terrain: Terrain;
  owner: Colour | null;
  troops: number;
}

export function generateMap(random: Random, tuning: Tuning): Opening {
  const { island, connections } = fairLayout(random, tuning);
  const holdings = settle(random, island, tuning);
  const names = regionNames(random, REGION_COUNT);
  const regions = island.centres.map((centre, region) => {
    const holding = holdings.get(region);
    const name = names[region];
    if (!holding || !name) throw new Error("The tuning's neutrals do not fill the map");
    return { ...holding, name, site: strayFrom(random, centre), neighbours: around(connections, [region]) };
  });
  return {
    board: regions.map(({ name, terrain, neighbours, site }) => ({
      name,
      terrain,
      output: { ...tuning.outputs[terrain] },
      neighbours: neighbours.sort((a, b) => a - b),
      site,
    })),
    owners: regions.map(({ owner }) => owner),
    troops: regions.map(({ troops }) => troops),
  };
}

function fairLayout(random: Random, tuning: Tuning): { island: Island; connections: readonly Pair[] } {
  for (let tries = 1; ; tries++) {
    const island = pick(random, islands());
    const connections = connect(random, island, tuning.connections);
    const isFair = lopsidedness(connections, island.starts) <= tuning.mostLopsided;
    if (isFair || tries === MOST_TRIES) return { island, connections };
  }
}

/** Closes borders at random until `wanted` are left, or until no more can be spared. */
function connect(random: Random, { borders, starts }: Island, wanted: number): readonly Pair[] {
  let open = borders;
  for (const border of shuffled(random, borders)) {
    if (open.length <= wanted) break;
    if (starts.includes(border)) continue;
    const rest = open.filter((other) => other !== border);
    const spare =
      border.every((region) => around(rest, [region]).length >= FEWEST_CONNECTIONS) &&
      starts.every((start) => around(rest, start).length >= FEWEST_NEUTRALS_BY_A_START) &&
      stillJoined(rest, border);
    if (spare) open = rest;
  }
  return open;
}

function stillJoined(open: readonly Pair[], [from, to]: Pair): boolean {
  const reached = [from];
  while (!reached.includes(to)) {
    const next = around(open, reached);
    if (next.length === 0) return false;
    reached.push(...next);
  }
  return true;
}

function settle(random: Random, { centres, starts }: Island, tuning: Tuning): Map<number, Holding> {
  const holdings = new Map<number, Holding>();
  const colours = shuffled(random, COLOURS);
  starts.forEach((start, place) => {
    const [first, second] = random() < 0.5 ? start : [start[1], start[0]];
    const army = { owner: colours[place] ?? null, troops: START_TROOPS_A_REGION };
    holdings.set(first, { terrain: tuning.startTerrains[0], ...army });
    holdings.set(second, { terrain: tuning.startTerrains[1], ...army });
  });
  const neutrals = shuffled(random, tuning.neutrals);
  for (const region of centres.keys()) {
    const neutral = holdings.has(region) ? undefined : neutrals.pop();
    if (neutral) {
      holdings.set(region, { terrain: neutral.terrain, owner: null, troops: between(random, ...neutral.troops) });
    }
  }
  return holdings;
}

const strayFrom = (random: Random, [x, y]: Point): Point => [
  x + between(random, -STRAY_ACROSS, STRAY_ACROSS),
  y + between(random, -STRAY_DOWN, STRAY_DOWN),
];
