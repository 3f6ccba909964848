import { at } from "../position.ts";
import type { TurnEvent } from "./events.ts";

/** What anyone can see of a battle: who held the region, who holds it, and who stood by either. */
export function flagsOf({ region, sides, winner }: Extract<TurnEvent, { type: "battle" }>): TurnEvent {
  const backers = sides.flatMap(({ owner: ally, backers = [] }, place) =>
    ally && (place === 0 || ally === winner) ? backers.map(({ colour }) => ({ colour, ally })) : [],
  );
  return { type: "contested", region, from: at(sides, 0).owner, to: winner, ...(backers.length > 0 && { backers }) };
}
