import type { Board } from "../map/board.ts";
import { rulesFor } from "../options.ts";
import { type CheckedLine, checkOrders } from "../orders/check.ts";
import type { Order } from "../orders/order.ts";
import { isTradeWith, mirrors } from "../orders/trade.ts";
import {
  addTo,
  type Chronicle,
  type Column,
  colourOf,
  copyPosition,
  countAt,
  ownerOf,
  type Position,
  regionAt,
  regionCounts,
  sideOf,
} from "../position.ts";
import { DEPLOY_IRON, DEVELOP_GOLD, type Rules, SPY_GOLD } from "../rules.ts";
import type { Ending } from "../views/view.ts";
import { arrive } from "./combat.ts";
import { collectAndPay, sufferAttrition } from "./economy.ts";
import { joinForces } from "./join-forces.ts";
import type { Rolls } from "./rolls.ts";
import { endingOf } from "./victory.ts";

export interface ResolvedTurn {
  /** As it stands when the next orders are given, or the final one. */
  position: Position;
  ending: Ending | undefined;
}

/** By side, the orders that fit. */
type Accepted = CheckedLine[][];

/** Plays one turn and leaves `before` as it was. `orders` is by side; any that do not fit are refused. */
export function resolveTurn(
  board: Board,
  before: Position,
  orders: readonly (readonly Order[])[],
  rolls: Rolls,
  log?: Chronicle,
  rules: Rules = rulesFor({ players: before.iron.length }, board.length),
): ResolvedTurn {
  const accepted = accept(board, before, orders, log);
  const position = copyPosition(before);

  develop(position, accepted, log);
  const tradedFood = trade(position, accepted, log);
  spy(board, position, accepted, log);
  deploy(position, accepted, log);
  const columns = joinForces(rules, position, depart(position, accepted, log), log);
  arrive(rules, board, position, columns, rolls, log);
  sufferAttrition(board, position, tradedFood, log);
  if (log) announceFallen(before, position, log);

  const ending = endingOf(rules, board, position);
  if (!ending) {
    position.turn++;
    collectAndPay(board, position, tradedFood, log);
  }
  return { position, ending };
}

function accept(board: Board, position: Position, orders: readonly (readonly Order[])[], log?: Chronicle): Accepted {
  const counts = regionCounts(position);
  return orders.map((draft, side) => {
    if (draft.length === 0 || !counts[side]) return [];
    const { lines } = checkOrders(board, position, counts, side, draft);
    if (lines.every(fits)) return lines;
    for (const { order, problem } of lines) {
      if (problem !== undefined) log?.tell(side, { type: "refused", order, reason: problem });
    }
    return lines.filter(fits);
  });
}

const fits = (line: CheckedLine): boolean => line.problem === undefined;

function develop(position: Position, accepted: Accepted, log?: Chronicle): void {
  accepted.forEach((lines, side) => {
    for (const { order } of lines) {
      if (order.type !== "develop") continue;
      addTo(position.halfGold, side, -2 * DEVELOP_GOLD);
      position.developed[order.region] = true;
      log?.tell(side, { type: "developed", region: order.region });
    }
  });
}

/** Returns the food that each side gained or gave, which lapses after the coming upkeep. */
function trade(position: Position, accepted: Accepted, log?: Chronicle): number[] {
  const food = accepted.map(() => 0);
  accepted.forEach((lines, side) => {
    for (const { order } of lines) {
      if (order.type !== "trade") continue;
      const theirs = accepted[sideOf(order.partner)] ?? [];
      const agreed = theirs.some((line) => isTradeWith(line.order, colourOf(side)) && mirrors(line.order, order));
      log?.tell(side, { type: agreed ? "traded" : "trade-failed", trade: order });
      if (!agreed) continue;
      addTo(position.halfGold, side, 2 * (order.get.gold - order.give.gold));
      addTo(position.iron, side, order.get.iron - order.give.iron);
      addTo(food, side, order.get.food - order.give.food);
    }
  });
  return food;
}

function spy(board: Board, position: Position, accepted: Accepted, log?: Chronicle): void {
  accepted.forEach((lines, side) => {
    for (const { order } of lines) {
      if (order.type !== "spy") continue;
      if (countAt(position.halfGold, side) < 2 * SPY_GOLD) {
        log?.tell(side, { type: "cut", order, troops: 0 });
        continue;
      }
      addTo(position.halfGold, side, -2 * SPY_GOLD);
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
}

function deploy(position: Position, accepted: Accepted, log?: Chronicle): void {
  accepted.forEach((lines, side) => {
    for (const { order, troops: wanted = 0 } of lines) {
      if (order.type !== "deploy") continue;
      const troops = Math.min(wanted, Math.floor((position.iron[side] ?? 0) / DEPLOY_IRON));
      if (troops < wanted) log?.tell(side, { type: "cut", order, troops });
      addTo(position.iron, side, -troops * DEPLOY_IRON);
      addTo(position.troops, order.region, troops);
    }
  });
}

function depart(position: Position, accepted: Accepted, log?: Chronicle): Column[] {
  const columns: Column[] = [];
  accepted.forEach((lines, side) => {
    for (const { order, troops: wanted = 0 } of lines) {
      if (order.type !== "move") continue;
      const troops = Math.min(wanted, (position.troops[order.from] ?? 0) - 1);
      if (troops < wanted) log?.tell(side, { type: "cut", order, troops });
      if (troops === 0) continue;
      addTo(position.troops, order.from, -troops);
      columns.push({ side, from: order.from, to: order.to, troops });
      log?.tell(side, { type: "marched", colour: colourOf(side), from: order.from, to: order.to, troops });
    }
  });
  return columns;
}

function announceFallen(before: Position, after: Position, log: Chronicle): void {
  for (let side = 0; side < before.iron.length; side++) {
    if (before.owners.includes(side) && !after.owners.includes(side)) {
      log.events.push({ audience: "everyone", event: { type: "eliminated", colour: colourOf(side) } });
    }
  }
}
