import { between, pick, type Random, shuffled } from "../../random.ts";
import { COLOURS, type Colour, REGION_COUNT, START_TROOPS_A_REGION, type Terrain, type Tuning } from "../rules.ts";
import type { Opening } from "./board.ts";
import { lopsidedness } from "./fairness.ts";
import type { Pair } from "./geometry.ts";
import { type Island, islands } from "./islands.ts";
import { regionNames } from "./region-names.ts";
import { strayFrom } from "./stray.ts";
import { beyond, setOf, sizeOf, toggle, type Ways, waysOf } from "./ways.ts";

const FEWEST_CONNECTIONS = 2;
const FEWEST_NEUTRALS_BY_A_START = 2;
/** So that a tuning that no map can satisfy still gets one. */
const MOST_TRIES = 50;

interface Holding {
  terrain: Terrain;
  owner: Colour | null;
  troops: number;
}

/** The maps of version 1 of the rules. Its replays are checked against their seeds, so what it gives must never change. */
export function generateMap(random: Random, tuning: Tuning): Opening {
  const { island, ways } = fairLayout(random, tuning);
  const holdings = settle(random, island, tuning);
  const names = regionNames(random, REGION_COUNT);
  const opening: Opening = { board: [], owners: [], troops: [] };
  const all = [...island.centres.keys()];
  for (const [region, centre] of island.centres.entries()) {
    const holding = holdings.get(region);
    const name = names[region];
    if (!holding || !name) throw new Error("The tuning's neutrals do not fill the map");
    const { terrain, owner, troops } = holding;
    const neighbours = all.filter((other) => (ways[region] ?? 0) & (1 << other));
    const site = strayFrom(random, centre);
    opening.board.push({ name, terrain, output: { ...tuning.outputs[terrain] }, neighbours, site });
    opening.owners.push(owner);
    opening.troops.push(troops);
  }
  return opening;
}

function fairLayout(random: Random, tuning: Tuning): { island: Island; ways: Ways } {
  for (let tries = 1; ; tries++) {
    const island = pick(random, islands());
    const ways = connect(random, island, tuning.connections);
    const isFair = lopsidedness(ways, island.starts) <= tuning.mostLopsided;
    if (isFair || tries === MOST_TRIES) return { island, ways };
  }
}

/** Closes borders at random until `wanted` are left, or until no more can be spared. */
function connect(random: Random, { borders, starts }: Island, wanted: number): Ways {
  const ways = waysOf(borders);
  let open = borders.length;
  for (const border of shuffled(random, borders)) {
    if (open <= wanted) break;
    if (starts.includes(border)) continue;
    toggle(ways, border);
    const spare =
      border.every((region) => sizeOf(ways[region] ?? 0) >= FEWEST_CONNECTIONS) &&
      starts.every((start) => sizeOf(beyond(ways, setOf(start))) >= FEWEST_NEUTRALS_BY_A_START) &&
      stillJoined(ways, border);
    if (spare) open--;
    else toggle(ways, border);
  }
  return ways;
}

function stillJoined(ways: Ways, [from, to]: Pair): boolean {
  for (let reached = 1 << from; (reached & (1 << to)) === 0; ) {
    const next = beyond(ways, reached);
    if (next === 0) return false;
    reached |= next;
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
