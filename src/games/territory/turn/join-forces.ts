import type { RegionId } from "../map/board.ts";
import { type Chronicle, type Column, colourOf, countAt, type Position, type Side } from "../position.ts";
import type { Rules } from "../rules.ts";
import { areSidesAllied } from "../teams.ts";

/** The side with this place in the turn's initiative, from 0. */
export const sideAtRank = ({ players }: Rules, turn: number, rank: number): Side => (turn - 1 + rank) % players;

export function troopsSent(columns: readonly Column[], side: Side, region: RegionId): number {
  let troops = 0;
  for (const column of columns) if (column.to === region && column.side === side) troops += column.troops;
  return troops;
}

/** The teammate who holds the region, or else the one who sends the most there, with ties going by initiative. */
function hostOf(rules: Rules, { owners, turn }: Position, columns: readonly Column[], { side, to }: Column): Side {
  const owner = countAt(owners, to);
  if (areSidesAllied(rules, side, owner)) return owner;
  let host = side;
  let most = 0;
  for (let rank = 0; rank < rules.players; rank++) {
    const mate = sideAtRank(rules, turn, rank);
    const troops = areSidesAllied(rules, side, mate) ? troopsSent(columns, mate, to) : 0;
    if (troops > most) [host, most] = [mate, troops];
  }
  return host;
}

export function tellJoined(log: Chronicle, side: Side, to: Side, region: RegionId, troops: number): void {
  const [colour, host] = [colourOf(side), colourOf(to)];
  log.events.push({ audience: [colour, host], event: { type: "joined", colour, host, region, troops } });
}

/** Teammates who meet become one army, under one of them, so they never fight. */
export function joinForces(rules: Rules, position: Position, columns: Column[], log?: Chronicle): Column[] {
  if (!rules.teams) return columns;
  return columns.map((column) => {
    const { side, from, to, troops } = column;
    const host = hostOf(rules, position, columns, column);
    if (log && host !== side && columns.find((other) => other.side === side && other.to === to) === column)
      tellJoined(log, side, host, to, troopsSent(columns, side, to));
    return { side: host, from, to, troops };
  });
}
