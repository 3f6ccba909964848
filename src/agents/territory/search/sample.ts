import { between, type Random, shuffled } from "../../../games/random.ts";
import { addTo, at, NEUTRAL, type Position, type Side, sideOf } from "../../../games/territory/position.ts";
import { DEVELOP_GOLD, ESTIMATE_RANGES } from "../../../games/territory/rules.ts";
import { coloursOf } from "../../../games/territory/teams.ts";
import { estateOf } from "../../../games/territory/turn/economy.ts";
import type { SeatView, Sight } from "../../../games/territory/views/view.ts";

/** By this turn a player has usually developed all that it holds. */
const DEVELOPED_BY_TURN = 14;
const HOARDING_CHANCE = 0.25;

/** One guess at the whole position, which agrees with all that the view shows of it. */
export function samplePosition(view: SeatView, random: Random): Position {
  const colours = coloursOf(view.rules);
  const owners = sampleOwners(view, random);
  const position: Position = {
    turn: view.turn,
    owners,
    troops: view.regions.map(({ troops }, id) => sampleTroops(troops, owners[id] === NEUTRAL, random)),
    developed: view.regions.map(
      ({ developed }, id) => developed ?? (owners[id] !== NEUTRAL && random() < (view.turn - 1) / DEVELOPED_BY_TURN),
    ),
    ...(view.rules.set === "campaign" && { walls: view.regions.map(({ walls = 0 }) => walls) }),
    halfGold: colours.map(() => view.halfGold),
    iron: colours.map(() => view.iron),
  };
  // Everyone starts with the same purse. Later, a rival has its income and whatever it could not use.
  if (view.turn === 1) return position;
  for (const [side, colour] of colours.entries()) {
    if (colour === view.seat) continue;
    const { gold, iron } = estateOf(view.board, position, side);
    position.halfGold[side] = 2 * gold + between(random, 0, 2 * DEVELOP_GOLD - 1);
    position.iron[side] = iron + (random() < HOARDING_CHANCE ? between(random, 0, iron) : 0);
  }
  for (const event of view.events) {
    if (event.type !== "overheard") continue;
    position.halfGold[sideOf(event.owner)] = event.halfGold;
    position.iron[sideOf(event.owner)] = event.iron;
  }
  return position;
}

function sampleTroops(seen: Sight["troops"], isNeutral: boolean, random: Random): number {
  if (typeof seen === "number") return seen;
  if (seen === undefined) return between(random, 1, isNeutral ? 3 : 5);
  const [low, high] = ESTIMATE_RANGES[seen];
  return between(random, low, Math.min(high, 2 * low));
}

/** Deep fog shows only how many regions each player has. Realms tend to be in one piece, so they grow from what is seen. */
function sampleOwners(view: SeatView, random: Random): Side[] {
  const owners = view.regions.map(({ owner }) => (owner === undefined ? undefined : sideOf(owner)));
  const unplaced = view.standings.map(() => 0);
  for (const { colour, regions } of view.standings) {
    addTo(unplaced, sideOf(colour), regions - owners.filter((side) => side === sideOf(colour)).length);
  }
  const hidden = shuffled(
    random,
    [...owners.keys()].filter((id) => owners[id] === undefined),
  );
  const claims = unplaced.flatMap((count, side) => Array.from({ length: count }, () => side));
  for (const side of shuffled(random, claims)) {
    const beside = hidden.findIndex((id) => at(view.board, id).neighbours.some((next) => owners[next] === side));
    for (const id of hidden.splice(Math.max(0, beside), 1)) owners[id] = side;
  }
  return owners.map((side) => side ?? NEUTRAL);
}
