import { between, type Random } from "../../../games/random.ts";
import type { RegionId } from "../../../games/territory/map/board.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { at, NEUTRAL, type Position, type Side, sideOf } from "../../../games/territory/position.ts";
import { type Colour, HIGHEST_ROLL, LOWEST_ROLL } from "../../../games/territory/rules.ts";
import type { Rolls } from "../../../games/territory/turn/rolls.ts";
import { seatView } from "../../../games/territory/views/fog.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { type Means, meansOf } from "../means.ts";
import { ordersToSend } from "../promises.ts";
import { scriptedOrders } from "../scripted.ts";
import { STANDARD_STYLE } from "../style.ts";
import { mutated, randomStyle } from "./candidates.ts";
import { samplePosition } from "./sample.ts";
import { type March, ordersOf, schemeOf, scopeOf } from "./scheme.ts";
import type { Stance } from "./stance.ts";

/** How likely a trusted rival is to leave us alone. */
const GOOD_FAITH = 0.85;
const RIVAL_CHOICES = 4;
const STANDARD_CHANCE = 0.6;

/** Any other player, a teammate too. */
export interface Rival {
  side: Side;
  /** The first is what the standard style would do. */
  choices: Order[][];
}

/** One way that things may stand behind the fog, and what each rival might do there. */
export interface World {
  position: Position;
  rivals: Rival[];
}

/** All that a turn depends on but our own orders. Candidates meet the same trials, so that luck cancels out. */
export interface Trial {
  position: Position;
  /** By side. */
  orders: (readonly Order[])[];
  rolls: Rolls;
}

/** Whoever has asked for support in an attack is taken to send all that it can. */
const assault = ({ board, regions, seat }: SeatView, to: RegionId): Order[] =>
  regions[to]?.owner === seat
    ? []
    : at(board, to).neighbours.flatMap((from): Order[] =>
        regions[from]?.owner === seat ? [{ type: "move", from, to, troops: Number(regions[from].troops) }] : [],
      );

export function imagine(view: SeatView, means: Means, stance: Stance, random: Random): World {
  const { trusted = [], due = [], duties = [] } = stance;
  const position = samplePosition(view, random);
  const own = sideOf(view.seat);
  position.halfGold[own] = 2 * means.purse.gold + (view.halfGold % 2);
  position.iron[own] = means.purse.iron;
  const moves: (March & { colour: Colour })[] = [...(view.teamMoves ?? []), ...(view.teamSupports ?? [])];
  // A teammate's deployments are secret, but it has the troops that it means to send.
  for (const { from } of moves) {
    const leaving = moves.reduce((sum, move) => sum + (move.from === from ? move.troops : 0), 0);
    position.troops[from] = Math.max(at(position.troops, from), leaving + 1);
  }
  // So has whoever promised support.
  for (const { ally, region, troops } of due) {
    const [base] = at(view.board, region)
      .neighbours.filter((id) => position.owners[id] === sideOf(ally))
      .sort((a, b) => at(position.troops, b) - at(position.troops, a));
    if (base !== undefined) position.troops[base] = Math.max(at(position.troops, base), troops + 1);
  }
  const state = {
    rules: view.rules,
    fog: view.fog,
    board: view.board,
    position,
    events: [],
    drafts: view.standings.map(() => []),
    offers: [],
  };
  const rivals = view.standings
    .filter(({ colour, regions }) => colour !== view.seat && regions > 0)
    .map(({ colour }): Rival => {
      const planned = moves.flatMap(({ colour: by, ally, ...move }): Order[] => {
        if (by !== colour) return [];
        return [ally ? { type: "support", ally, ...move } : { type: "move", ...move }];
      });
      if (planned.length > 0) return { side: sideOf(colour), choices: [planned] };
      const theirs = seatView(state, colour);
      const theirMeans = meansOf(theirs);
      const isFaithful = trusted.includes(colour) && random() < GOOD_FAITH;
      const promised = [
        ...due.flatMap((aid) =>
          aid.ally === colour && random() < GOOD_FAITH ? ordersToSend(theirs, { ...aid, ally: view.seat }) : [],
        ),
        ...duties.flatMap((duty) => (duty.type === "support" && duty.ally === colour ? assault(theirs, duty.to) : [])),
      ];
      const scope = scopeOf(theirs, theirMeans, { spare: isFaithful ? [view.seat] : [], duties: promised });
      // What a distant rival does hardly bears on our choice, so one guess will do.
      const isNear = theirMeans.land.some((id) => view.regions[id]?.troops !== undefined);
      const choices = Array.from({ length: isNear ? RIVAL_CHOICES : 1 }, (_, place) => {
        const orders = scriptedOrders(theirs, place === 0 ? STANDARD_STYLE : randomStyle(random), random, theirMeans);
        if (place === RIVAL_CHOICES - 1) return mutated(orders, scope, random);
        return isFaithful || promised.length > 0 ? ordersOf(schemeOf(orders), scope) : orders;
      });
      return { side: sideOf(colour), choices };
    });
  return { position, rivals };
}

/** What a rival does when it is not thinking of us in particular. */
export const habitOf = ({ choices }: Rival, random: Random): number =>
  random() < STANDARD_CHANCE ? 0 : between(random, 0, choices.length - 1);

export function trialIn({ position, rivals }: World, choose: (rival: Rival) => number, random: Random): Trial {
  const orders: Trial["orders"] = position.iron.map(() => []);
  for (const rival of rivals) orders[rival.side] = at(rival.choices, choose(rival));
  const regions = position.owners.length;
  const drawn: number[] = new Array(regions * (orders.length + 1)).fill(0);
  const rolls: Rolls = (region, side) =>
    (drawn[(side - NEUTRAL) * regions + region] ||= between(random, LOWEST_ROLL, HIGHEST_ROLL));
  return { position, orders, rolls };
}
