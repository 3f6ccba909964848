import { streamFor } from "../../../games/random.ts";
import { peaceWith } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import type { Means } from "../means.ts";
import type { Stance } from "../search/plan.ts";
import type { Court } from "./counsel.ts";
import type { Level } from "./levels.ts";
import { trustIn } from "./memory.ts";
import type { Rival } from "./outlook.ts";
import type { Outgoing } from "./post.ts";

/** The leader, or else the worst guarded, among partners of a turn or more with whom it is not dealing this very turn. */
export function temptation({ view, rivals, leader, temper }: Court, letters: readonly Outgoing[]): Rival | undefined {
  if (!Number.isFinite(temper.price)) return undefined;
  const partners = rivals.filter(
    ({ colour, border }) =>
      border &&
      (peaceWith(view, colour)?.first ?? view.turn) < view.turn &&
      !letters.some(({ to, enclosure }) => to === colour && enclosure),
  );
  return partners.find((partner) => partner === leader) ?? partners.sort((a, b) => a.pressure - b.pressure)[0];
}

/** Plans the turn with and without the peace, on half the budget each and the same dice, and keeps what pays. */
export function weighBetrayal(
  { view, memory, temper, random, leader }: Court,
  victim: Rival,
  level: Level,
  { budget, stance, means }: { budget: number; stance: Stance; means: Means },
): { orders: Order[]; betraying?: Colour } {
  const dice = String(random());
  const plan = (spare: readonly Colour[]) =>
    level.plan(view, streamFor(dice, "plan"), { budget: budget / 2, stance: { ...stance, spare }, means });
  const loyal = plan(stance.spare);
  const faithless = plan(stance.spare.filter((colour) => colour !== victim.colour));
  const strikes = faithless.orders.some(
    (order) => order.type === "move" && view.regions[order.to]?.owner === victim.colour,
  );
  const fondness = 1 + Math.max(0, trustIn(memory, victim.colour)) / 8;
  const price = temper.price * fondness * (victim === leader ? 0.5 : 1);
  return strikes && faithless.value - loyal.value > price
    ? { orders: faithless.orders, betraying: victim.colour }
    : { orders: loyal.orders };
}
