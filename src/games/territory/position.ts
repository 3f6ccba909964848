import { z } from "zod";
import type { Board, Region, RegionId } from "./map/board.ts";
import { ALL_COLOURS, type Colour, countSchema, type Fog } from "./rules.ts";
import type { Addressed, TurnEvent } from "./turn/events.ts";

/** A place in `ALL_COLOURS`, or `NEUTRAL`. Numbers index arrays, which keeps a turn cheap enough to search with. */
export type Side = number;
/** Below every seat, so that it means the same however many there are. Never index an array with it. */
export const NEUTRAL: Side = -1;

export function sideOf(owner: Colour | null): Side {
  if (owner) for (let side = 0; side < ALL_COLOURS.length; side++) if (ALL_COLOURS[side] === owner) return side;
  return NEUTRAL;
}

export const ownerOf = (side: Side): Colour | null => (side === NEUTRAL ? null : colourOf(side));

function missing(index: number): never {
  throw new RangeError(`Nothing at index ${index}`);
}

export const colourOf = (side: Side): Colour => ALL_COLOURS[side] ?? missing(side);
export const regionAt = (board: Board, id: RegionId): Region => board[id] ?? missing(id);
export const countAt = (counts: readonly number[], index: number): number => counts[index] ?? missing(index);

/** For an index that is known to be in range. It sees every kind of array, which makes it slow: a turn uses those above. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  return item === undefined ? missing(index) : item;
}

export function addTo(counts: number[], index: number, amount: number): void {
  counts[index] = (counts[index] ?? 0) + amount;
}

/** Everything that a turn changes, as it stands when orders are given. */
export const positionSchema = z.object({
  turn: countSchema,
  /** By region. */
  owners: z.array(
    z
      .int()
      .min(NEUTRAL)
      .max(ALL_COLOURS.length - 1),
  ),
  troops: z.array(countSchema),
  developed: z.array(z.boolean()),
  /** Only in a campaign. */
  walls: z.array(countSchema).optional(),
  /** By side, for every seat. */
  halfGold: z.array(countSchema),
  iron: z.array(countSchema),
});
export type Position = z.infer<typeof positionSchema>;

export function copyPosition(position: Position): Position {
  const copy: Position = {
    turn: position.turn,
    owners: position.owners.slice(),
    troops: position.troops.slice(),
    developed: position.developed.slice(),
    halfGold: position.halfGold.slice(),
    iron: position.iron.slice(),
  };
  if (position.walls) copy.walls = position.walls.slice();
  return copy;
}

export const wallsAt = ({ walls }: Position, region: RegionId): number => walls?.[region] ?? 0;

/** By side, for the players. A player with none is out. */
export function regionCounts(position: Position): number[] {
  const { owners } = position;
  const counts = position.iron.slice();
  for (let side = 0; side < counts.length; side++) counts[side] = 0;
  for (let id = 0; id < owners.length; id++) {
    const owner = countAt(owners, id);
    if (owner !== NEUTRAL) addTo(counts, owner, 1);
  }
  return counts;
}

/** Troops on their way. */
export interface Column {
  side: Side;
  from: RegionId;
  to: RegionId;
  troops: number;
}

/** Troops that fight for `ally`, and go home again. */
export interface Support extends Column {
  ally: Side;
}

/** A spy who was sent this turn. */
export interface Spy {
  side: Side;
  region: RegionId;
}

/** Collects a turn's events. A search passes none, and so pays for none. */
export interface Chronicle {
  fog: Fog;
  events: Addressed[];
  tell(side: Side, event: TurnEvent): void;
}

export function openChronicle(fog: Fog): Chronicle {
  const events: Addressed[] = [];
  return { fog, events, tell: (side, event) => void events.push({ audience: [colourOf(side)], event }) };
}
