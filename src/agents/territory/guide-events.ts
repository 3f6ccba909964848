import type { Board, RegionId } from "../../games/territory/map/board.ts";
import { makeOrder } from "../../games/territory/orders/order-text.ts";
import { at } from "../../games/territory/position.ts";
import type { Colour } from "../../games/territory/rules.ts";
import type { TurnEvent } from "../../games/territory/turn/events.ts";

export const ownerName = (owner: Colour | null): string => owner ?? "neutral";

/** An event with names in place of indexes, and orders as text. */
export function describeEvent(event: TurnEvent, board: Board): object {
  const name = (region: RegionId): string => at(board, region).name;
  switch (event.type) {
    case "refused":
      return { ...event, order: makeOrder(event.order, board) };
    case "cut":
      return { type: "cut-by-failed-trade", order: makeOrder(event.order, board), ranWithTroops: event.troops };
    case "developed":
    case "fortified":
    case "joined":
    case "betrayed":
      return { ...event, region: name(event.region) };
    case "traded":
    case "trade-failed":
      return { type: event.type, order: makeOrder(event.trade, board) };
    case "spied": {
      const found = event.found.map((seen) => ({ ...seen, region: name(seen.region), owner: ownerName(seen.owner) }));
      return { type: event.type, region: name(event.region), foundBeforeMoves: found };
    }
    case "overheard": {
      const { type, region, owner, halfGold, iron, sent } = event;
      const sentFromThere = sent.map(({ to, troops, ally }) => ({ to: name(to), troops, inSupportOf: ally }));
      return { type, region: name(region), owner, goldNow: halfGold / 2, ironNow: iron, sentFromThere };
    }
    case "supported":
    case "marched":
      return { ...event, from: name(event.from), to: name(event.to) };
    case "battle": {
      const [defender, ...attackers] = event.sides.map((side) => ({ ...side, owner: ownerName(side.owner) }));
      const { type, region, winner, walls, opened: gatesOpened } = event;
      return { type, region: name(region), winner: ownerName(winner), defender, attackers, walls, gatesOpened };
    }
    case "retreat":
      return event.to === null
        ? { type: "lost-with-no-retreat", from: name(event.from), troops: event.troops }
        : { ...event, from: name(event.from), to: name(event.to) };
    case "attrition":
    case "desertion":
      return { ...event, losses: event.losses.map(({ region, troops }) => ({ region: name(region), troops })) };
    case "upkeep":
      return { type: event.type, gold: event.halfGold / 2 };
    case "contested": {
      const { type, region, from, to, backers } = event;
      return { type, region: name(region), ownerBefore: ownerName(from), ownerAfter: ownerName(to), backers };
    }
    case "denounced":
      return { ...event, region: event.region === undefined ? undefined : name(event.region) };
    default:
      return event;
  }
}
