import type { Board } from "../map/board.ts";
import type { CheckedLine } from "../orders/check.ts";
import {
  addTo,
  type Chronicle,
  type Column,
  colourOf,
  countAt,
  NEUTRAL,
  ownerOf,
  type Position,
  regionAt,
  type Spy,
  type Support,
} from "../position.ts";
import { SPY_GOLD } from "../rules.ts";
import type { Abroad } from "./army.ts";

export function spy(board: Board, position: Position, accepted: CheckedLine[][], log?: Chronicle): Spy[] {
  const spies: Spy[] = [];
  accepted.forEach((lines, side) => {
    for (const { order } of lines) {
      if (order.type !== "spy") continue;
      if (countAt(position.halfGold, side) < 2 * SPY_GOLD) {
        log?.tell(side, { type: "cut", order, troops: 0 });
        continue;
      }
      addTo(position.halfGold, side, -2 * SPY_GOLD);
      spies.push({ side, region: order.region });
      log?.tell(side, {
        type: "spied",
        region: order.region,
        found: [order.region, ...regionAt(board, order.region).neighbours].map((region) => ({
          region,
          owner: ownerOf(countAt(position.owners, region)),
          troops: countAt(position.troops, region),
        })),
      });
    }
  });
  return spies;
}

/** A campaign's spies stay to the end of the turn, so the purse that they report is the one that next turn's orders spend. */
export function overhear(
  before: Position,
  after: Position,
  { columns, supports, spies }: Abroad,
  log: Chronicle,
): void {
  for (const { side, region } of spies) {
    const owner = countAt(before.owners, region);
    if (owner === NEUTRAL || owner === side) continue;
    const sent = [...columns, ...supports]
      .filter(({ from }) => from === region)
      .map((left: Column | Support) => ({
        to: left.to,
        troops: left.troops,
        ...("ally" in left && { ally: colourOf(left.ally) }),
      }));
    const purse = { halfGold: countAt(after.halfGold, owner), iron: countAt(after.iron, owner) };
    log.tell(side, { type: "overheard", region, owner: colourOf(owner), ...purse, sent });
  }
}
