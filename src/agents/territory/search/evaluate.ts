import type { Board } from "../../../games/territory/map/board.ts";
import { at, NEUTRAL, type Position, type Side, sideOf, wallsAt } from "../../../games/territory/position.ts";
import { CAPACITY_A_FOOD, type Colour, SCORE_A_VP } from "../../../games/territory/rules.ts";
import { defenceTenths } from "../../../games/territory/turn/battle.ts";
import { capacityFor, estateOf, scoreOf } from "../../../games/territory/turn/economy.ts";
import type { ResolvedTurn } from "../../../games/territory/turn/resolve.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { futureAfter } from "../race.ts";

/** What each thing is worth in VP: with all the match still to play, and with none of it. */
const WEIGHTS = {
  goldOutput: [0.8, 0],
  ironOutput: [4.2, 0.4],
  capacity: [0.17, 0],
  /** Troops that the land feeds, the rest of them, and iron in hand. */
  fed: [0.5, 0.25],
  hungry: [0.27, 0.15],
  iron: [0.42, 0.23],
  /** Gold, besides the VP that it counts for. */
  gold: [0.15, 0.02],
  /** The share of a region's worth that is as good as lost, or won, when a neighbour is sure to overpower it. */
  danger: [0.45, 0.3],
  prospect: [0.28, 0.25],
  /** In a campaign: a wall, besides what it does for next turn, and the share of iron that threatens although it must muster. */
  wall: [0.8, 0],
  muster: [0.3, 0],
  /** How many VP of lead multiply the odds of winning by e. */
  doubt: [6, 2],
} satisfies Record<string, [early: number, late: number]>;

/** A campaign's armies lose less than its mines yield, so it is food that limits them. */
const IN_A_CAMPAIGN: Partial<typeof WEIGHTS> = {
  goldOutput: [1.1, 0],
  ironOutput: [2, 0.2],
  capacity: [0.5, 0.05],
  fed: [0.7, 0.3],
  hungry: [0.35, 0.15],
  iron: [0.5, 0.23],
};
/** What iron is worth there, as a share of its usual worth: beyond what would fill the ranks, and beyond half an army more. */
const RESERVE = 0.9;
const HOARD = 0.6;

/** The share of an owner's iron and nearby troops that is expected to come to a region's aid. */
const RELIEF_SHARE = 0.4;
/** The possible attack, as a multiple of the defence, at which a region is as likely to fall as not. */
const EVEN_ODDS = 1.3;
/** The share of a force that threatens across a border that is at peace. */
const AT_PEACE = 0.3;
/** In VP, on top of the score. */
const OUTRIGHT_WIN = 100;
const WIN_ON_POINTS = 4;

export type Weights = Record<keyof typeof WEIGHTS, number> & {
  /** How many teams, or players if each is alone. A side's camp is its remainder by this. */
  camps: number;
  /** The side that plans, and by side whether it counts on peace with them. */
  own: Side;
  trusted: readonly boolean[];
};

export function weightsFor({ turn, rules, seat, standings }: SeatView, partners: readonly Colour[] = []): Weights {
  const future = futureAfter(turn, rules);
  const blended = Object.entries({ ...WEIGHTS, ...(rules.set === "campaign" && IN_A_CAMPAIGN) }).map(
    ([name, [early, late]]) => [name, late + future * (early - late)],
  );
  return {
    ...Object.fromEntries(blended),
    camps: rules.teams ?? rules.players,
    own: sideOf(seat),
    trusted: standings.map(({ colour }) => partners.includes(colour)),
  };
}

export function usefulIron(iron: number, army: number, capacity: number): number {
  const wanted = Math.min(iron, Math.max(0, capacity - army));
  const reserve = Math.min(iron - wanted, capacity / 2);
  return wanted + RESERVE * reserve + HOARD * (iron - wanted - reserve);
}

/** By side, how well each player stands, in VP. */
export function standingsOf(board: Board, { position, ending }: ResolvedTurn, weights: Weights): number[] {
  const standings: number[] = [];
  for (let side = 0; side < position.iron.length; side++) {
    const estate = estateOf(board, position, side);
    standings.push(0);
    if (estate.regions === 0) continue;
    const halfGold = position.halfGold[side] ?? 0;
    let standing = scoreOf(estate, halfGold) / SCORE_A_VP;
    if (ending) {
      const { colour } = at(ending.scores, side);
      if (ending.winners.includes(colour)) standing += ending.by === "points" ? WIN_ON_POINTS : OUTRIGHT_WIN;
    } else {
      const capacity = capacityFor(estate.food);
      const iron = position.iron[side] ?? 0;
      standing +=
        weights.goldOutput * estate.gold +
        weights.ironOutput * estate.iron +
        weights.capacity * capacity +
        weights.fed * Math.min(estate.army, capacity) +
        weights.hungry * Math.max(0, estate.army - capacity) +
        weights.iron * (position.walls ? usefulIron(iron, estate.army, capacity) : iron) +
        (weights.gold * halfGold) / 2;
    }
    standings[side] = standing;
  }
  if (!ending) weighFronts(board, position, weights, standings);
  return standings;
}

/** A glance at next turn: part of each region's worth passes to the neighbour best placed to take it. */
function weighFronts(board: Board, position: Position, weights: Weights, standings: number[]): void {
  const { owners, troops, iron, developed, walls } = position;
  const { camps, own, trusted } = weights;
  for (let id = 0; id < board.length; id++) {
    const { neighbours, terrain, output } = at(board, id);
    const owner = owners[id] ?? NEUTRAL;
    let attack = 0;
    let attacker = NEUTRAL;
    let relief = owner === NEUTRAL ? 0 : (iron[owner] ?? 0);
    for (const next of neighbours) {
      const side = owners[next] ?? NEUTRAL;
      if (side === NEUTRAL || side === attacker) continue;
      if (side % camps === owner % camps) {
        relief += (troops[next] ?? 1) - 1;
        continue;
      }
      let force = walls ? weights.muster * (iron[side] ?? 0) : (iron[side] ?? 0);
      for (const base of neighbours)
        if ((owners[base] ?? NEUTRAL) % camps === side % camps) force += (troops[base] ?? 1) - 1;
      if (owner === own ? trusted[side] : side === own && owner !== NEUTRAL && trusted[owner]) force *= AT_PEACE;
      if (force > attack) {
        attack = force;
        attacker = side;
      }
    }
    if (walls && owner !== NEUTRAL) standings[owner] = (standings[owner] ?? 0) + weights.wall * (walls[id] ?? 0);
    if (attack === 0) continue;
    const defence = (((troops[id] ?? 0) + RELIEF_SHARE * relief) * defenceTenths(terrain, wallsAt(position, id))) / 10;
    const odds = (attack / (EVEN_ODDS * defence)) ** 2;
    const points = 1 + Number(terrain === "fortress") + Number(developed[id]);
    const income =
      weights.goldOutput * output.gold +
      weights.ironOutput * output.iron +
      weights.capacity * CAPACITY_A_FOOD * output.food;
    const stake = ((points + income) * odds) / (1 + odds);
    standings[attacker] = (standings[attacker] ?? 0) + weights.prospect * stake;
    if (owner !== NEUTRAL) standings[owner] = (standings[owner] ?? 0) - weights.danger * stake;
  }
}

function totalOf(standings: readonly number[], camp: number, camps: number): number {
  let total = 0;
  for (let side = camp; side < standings.length; side += camps) total += standings[side] ?? 0;
  return total;
}

/** The lead of a side and its teammates over the field, in which the strongest rival counts most. */
export function leadOf(standings: readonly number[], side: Side, { doubt, camps }: Weights): number {
  let field = 0;
  for (let camp = 0; camp < camps; camp++)
    if (camp !== side % camps) field += Math.exp(totalOf(standings, camp, camps) / doubt);
  return totalOf(standings, side % camps, camps) - doubt * Math.log(field);
}
