import type { RegionId } from "../map/board.ts";
import { at } from "../position.ts";
import type { Colour } from "../rules.ts";
import { campsOf } from "../teams.ts";
import { defenceTenths } from "../turn/battle.ts";
import { sentTo } from "./attacks.ts";
import type { Preview } from "./preview.ts";
import { recruitsOf, topOf } from "./rivals.ts";
import type { SeatView } from "./view.ts";

/** The most that one rival, or one team, could send against a region this turn. */
export interface Reach {
  by: Colour[];
  /** Those next door at the top of their estimates, less the ones that must stay, and the recruits. */
  troops: number;
  /** Of those. Only a spy's report makes this more than a guess, since iron can be saved. */
  recruits: number;
  /** One of the garrisons is "massive", which has no top, and is counted at its least. */
  orMore?: true;
}

/** One of a seat's regions that a rival's land touches. */
export interface Threat {
  region: RegionId;
  /** Those that the draft leaves there, and what each is multiplied by, with any wall that it builds. */
  guard: number;
  defence: number;
  /** The largest first. Rivals who are no team fight as separate sides, so they are not added up. */
  reaches: [Reach, ...Reach[]];
  /** The largest reach ÷ the guard's strength. Above 1, the region would more likely fall to it than hold. */
  pressure: number;
}

/** Those who stay, and those who march in. */
export const guardOf = (view: SeatView, { garrisons, columns }: Preview, region: RegionId): number =>
  at(garrisons, region) + sentTo([...columns, ...(view.teamMoves ?? [])], region);

function reachOf(view: SeatView, region: RegionId, camp: readonly Colour[]): Reach | [] {
  const reach: Reach = { by: [], troops: 0, recruits: 0 };
  for (const rival of camp) {
    const bases = at(view.board, region).neighbours.filter((id) => at(view.regions, id).owner === rival);
    if (bases.length === 0) continue;
    // A campaign's recruit cannot march, but frees one who can by staying behind.
    const recruits = Math.min(recruitsOf(view, rival), view.rules.set === "campaign" ? bases.length : Infinity);
    reach.by.push(rival);
    reach.recruits += recruits;
    reach.troops += recruits;
    for (const id of bases) {
      // Not the count after a battle, which a retreat may since have swelled.
      const seen = at(view.regions, id).troops ?? 1;
      reach.troops += topOf(seen) - 1;
      if (seen === "massive") reach.orMore = true;
    }
  }
  return reach.by.length > 0 ? reach : [];
}

/** Every border with a rival, the worst first. */
export function threatsOf(view: SeatView, preview: Preview): Threat[] {
  const rivals = campsOf(view.rules).filter((camp) => !camp.includes(view.seat));
  const threats = view.regions.flatMap(({ owner, walls = 0 }, region): Threat | [] => {
    if (owner !== view.seat) return [];
    const [worst, ...others] = rivals
      .flatMap((camp) => reachOf(view, region, camp))
      .sort((a, b) => b.troops - a.troops);
    if (!worst) return [];
    const isWalled = preview.lines.some(
      ({ order, problem }) => order.type === "fortify" && order.region === region && !problem,
    );
    const defence = defenceTenths(at(view.board, region).terrain, walls + Number(isWalled)) / 10;
    const guard = guardOf(view, preview, region);
    return { region, guard, defence, reaches: [worst, ...others], pressure: worst.troops / (guard * defence) };
  });
  return threats.sort((a, b) => b.pressure - a.pressure);
}
