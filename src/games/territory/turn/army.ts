import type { RegionId } from "../map/board.ts";
import type { Column, Side, Spy, Support } from "../position.ts";

/** All who are out of their garrisons this turn. */
export interface Abroad {
  columns: Column[];
  supports: Backing[];
  spies: Spy[];
}

/** A support, and what has become of it. */
export interface Backing extends Support {
  fought: boolean;
  lost: number;
}

/** One side of a battle. `troops` and `lost` include its backers'. */
export interface Army {
  side: Side;
  region: RegionId;
  defending: boolean;
  troops: number;
  backers: Backing[] | undefined;
  roll: number;
  strength: number;
  lost: number;
}

/** Its backers' troops, but for its leader's own: otherwise anyone with a teammate could double their attacks alone. */
export function lentTo({ side, backers }: Army): number {
  let lent = 0;
  if (backers) for (const backer of backers) if (backer.side !== side) lent += backer.troops;
  return lent;
}

/** Those of its own side who are left. */
export function survivorsOf({ troops, lost, backers }: Army): number {
  let left = troops - lost;
  if (backers) for (const backer of backers) left -= backer.troops - backer.lost;
  return left;
}
