import type { RegionId } from "../map/board.ts";
import { countAt, ownerOf, sideOf } from "../position.ts";
import type { Colour } from "../rules.ts";
import type { KeptSighting, State } from "../state.ts";
import { coloursOf } from "../teams.ts";
import { ADJACENT, DISTANT, EXACT, estimateOf, isForTeam, nearnessFor } from "./nearness.ts";
import type { SeatView, Sighting } from "./view.ts";

/** An older count says nothing of a garrison, and forgetting it keeps the match's record small. */
export const REMEMBERED_TURNS = 8;

/** By region, the garrisons that the winners were left with in the battles that a seat was told of. */
function countedInBattle(before: State, after: State, seat: Colour): KeptSighting[] {
  const counted: KeptSighting[] = [];
  for (const { audience, event } of after.events) {
    if (event.type !== "battle" || typeof audience === "string" || !isForTeam(after, seat, audience)) continue;
    for (const { owner, troops, lost, backers = [] } of event.sides) {
      if (owner !== event.winner) continue;
      const left = backers.reduce((own, backer) => own - backer.troops + backer.lost, troops - lost);
      counted[event.region] = [event.region, before.position.turn, sideOf(owner), left, true];
    }
  }
  return counted;
}

/** Whether it adds to what the seat now sees there, and nothing that the seat sees belies it. */
function isWorthKeeping([region, turn, side, troops]: KeptSighting, near: number, { position, fog }: State): boolean {
  if (position.turn - turn > REMEMBERED_TURNS) return false;
  if ((near === ADJACENT || fog === "standard") && side !== position.owners[region]) return false;
  if (near === DISTANT) return true;
  return typeof troops === "number" && estimateOf(troops) === estimateOf(countAt(position.troops, region));
}

/** Open maps leave no memory: pacts are not in the order log, from which every state must follow. */
function keptBy(before: State, after: State, seat: Colour): KeptSighting[] {
  const [was, is] = [nearnessFor(before, seat), nearnessFor(after, seat)];
  const { turn, owners, troops } = before.position;
  const battles = countedInBattle(before, after, seat);
  const old = before.sightings?.[sideOf(seat)] ?? [];
  const kept: KeptSighting[] = [];
  for (let id = 0, next = 0; id < is.length; id++) {
    const near = countAt(is, id);
    let last = old[next]?.[0] === id ? old[next++] : undefined;
    if (near === EXACT) continue;
    if (countAt(was, id) > near) {
      const garrison = countAt(troops, id);
      last = [id, turn, countAt(owners, id), was[id] === EXACT ? garrison : estimateOf(garrison)];
    }
    last = battles[id] ?? last;
    if (last && isWorthKeeping(last, near, after)) kept.push(last);
  }
  return kept;
}

/** What each seat remembers once a turn has been played. */
export const sightingsAfter = (before: State, after: State): State["sightings"] =>
  after.ending ? undefined : coloursOf(after.rules).map((seat) => keptBy(before, after, seat));

/** What open maps show takes the place of a memory. */
export function addSightings(
  view: SeatView,
  kept: readonly KeptSighting[],
  nearness: readonly number[],
  state: State,
): void {
  for (const sighting of kept) {
    const [region, turn, side, troops, afterBattle] = sighting;
    const near = countAt(nearness, region);
    if (near === EXACT || !isWorthKeeping(sighting, near, state)) continue;
    const seen: Sighting = { region, turn, owner: ownerOf(side), troops };
    if (afterBattle) seen.afterBattle = true;
    view.sightings ??= [];
    view.sightings.push(seen);
  }
}

export const lastSeen = ({ sightings }: SeatView, id: RegionId): Sighting | undefined =>
  sightings?.find(({ region }) => region === id);
