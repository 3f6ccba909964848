import type { Board, RegionId } from "../map/board.ts";
import { addTo, type Position, regionAt, type Side, sideOf, wallsAt } from "../position.ts";
import {
  CAPACITY_A_FOOD,
  DEPLOY_IRON,
  DEVELOP_GOLD,
  MIN_CAPACITY,
  MOST_WALLS,
  type RuleSet,
  SPY_GOLD,
  WALL_GOLD,
} from "../rules.ts";
import { estateOf, outputOf, ownPosition } from "../turn/economy.ts";
import type { SeatView } from "../views/view.ts";
import { leave, support } from "./check-marches.ts";
import { absent, type CheckedDraft, type CheckedLine, freeIn, owns, type Verdict } from "./checked.ts";
import { notUnder, type Order, type Trade } from "./order.ts";
import { isNothing, isTradeWith } from "./trade.ts";

export { type CheckedDraft, type CheckedLine, freeIn };

/** The food output that the minimum capacity would make free to give. */
const KEPT_FOOD = MIN_CAPACITY / CAPACITY_A_FOOD;

export function checkDraft(view: SeatView, orders: readonly Order[] = view.draft): CheckedDraft {
  const regionCounts = view.standings.map(() => 0);
  for (const { colour, regions } of view.standings) regionCounts[sideOf(colour)] = regions;
  return checkOrders(view.board, ownPosition(view), regionCounts, sideOf(view.seat), orders, view.rules.set);
}

/** Reads only what `side` can see: its own land and purse, and who is still in. */
export function checkOrders(
  board: Board,
  position: Position,
  regionCounts: readonly number[],
  side: Side,
  orders: readonly Order[],
  set: RuleSet = "classic",
): CheckedDraft {
  const lines = orders.map((order): CheckedLine => ({ order, problem: notUnder(set, order), troops: undefined }));
  const garrisons = position.troops.slice();
  for (let id = 0; id < garrisons.length; id++) if (position.owners[id] !== side) garrisons[id] = 0;
  const left: CheckedDraft = {
    lines,
    halfGold: position.halfGold[side] ?? 0,
    iron: position.iron[side] ?? 0,
    food: estateOf(board, position, side).food,
    garrisons,
    veterans: set === "campaign" ? garrisons.slice() : undefined,
  };

  for (const line of lines) {
    if (line.order.type === "develop") note(line, develop(board, position, left, line, line.order.region));
    else if (line.order.type === "fortify" && !line.problem)
      note(line, fortify(board, position, left, line, line.order.region));
  }
  for (const line of lines) {
    if (line.order.type === "trade") note(line, offer(regionCounts, side, left, line, line.order));
  }
  // Only now, so that one trade never funds another.
  for (const { order, problem } of lines) {
    if (order.type !== "trade" || problem !== undefined) continue;
    left.halfGold += 2 * order.get.gold;
    left.iron += order.get.iron;
    left.food += order.get.food;
  }
  for (const line of lines) if (line.order.type === "spy") note(line, spy(board, left, line, line.order.region));
  for (const line of lines) if (line.order.type === "deploy") note(line, deploy(board, left, line.order));
  for (const line of lines) {
    if (line.order.type === "move") note(line, leave(board, left, line.order));
    else if (line.order.type === "support" && !line.problem)
      note(line, support(board, regionCounts, side, left, line.order));
  }
  return left;
}

function note(line: CheckedLine, verdict: Verdict): void {
  if (typeof verdict === "string") line.problem = verdict;
  else if (verdict !== undefined) line.troops = verdict;
}

function runsEarlier({ lines }: CheckedDraft, line: CheckedLine, matches: (order: Order) => boolean): boolean {
  for (const earlier of lines) {
    if (earlier === line) break;
    if (earlier.problem === undefined && matches(earlier.order)) return true;
  }
  return false;
}

function develop(board: Board, position: Position, left: CheckedDraft, line: CheckedLine, id: RegionId): Verdict {
  const region = regionAt(board, id);
  if (!owns(left, id)) return `${region.name} is not yours: develop a region that you hold.`;
  if (position.developed[id] || runsEarlier(left, line, (order) => order.type === "develop" && order.region === id)) {
    return `${region.name} can be developed only once: choose another region.`;
  }
  if (left.halfGold < 2 * DEVELOP_GOLD) {
    return `Developing costs ${DEVELOP_GOLD} gold, paid before any trade, and you have ${left.halfGold / 2} left: save up for it.`;
  }
  left.halfGold -= 2 * DEVELOP_GOLD;
  left.food += outputOf(region, true).food - region.output.food;
  return undefined;
}

function fortify(board: Board, position: Position, left: CheckedDraft, line: CheckedLine, id: RegionId): Verdict {
  const { name } = regionAt(board, id);
  if (!owns(left, id)) return `${name} is not yours: fortify a region that you hold.`;
  if (wallsAt(position, id) >= MOST_WALLS) return `${name} has ${MOST_WALLS} walls, the most: choose another region.`;
  if (runsEarlier(left, line, (order) => order.type === "fortify" && order.region === id)) {
    return `${name} can gain one wall a turn: build the other next turn.`;
  }
  if (left.halfGold < 2 * WALL_GOLD) {
    return `A wall costs ${WALL_GOLD} gold, paid before any trade, and you have ${left.halfGold / 2} left: save up for it.`;
  }
  left.halfGold -= 2 * WALL_GOLD;
  return undefined;
}

function offer(counts: readonly number[], side: Side, left: CheckedDraft, line: CheckedLine, trade: Trade): Verdict {
  const { partner, give, get } = trade;
  if (sideOf(partner) === side) return `You are ${partner}: trade with another player.`;
  if (!counts[sideOf(partner)]) return `${absent(counts, partner)}: trade with someone who is still in.`;
  if (isNothing(give) && isNothing(get)) return "That is nothing for nothing: give or get something.";
  if (runsEarlier(left, line, (order) => isTradeWith(order, partner))) {
    return `You have one trade a turn with ${partner}: put both into one order.`;
  }
  if (2 * give.gold > left.halfGold) {
    return `You offer ${give.gold} gold and have ${left.halfGold / 2} left after developing and other trades: offer less.`;
  }
  if (give.iron > left.iron) return `You offer ${give.iron} iron and have ${left.iron} left to trade: offer less.`;
  const spare = Math.max(0, left.food - KEPT_FOOD);
  if (give.food > spare) {
    return `Only food output above ${KEPT_FOOD} can be traded, which leaves you ${spare}, not ${give.food}: offer less.`;
  }
  left.halfGold -= 2 * give.gold;
  left.iron -= give.iron;
  left.food -= give.food;
  return undefined;
}

function spy(board: Board, left: CheckedDraft, line: CheckedLine, id: RegionId): Verdict {
  if (runsEarlier(left, line, (order) => order.type === "spy" && order.region === id)) {
    return `You already spy on ${regionAt(board, id).name} this turn: choose another region.`;
  }
  if (left.halfGold < 2 * SPY_GOLD) {
    return `A spy costs ${SPY_GOLD} gold and you have ${left.halfGold / 2} left: spend less elsewhere, or save up.`;
  }
  left.halfGold -= 2 * SPY_GOLD;
  return undefined;
}

function deploy(board: Board, left: CheckedDraft, order: Extract<Order, { type: "deploy" }>): Verdict {
  if (!owns(left, order.region))
    return `${regionAt(board, order.region).name} is not yours: deploy in a region that you hold.`;
  const most = Math.floor(left.iron / DEPLOY_IRON);
  if (most === 0)
    return `A troop costs ${DEPLOY_IRON} iron and you have none left: trade for some, or wait for income.`;
  const troops = order.troops === "all" ? most : order.troops;
  if (troops > most)
    return `That costs ${troops * DEPLOY_IRON} iron and you have ${left.iron} left: deploy at most ${most}.`;
  left.iron -= troops * DEPLOY_IRON;
  addTo(left.garrisons, order.region, troops);
  return troops;
}
