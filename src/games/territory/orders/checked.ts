import type { RegionId } from "../map/board.ts";
import { sideOf } from "../position.ts";
import type { Colour } from "../rules.ts";
import type { Order } from "./order.ts";

export interface CheckedLine {
  order: Order;
  /** Why it will not run. */
  problem?: string;
  /** For a deploy, move or support that will run, with "all" worked out. */
  troops?: number;
}

/** What is left once all that fits has run, supposing that the player's own trades go through. */
export interface CheckedDraft {
  /** In the order typed. */
  lines: CheckedLine[];
  halfGold: number;
  iron: number;
  /** Output after developing and trades. */
  food: number;
  /** Own troops by region after deploys and departures. Arrivals are not counted. */
  garrisons: number[];
  /** In a campaign, those of them that were there before this turn's recruits. No others can leave. */
  veterans: number[] | undefined;
}

/** How many more can leave one of the player's regions. */
export const freeIn = ({ garrisons, veterans }: Pick<CheckedDraft, "garrisons" | "veterans">, id: RegionId): number =>
  Math.max(0, Math.min((garrisons[id] ?? 0) - 1, veterans?.[id] ?? Number.POSITIVE_INFINITY));

/** A problem, or the troops that an order takes, or nothing for any other order that fits. */
export type Verdict = string | number | undefined;

// A player's own region always keeps a troop.
export const owns = (left: CheckedDraft, id: RegionId): boolean => (left.garrisons[id] ?? 0) > 0;

export const absent = (counts: readonly number[], colour: Colour): string =>
  sideOf(colour) < counts.length ? `There is no ${colour} player left` : `This match has no ${colour} player`;
