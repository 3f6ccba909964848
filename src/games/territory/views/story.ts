import type { RegionId } from "../map/board.ts";
import { at, sideOf } from "../position.ts";
import { COLOURS, type Colour } from "../rules.ts";
import type { State } from "../state.ts";
import type { TurnEvent } from "../turn/events.ts";
import { scoresOf } from "../turn/victory.ts";
import { sideChances } from "./odds.ts";

// What a whole match came to. `states` is the opening and then the state after each turn, so an index is a turn.

export type Battle = Extract<TurnEvent, { type: "battle" }>;

export const battlesIn = ({ events }: State): Battle[] =>
  events.flatMap(({ event }) => (event.type === "battle" ? event : []));

/** Nothing for a player who is out, whatever gold they left. */
export function scoreAt({ board, position }: State, colour: Colour): number {
  const { regions, score } = at(scoresOf(board, position), sideOf(colour));
  return regions > 0 ? score : 0;
}

export const troopsAt = ({ position }: State, colour: Colour): number =>
  position.troops.reduce((sum, troops, id) => sum + (position.owners[id] === sideOf(colour) ? troops : 0), 0);

/** Over the best of the others, and negative when behind. */
const leadAt = (state: State, colour: Colour): number =>
  scoreAt(state, colour) - Math.max(...COLOURS.map((other) => (other === colour ? 0 : scoreAt(state, other))));

export interface TurningPoint {
  turn: number;
  colour: Colour;
  /** Otherwise it was the greatest gain on the others that one turn brought. */
  forGood: boolean;
  leadBefore: number;
  leadAfter: number;
  taken: { region: RegionId; from: Colour | null }[];
}

/**
 * The turn in which a sole winner went ahead for good, if a capture did it. Otherwise the turn whose captures gained a
 * winner, or in a draw anyone, the most on the others. Undefined if none of them took anything.
 */
export function turningPoint(states: readonly State[], winners: readonly Colour[]): TurningPoint | undefined {
  const turns = states.slice(1).flatMap((state, before) =>
    (winners.length > 0 ? winners : COLOURS).map((colour) => ({
      turn: before + 1,
      colour,
      leadBefore: leadAt(at(states, before), colour),
      leadAfter: leadAt(state, colour),
      taken: battlesIn(state)
        .map(({ region, winner, sides }) => ({ region, winner, from: at(sides, 0).owner }))
        .flatMap(({ region, winner, from }) => (winner === colour && from !== colour ? { region, from } : [])),
    })),
  );
  const overtaking = winners.length === 1 ? turns.findLast(({ leadBefore }) => leadBefore <= 0) : undefined;
  if (overtaking && overtaking.leadAfter > 0 && overtaking.taken.length > 0) return { ...overtaking, forGood: true };
  const gain = ({ leadBefore, leadAfter }: (typeof turns)[number]): number => leadAfter - leadBefore;
  const [greatest] = turns.filter(({ taken }) => taken.length > 0).sort((a, b) => gain(b) - gain(a));
  return greatest && { ...greatest, forGood: false };
}

export interface Fight {
  turn: number;
  battle: Battle;
  /** Of each side, in the battle's order. */
  chances: number[];
}

export const fightsOf = (states: readonly State[]): Fight[] =>
  states.flatMap((state, turn) =>
    battlesIn(state).map((battle) => ({
      turn,
      battle,
      chances: sideChances(
        battle.sides.map(({ troops }) => troops),
        at(state.board, battle.region).terrain,
      ),
    })),
  );

export interface Luck {
  colour: Colour;
  fought: number;
  won: number;
  /** The sum of its chances. */
  expected: number;
}

export function luckOf(fights: readonly Fight[], colour: Colour): Luck {
  const luck = { colour, fought: 0, won: 0, expected: 0 };
  for (const { battle, chances } of fights) {
    const place = battle.sides.findIndex(({ owner }) => owner === colour);
    if (place < 0) continue;
    luck.fought++;
    luck.won += Number(battle.winner === colour);
    luck.expected += at(chances, place);
  }
  return luck;
}

export const winnersChance = ({ battle, chances }: Fight): number =>
  at(
    chances,
    battle.sides.findIndex(({ owner }) => owner === battle.winner),
  );
