import type { Board, RegionId } from "../map/board.ts";
import { addTo, type Chronicle, type Column, countAt, type Position, regionAt } from "../position.ts";
import type { Rules } from "../rules.ts";
import { areSidesAllied } from "../teams.ts";
import { type Army, survivorsOf } from "./army.ts";
import { tellJoined } from "./join-forces.ts";

export function retreat(
  rules: Rules,
  board: Board,
  position: Position,
  columns: Column[],
  beaten: Army[],
  log?: Chronicle,
): void {
  // Every refuge is chosen before anyone moves, so that one retreat cannot steer another.
  const refuges = beaten.map((army) => refugeFor(rules, board, position, columns, army));
  beaten.forEach((army, index) => {
    const to = refuges[index] ?? null;
    const troops = survivorsOf(army);
    if (to !== null) addTo(position.troops, to, troops);
    log?.tell(army.side, { type: "retreat", from: army.region, to, troops });
    const host = to === null ? army.side : countAt(position.owners, to);
    if (log && to !== null && host !== army.side) tellJoined(log, army.side, host, to, troops);
  });
}

function refugeFor(rules: Rules, board: Board, position: Position, columns: Column[], army: Army): RegionId | null {
  let refuge = null;
  let most = 0;
  for (const id of regionAt(board, army.region).neighbours) {
    const garrison = position.troops[id] ?? 0;
    if (garrison <= most || !areSidesAllied(rules, army.side, countAt(position.owners, id))) continue;
    if (
      army.defending ||
      columns.some(({ side, from, to }) => side === army.side && from === id && to === army.region)
    ) {
      refuge = id;
      most = garrison;
    }
  }
  return refuge;
}
