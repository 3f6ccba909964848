import type { RegionId } from "../map/board.ts";
import type { Order } from "../orders/order.ts";
import { withoutRivals } from "../orders/sheet.ts";
import { addTo, at, type Column, NEUTRAL, sideOf } from "../position.ts";
import { DEPLOY_IRON, DEVELOP_GOLD } from "../rules.ts";
import { attritionFor, capacityFor, estateOf, ownPosition } from "../turn/economy.ts";
import { joinForces } from "../turn/join-forces.ts";
import { type Attack, attacksOf, backingOf, isFriendly } from "./attacks.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import type { SeatView } from "./view.ts";

/** What follows the orders if no battle changes the army or the land. Troops that pass between teammates are counted as passed. */
export interface Forecast {
  army: number;
  capacity: number;
  attrition: number;
  upkeepHalfGold: number;
  deserters: number;
}

export type Slip =
  | { type: "thin-border"; regions: RegionId[] }
  | { type: "idle-iron"; troops: number }
  | { type: "idle-gold" }
  | { type: "unwalled"; regions: RegionId[] };

/** A draft's consequences, from its owner's view alone, supposing that only accepted trades go through. */
export interface Preview extends Outcome {
  columns: Column[];
  attacks: Attack[];
  forecast: Forecast;
  slips: Slip[];
}

const isOwn = (view: SeatView, region: RegionId): boolean => view.regions[region]?.owner === view.seat;

/** The team's columns, each under whoever has it once it arrives. None where everyone plays alone. */
function joinedColumns(view: SeatView, own: readonly Column[]): Column[] {
  if (!view.rules.teams) return [];
  const theirs = (view.teamMoves ?? []).map(({ colour, ...march }) => ({ side: sideOf(colour), ...march }));
  const owners = view.regions.map(({ owner }) => (owner ? sideOf(owner) : NEUTRAL));
  return joinForces(view.rules, { ...ownPosition(view), owners }, [...own, ...theirs]);
}

function forecastOf(view: SeatView, checked: Outcome, joined: readonly Column[]): Forecast {
  const position = ownPosition(view);
  const own = sideOf(view.seat);
  for (const { order, problem, troops = 0 } of checked.lines) {
    if (order.type === "develop" && !problem) position.developed[order.region] = true;
    if (order.type === "deploy") addTo(position.troops, order.region, troops);
  }
  const { army: raised, regions, gold } = estateOf(view.board, position, own);
  const army = joined.reduce(
    (sum, { side, from, troops }) => sum + troops * (Number(side === own) - Number(isOwn(view, from))),
    raised,
  );
  const capacity = capacityFor(checked.food);
  // Neither hunger nor desertion takes a region's last troop.
  const attrition = Math.min(attritionFor(army, capacity), army - regions);
  const unfed = view.turn < view.rules.lastTurn ? Math.max(0, army - attrition - capacity) : 0;
  const upkeepHalfGold = Math.min(unfed, checked.halfGold + 2 * gold);
  const deserters = Math.min(unfed - upkeepHalfGold, army - attrition - regions);
  return { army, capacity, attrition, upkeepHalfGold, deserters };
}

function slipsOf(view: SeatView, checked: Outcome, columns: readonly Column[], forecast: Forecast): Slip[] {
  const facesRival = (region: RegionId): boolean =>
    at(view.board, region).neighbours.some((other) => view.regions[other]?.owner && !isFriendly(view, other));
  const relief = [...columns, ...backingOf(view, checked)];
  const thin = checked.garrisons.flatMap((garrison, region) =>
    garrison === 1 && facesRival(region) && !relief.some(({ to }) => to === region) ? region : [],
  );
  const troops = Math.floor(checked.spare.iron / DEPLOY_IRON);
  const mayDevelop = (region: RegionId): boolean =>
    isOwn(view, region) && !view.regions[region]?.developed && mayAdd(view, { type: "develop", region });
  const slips: Slip[] = [];
  if (thin.length > 0) slips.push({ type: "thin-border", regions: thin });
  // Saving iron is no slip while more troops would only starve.
  if (troops > 0 && (forecast.army < forecast.capacity || view.turn === view.rules.lastTurn)) {
    slips.push({ type: "idle-iron", troops });
  }
  if (checked.spare.halfGold >= 2 * DEVELOP_GOLD && view.board.some((_, region) => mayDevelop(region)))
    slips.push({ type: "idle-gold" });
  // Until all is developed, gold may be being saved for that.
  const isBuiltUp = view.regions.every(({ developed }, region) => developed || !isOwn(view, region));
  if (view.rules.set === "campaign" && isBuiltUp) {
    const regions = view.board.flatMap((_, region) =>
      isOwn(view, region) && facesRival(region) && mayAdd(view, { type: "fortify", region }) ? region : [],
    );
    if (regions.length > 0) slips.push({ type: "unwalled", regions });
  }
  return slips;
}

const columnsOf = (view: SeatView, { lines }: Outcome): Column[] =>
  lines.flatMap(({ order, troops }) =>
    order.type === "move" && troops ? { side: sideOf(view.seat), from: order.from, to: order.to, troops } : [],
  );

/** A preview's attacks alone. */
export function attacksIn(view: SeatView, orders: readonly Order[]): Attack[] {
  const checked = outcomeOf(view, orders);
  const columns = columnsOf(view, checked);
  return attacksOf(view, columns, joinedColumns(view, columns), checked);
}

export function previewOf(view: SeatView, orders: readonly Order[] = view.draft): Preview {
  const checked = outcomeOf(view, orders);
  const columns = columnsOf(view, checked);
  const joined = joinedColumns(view, columns);
  const forecast = forecastOf(view, checked, joined);
  const slips = slipsOf(view, checked, [...columns, ...joined], forecast);
  return { ...checked, columns, attacks: attacksOf(view, columns, joined, checked), forecast, slips };
}

/** Whether the order would run, beside all that is on the sheet. */
export const mayAdd = (view: SeatView, order: Order): boolean =>
  outcomeOf(view, [...view.draft, order]).lines.at(-1)?.expected !== 0;

/** The most troops that a deploy, move or support could take, in place of any like it on the sheet. */
export const mostFor = (view: SeatView, order: Extract<Order, { troops: unknown }>): number =>
  outcomeOf(view, [...withoutRivals(view.draft, order), { ...order, troops: "all" }]).lines.at(-1)?.troops ?? 0;
