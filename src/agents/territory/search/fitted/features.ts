import type { Board } from "../../../../games/territory/map/board.ts";
import {
  addTo,
  countAt,
  NEUTRAL,
  type Position,
  regionAt,
  type Side,
  wallsAt,
} from "../../../../games/territory/position.ts";
import { DEVELOP_GOLD, type Rules, SCORE_A_VP } from "../../../../games/territory/rules.ts";
import { defenceTenths } from "../../../../games/territory/turn/battle.ts";
import { capacityFor, type Estate, estateOf, scoreOf } from "../../../../games/territory/turn/economy.ts";
import { futureAfter } from "../../race.ts";

export type AtPeace = (one: Side, other: Side) => boolean;

/** A region, and the rival who is best placed to take it, if any borders on it. */
export interface Front {
  owner: Side;
  attacker: Side;
  features: number[];
}

export interface Realm {
  points: number;
  /** Absent for a side that is out. */
  features?: number[];
}

/** A position as the numbers that the fitted evaluation reads. Any change to them needs a new fit: see bench/fit/. */
export interface Description {
  fronts: Front[];
  realms: Realm[];
}

/** Troops count by their square root, since a few more matter less to a great army. */
const size = (troops: number): number => Math.sqrt(troops) / 2;

interface Threat {
  attacker: Side;
  /** The attacker's troops next door, and with all that its iron could raise. */
  troops: number;
  force: number;
  /** The same for the next most dangerous rival. */
  secondForce: number;
  /** The owner's troops next door. */
  relief: number;
  isAtPeace: boolean;
}

/** The share of a force that counts, in picking the most dangerous, across a border that is at peace. */
const AT_PEACE = 0.3;

function threatTo(id: number, board: Board, position: Position, camps: number, atPeace: AtPeace): Threat {
  const { owners, troops, iron } = position;
  const { neighbours } = regionAt(board, id);
  const owner = countAt(owners, id);
  const threat = { attacker: NEUTRAL, troops: 0, force: 0, secondForce: 0, relief: 0, isAtPeace: false };
  let worst = -1;
  let counted = 0;
  for (const next of neighbours) {
    const side = countAt(owners, next);
    if (side === NEUTRAL) continue;
    if (side % camps === owner % camps) threat.relief += countAt(troops, next) - 1;
    else if (!(counted & (1 << side))) {
      counted |= 1 << side;
      let near = 0;
      for (const base of neighbours)
        if (countAt(owners, base) % camps === side % camps) near += countAt(troops, base) - 1;
      const isAtPeace = owner !== NEUTRAL && atPeace(owner, side);
      const force = near + countAt(iron, side);
      const danger = isAtPeace ? AT_PEACE * force : force;
      threat.secondForce = Math.max(threat.secondForce, Math.min(danger, worst));
      if (danger <= worst) continue;
      worst = danger;
      threat.attacker = side;
      threat.troops = near;
      threat.force = force;
      threat.isAtPeace = isAtPeace;
    }
  }
  return threat;
}

export function describe(board: Board, position: Position, rules: Rules, atPeace: AtPeace): Description {
  const camps = rules.teams ?? rules.players;
  const future = futureAfter(position.turn, rules);
  const haste = 1 / (1 + rules.lastTurn - position.turn);
  const threats = board.map((_, id) => threatTo(id, board, position, camps, atPeace));
  // By side: how many of its regions an enemy borders on, and the greatest force that one of them faces.
  const exposed = position.iron.map(() => 0);
  const massed = position.iron.map(() => 0);
  threats.forEach(({ attacker, isAtPeace, force }, id) => {
    const owner = countAt(position.owners, id);
    if (owner === NEUTRAL || attacker === NEUTRAL || isAtPeace) return;
    addTo(exposed, owner, 1);
    massed[owner] = Math.max(countAt(massed, owner), force);
  });

  const fronts = threats.map(({ attacker, troops, force, secondForce, relief, isAtPeace }, id): Front => {
    const { terrain, output } = regionAt(board, id);
    const owner = countAt(position.owners, id);
    const garrison = countAt(position.troops, id);
    const defence = defenceTenths(terrain, wallsAt(position, id)) / 10;
    const iron = owner === NEUTRAL ? 0 : countAt(position.iron, owner);
    const features = [
      future,
      haste,
      Number(owner === NEUTRAL),
      Number(attacker === NEUTRAL),
      Number(isAtPeace),
      Number(position.developed[id]),
      output.gold,
      output.iron / 2,
      output.food / 2,
      defence - 1,
      size(garrison * defence),
      size((garrison + iron) * defence),
      size((garrison + iron + relief) * defence),
      size(troops),
      size(force),
      size(secondForce),
      owner === NEUTRAL ? 0 : size(countAt(exposed, owner)),
      attacker === NEUTRAL ? 0 : size(countAt(exposed, attacker)),
    ];
    return { owner, attacker, features };
  });

  const estates = position.iron.map((_, side) => estateOf(board, position, side));
  const pointsOf = (estate: Estate, side: Side): number =>
    estate.regions === 0 ? 0 : scoreOf(estate, countAt(position.halfGold, side)) / SCORE_A_VP;
  const realms = estates.map((estate, side): Realm => {
    const points = pointsOf(estate, side);
    if (estate.regions === 0) return { points };
    const capacity = capacityFor(estate.food);
    const gold = countAt(position.halfGold, side) / 2;
    const iron = countAt(position.iron, side);
    const bare = estate.regions - estate.developed;
    const features = [
      future,
      haste,
      estate.regions / 4,
      bare / 2,
      estate.gold / 4,
      estate.iron / 6,
      capacity / 8,
      Math.min(estate.army, capacity) / 8,
      Math.max(0, estate.army - capacity) / 6,
      size(iron),
      size(estate.army + iron),
      size(gold),
      Math.min(gold / DEVELOP_GOLD, bare + 1),
      size(countAt(exposed, side)),
      size(countAt(massed, side)),
    ];
    return { points, features };
  });
  return { fronts, realms };
}
