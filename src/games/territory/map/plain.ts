import { between, type Random, shuffled } from "../../random.ts";
import { type Rules, START_TROOPS_A_REGION, TERRAINS, type Tuning } from "../rules.ts";
import { coloursOf } from "../teams.ts";
import type { Opening } from "./board.ts";
import { type Point, plotCentre, touching } from "./geometry.ts";
import { regionNames } from "./region-names.ts";

/** A full honeycomb with a home every few regions. */
export function plainMap(random: Random, rules: Rules, tuning: Tuning): Opening {
  const columns = rules.regions > 16 ? 5 : 4;
  const sites: Point[] = Array.from({ length: rules.regions }, (_, id) =>
    plotCentre(0, Math.floor(id / columns), id % columns),
  );
  const roads = touching(sites);
  const names = [...regionNames(random, 23), ...regionNames(random, 7).map((name) => `${name[0]}ax${name.slice(1)}`)];
  const owners: Opening["owners"] = sites.map(() => null);
  shuffled(random, coloursOf(rules)).forEach((colour, place) => {
    const id = Math.floor((place * rules.regions) / rules.players);
    const first = id % columns === columns - 1 ? id - 1 : id;
    owners[first] = colour;
    owners[first + 1] = colour;
  });
  const board = sites.map((site, id) => {
    const home = owners[id] && tuning.startTerrains[owners[id - 1] === owners[id] ? 1 : 0];
    const terrain = home ?? TERRAINS[between(random, 0, 1)] ?? "plains";
    const neighbours = roads.flatMap(([a, b]) => (a === id ? b : b === id ? a : []));
    return { name: names[id] ?? "", terrain, output: { ...tuning.outputs[terrain] }, neighbours, site };
  });
  return { board, owners, troops: owners.map((owner) => (owner ? START_TROOPS_A_REGION : between(random, 1, 3))) };
}
