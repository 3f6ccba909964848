import type { Board } from "../map/board.ts";
import { rulesFor } from "../options.ts";
import { type CheckedLine, checkOrders } from "../orders/check.ts";
import type { Order } from "../orders/order.ts";
import { isTradeWith, mirrors } from "../orders/trade.ts";
import {
  addTo,
  type Chronicle,
  colourOf,
  copyPosition,
  type Position,
  regionCounts,
  type Spy,
  sideOf,
  wallsAt,
} from "../position.ts";
import { DEPLOY_IRON, DEVELOP_GOLD, type Rules, WALL_GOLD } from "../rules.ts";
import type { Ending } from "../views/view.ts";
import type { Abroad } from "./army.ts";
import { arrive } from "./combat.ts";
import { collectAndPay, sufferAttrition } from "./economy.ts";
import { joinForces } from "./join-forces.ts";
import type { Rolls } from "./rolls.ts";
import { overhear, spy } from "./spies.ts";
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
  const accepted = accept(rules, board, before, orders, log);
  const position = copyPosition(before);

  build(position, accepted, log);
  const tradedFood = trade(position, accepted, log);
  const spies = spy(board, position, accepted, log);
  deploy(position, accepted, log);
  const abroad = depart(position, accepted, spies, log);
  abroad.columns = joinForces(rules, position, abroad.columns, log);
  arrive(rules, board, position, abroad, rolls, log);
  sufferAttrition(board, position, tradedFood, log);
  if (log) announceFallen(before, position, log);

  const ending = endingOf(rules, board, position);
  if (!ending) {
    position.turn++;
    collectAndPay(board, position, tradedFood, log);
    if (log && rules.set === "campaign") overhear(before, position, abroad, log);
  }
  return { position, ending };
}

function accept(
  rules: Rules,
  board: Board,
  position: Position,
  orders: readonly (readonly Order[])[],
  log?: Chronicle,
): Accepted {
  const counts = regionCounts(position);
  return orders.map((draft, side) => {
    if (draft.length === 0 || !counts[side]) return [];
    const { lines } = checkOrders(board, position, counts, side, draft, rules.set);
    if (lines.every(fits)) return lines;
    for (const { order, problem } of lines) {
      if (problem !== undefined) log?.tell(side, { type: "refused", order, reason: problem });
    }
    return lines.filter(fits);
  });
}

const fits = (line: CheckedLine): boolean => line.problem === undefined;

function build(position: Position, accepted: Accepted, log?: Chronicle): void {
  accepted.forEach((lines, side) => {
    for (const { order } of lines) {
      if (order.type === "develop") {
        addTo(position.halfGold, side, -2 * DEVELOP_GOLD);
        position.developed[order.region] = true;
        log?.tell(side, { type: "developed", region: order.region });
      } else if (order.type === "fortify" && position.walls) {
        addTo(position.halfGold, side, -2 * WALL_GOLD);
        addTo(position.walls, order.region, 1);
        log?.tell(side, { type: "fortified", region: order.region, walls: wallsAt(position, order.region) });
      }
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

function depart(position: Position, accepted: Accepted, spies: Spy[], log?: Chronicle): Abroad {
  const abroad: Abroad = { columns: [], supports: [], spies };
  accepted.forEach((lines, side) => {
    for (const { order, troops: wanted = 0 } of lines) {
      if (order.type !== "move" && order.type !== "support") continue;
      const { from, to } = order;
      const troops = Math.min(wanted, (position.troops[from] ?? 0) - 1);
      if (troops < wanted) log?.tell(side, { type: "cut", order, troops });
      if (troops === 0) continue;
      addTo(position.troops, from, -troops);
      if (order.type === "support") {
        abroad.supports.push({ side, ally: sideOf(order.ally), from, to, troops, fought: false, lost: 0 });
        continue;
      }
      abroad.columns.push({ side, from, to, troops });
      log?.tell(side, { type: "marched", colour: colourOf(side), from, to, troops });
    }
  });
  return abroad;
}

function announceFallen(before: Position, after: Position, log: Chronicle): void {
  for (let side = 0; side < before.iron.length; side++) {
    if (before.owners.includes(side) && !after.owners.includes(side)) {
      log.events.push({ audience: "everyone", event: { type: "eliminated", colour: colourOf(side) } });
    }
  }
}
