import { knownTo, mapsOpenTo, pactsInForce } from "../diplomacy/diplomacy.ts";
import { countAt, regionAt, type Side, sideOf } from "../position.ts";
import { type Colour, ESTIMATE_RANGES, ESTIMATES, type Estimate } from "../rules.ts";
import type { State } from "../state.ts";
import { areAllied, areSidesAllied } from "../teams.ts";

const LEAST_MASSIVE = ESTIMATE_RANGES.massive[0];
const ESTIMATE_BY_TROOPS = Array.from({ length: LEAST_MASSIVE }, (_, troops) =>
  ESTIMATES.find((estimate) => troops <= ESTIMATE_RANGES[estimate][1]),
);

export const estimateOf = (troops: number): Estimate => ESTIMATE_BY_TROOPS[troops] ?? "massive";

export const DISTANT = 0;
export const ADJACENT = 1;
export const EXACT = 2;

export const isForTeam = ({ rules }: State, seat: Colour, audience: readonly Colour[]): boolean =>
  audience.some((colour) => areAllied(rules, seat, colour));

/** Those whose maps are open to a seat. What is open to them in turn is not passed on. */
export function lookoutsOf({ rules, position: { turn }, diplomacy }: State, seat: Colour): Side[] {
  if (!diplomacy || rules.set !== "campaign") return [];
  const pacts = [...pactsInForce(knownTo(seat, diplomacy.proposals, turn), turn, rules).values()];
  return mapsOpenTo({ pacts, seat, turn }).map(sideOf);
}

/** By region, how well a seat sees it while the match goes on. */
export function nearnessFor(state: State, seat: Colour, lookouts: readonly Side[] = []): number[] {
  const { rules, board, position } = state;
  const side = sideOf(seat);
  const nearness = board.map(() => DISTANT);
  for (let id = 0; id < board.length; id++) {
    const owner = countAt(position.owners, id);
    if (!areSidesAllied(rules, side, owner) && !lookouts.includes(owner)) continue;
    nearness[id] = EXACT;
    for (const neighbour of regionAt(board, id).neighbours)
      if (nearness[neighbour] === DISTANT) nearness[neighbour] = ADJACENT;
  }
  for (const { audience, event } of state.events) {
    if (event.type !== "spied" || typeof audience === "string" || !isForTeam(state, seat, audience)) continue;
    for (const { region } of event.found) nearness[region] = EXACT;
  }
  return nearness;
}
