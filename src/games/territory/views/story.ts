import type { RegionId } from "../map/board.ts";
import { at, sideOf } from "../position.ts";
import { type Colour, SCORE_A_VP } from "../rules.ts";
import type { State } from "../state.ts";
import { campsOf } from "../teams.ts";
import { wallsThatCount, weightOf } from "../turn/battle.ts";
import type { TurnEvent } from "../turn/events.ts";
import { scoresOf, totalOf } from "../turn/victory.ts";
import { sideChances } from "./odds.ts";

// What a whole match came to. `states` is the opening and then the state after each turn, so an index is a turn.

export type Battle = Extract<TurnEvent, { type: "battle" }>;

export type BattleSide = Battle["sides"][number];
type Backer = NonNullable<BattleSide["backers"]>[number];

/** Whoever supports a teammate in an army that they lead themselves is no help from outside. */
export const backersOf = ({ owner, backers = [] }: BattleSide): Backer[] =>
  backers.filter(({ colour }) => colour !== owner);

/** The side's own part, and then each backer's. */
export function sharesOf(side: BattleSide, key: "troops" | "lost"): [own: number, ...lent: number[]] {
  const lent = backersOf(side).map((backer) => backer[key]);
  return [lent.reduce((left, share) => left - share, side[key]), ...lent];
}

export const fightsAs = (side: BattleSide): number => weightOf(side.troops, side.troops - sharesOf(side, "troops")[0]);

export const battlesIn = ({ events }: State): Battle[] =>
  events.flatMap(({ event }) => (event.type === "battle" ? event : []));

export const troopsAt = ({ position }: State, camp: readonly Colour[]): number =>
  position.troops.reduce(
    (sum, troops, id) => sum + (camp.some((it) => position.owners[id] === sideOf(it)) ? troops : 0),
    0,
  );

/** Of a team, or of one player. Nothing for a player who is out, whatever gold they left. */
export const scoreAt = (state: State, camp: readonly Colour[]): number =>
  totalOf(scoresOf(state.board, state.position), camp).score;

/** Over the best of the other camps, and negative when behind. */
const leadAt = (state: State, camp: readonly Colour[]): number =>
  scoreAt(state, camp) -
  Math.max(...campsOf(state.rules).map((other) => (other[0] === camp[0] ? 0 : scoreAt(state, other))));

export interface Capture {
  region: RegionId;
  from: Colour | null;
  to: Colour | null;
}

export const capturesIn = (state: State): Capture[] =>
  battlesIn(state)
    .map(({ region, winner, sides }) => ({ region, from: at(sides, 0).owner, to: winner }))
    .filter(({ from, to }) => from !== to);

export interface TurningPoint {
  turn: number;
  /** A player, or the first of a team. */
  colour: Colour;
  /** Otherwise it was only the biggest swing. */
  forGood: boolean;
  leadBefore: number;
  leadAfter: number;
}

/**
 * The turn in which a sole winner, or the winning team, went ahead for good. Failing that, the greatest gain that anyone made on the best of
 * the rest in one turn. Undefined if that is less than a region's worth, since then nothing turned.
 */
export function turningPoint(states: readonly State[], winners: readonly Colour[]): TurningPoint | undefined {
  const turns = states.slice(1).flatMap((state, before) =>
    campsOf(state.rules)
      .filter((camp) => scoreAt(state, camp) > 0)
      .map((camp) => ({
        turn: before + 1,
        colour: at(camp, 0),
        leadBefore: leadAt(at(states, before), camp),
        leadAfter: leadAt(state, camp),
      })),
  );
  const won = campsOf(at(states, 0).rules).filter((camp) => winners.includes(at(camp, 0)));
  const winner = won.length === 1 ? won[0]?.[0] : undefined;
  const overtaking = turns.findLast(({ colour, leadBefore }) => colour === winner && leadBefore <= 0);
  if (overtaking && overtaking.leadAfter > 0) return { ...overtaking, forGood: true };
  const gain = ({ leadBefore, leadAfter }: (typeof turns)[number]): number => leadAfter - leadBefore;
  const [greatest] = turns.filter((it) => gain(it) >= SCORE_A_VP).sort((a, b) => gain(b) - gain(a));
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
      chances: sideChances(battle.sides.map(fightsAs), at(state.board, battle.region).terrain, wallsThatCount(battle)),
    })),
  );

/** All that one player did in support of another. */
export interface Service extends Backer {
  ally: Colour;
  battles: number;
}

/** The most battles first, and then the most troops. */
export function servicesIn(fights: readonly Fight[]): Service[] {
  const services = new Map<string, Service>();
  for (const side of fights.flatMap(({ battle }) => battle.sides)) {
    const ally = side.owner;
    if (!ally) continue;
    for (const { colour, troops, lost } of backersOf(side)) {
      const sum = services.get(`${colour} ${ally}`) ?? { colour, ally, battles: 0, troops: 0, lost: 0 };
      sum.battles++;
      sum.troops += troops;
      sum.lost += lost;
      services.set(`${colour} ${ally}`, sum);
    }
  }
  return [...services.values()].sort((a, b) => b.battles - a.battles || b.troops - a.troops);
}

export interface Luck {
  /** A player, or the first of a team. */
  colour: Colour;
  fought: number;
  won: number;
  /** The sum of its chances. */
  expected: number;
}

export function luckOf(fights: readonly Fight[], camp: readonly Colour[]): Luck {
  const luck = { colour: at(camp, 0), fought: 0, won: 0, expected: 0 };
  for (const { battle, chances } of fights) {
    const place = battle.sides.findIndex(({ owner }) => owner && camp.includes(owner));
    if (place < 0) continue;
    luck.fought++;
    luck.won += Number(battle.winner === at(battle.sides, place).owner);
    luck.expected += at(chances, place);
  }
  return luck;
}

export const winnersChance = ({ battle, chances }: Fight): number =>
  at(
    chances,
    battle.sides.findIndex(({ owner }) => owner === battle.winner),
  );
