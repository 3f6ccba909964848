import type { Order } from "../../../games/territory/orders/order.ts";
import { at } from "../../../games/territory/position.ts";
import { type Colour, RESOURCES } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { previewOf } from "../../../games/territory/views/preview.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { aidAgreed } from "../promises.ts";
import { leaderOf, regionsWith } from "../race.ts";
import type { Stance } from "../search/stance.ts";

const WITHIN_REACH = 3;

const USES = { gold: "gold pays for building", iron: "iron makes troops", food: "food feeds a larger army" };

const named = (colour: Colour): string => colour.charAt(0).toUpperCase() + colour.slice(1);

/** The weightiest thing that is true of taking a region. */
function prizeOf(view: SeatView, { target }: Stance, region: number): string {
  const { terrain, output } = at(view.board, region);
  const { owner, developed } = at(view.regions, region);
  const short = view.rules.domination - regionsWith(view, view.seat);
  if (short <= WITHIN_REACH) return `${short === 1 ? "one more region wins" : `${short} more regions win`} the match`;
  if (owner && view.pacts?.some(({ terms }) => terms.type === "attack" && terms.target === owner))
    return `you agreed to attack ${named(owner)}`;
  if (owner && owner === target && areAllied(view.rules, owner, leaderOf(view)))
    return `${named(owner)}${view.rules.teams ? "'s team" : ""} has the most land`;
  if (terrain === "fortress") return "a fortress scores double";
  if (developed) return "a developed region scores an extra point";
  if (view.turn === view.rules.lastTurn) return "every region scores a point";
  const richest = RESOURCES.reduce((best, resource) => (output[resource] > output[best] ? resource : best));
  return `it scores a point, and its ${USES[richest]}`;
}

/** One line to the player on the main thing that the orders do, read off the orders themselves. */
export function whyAdvised(view: SeatView, stance: Stance, orders: readonly Order[]): string {
  const nameOf = (region: number): string => at(view.board, region).name;
  const { attacks, columns, lines } = previewOf(view, orders);
  const running = lines.flatMap(({ order, problem }) => (problem ? [] : order));
  const promised = aidAgreed(view).owed.find(({ ally, region }) =>
    running.some((order) => order.type === "support" && order.ally === ally && order.to === region),
  );
  if (promised) return `Support ${named(promised.ally)} at ${nameOf(promised.region)}: you promised to.`;
  const [main] = attacks.toSorted((a, b) => b.troops - a.troops);
  if (main) return `Attack ${nameOf(main.region)}: ${prizeOf(view, stance, main.region)}.`;
  const support = running.find((order) => order.type === "support");
  if (support) return `Support ${named(support.ally)} at ${nameOf(support.to)}: each troop fights there as two.`;
  const built = running.find((order) => order.type === "develop");
  if (built) return `Develop ${nameOf(built.region)}: that scores a point without a fight.`;
  const walled = running.find((order) => order.type === "fortify");
  if (walled) return `Fortify ${nameOf(walled.region)}: a wall makes it harder to take.`;
  const deployed = lines.flatMap(({ order, troops }) =>
    order.type === "deploy" && troops ? { to: order.region, troops } : [],
  );
  const [largest] = [...deployed, ...columns].sort((a, b) => b.troops - a.troops);
  if (!largest) return "Hold your ground: I found no march or purchase worth making.";
  const facing = at(view.board, largest.to).neighbours.find(
    (id) => !areAllied(view.rules, view.seat, view.regions[id]?.owner),
  );
  const cause =
    facing === undefined ? "troops there are in reserve" : `it borders ${nameOf(facing)}, which is not yours`;
  return `Reinforce ${nameOf(largest.to)}: ${cause}.`;
}
