import type { Random } from "../../../games/random.ts";
import { at, colourOf } from "../../../games/territory/position.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { seatView } from "../../../games/territory/views/fog.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { planTurn } from "../search/plan.ts";
import { habitOf, imagine, type Trial, trialIn } from "../search/world.ts";
import type { Footing } from "./footing.ts";

/** Simulations, for a rival that thinks. */
const RIVAL_BUDGET = 60;

/**
 * One imagined turn, all but the seat's own orders. The search expects rivals to play by rote, and finds orders that
 * prey on that. So that such tricks do not pass for advice, a neighbour here may plan too, with the chance `cunning`.
 */
export function trialFor(view: SeatView, { means, stance }: Footing, cunning: number, random: Random): Trial {
  const world = imagine(view, means, stance, random);
  const trial = trialIn(world, (rival) => habitOf(rival, random), random);
  const { rules, fog, board, seat } = view;
  const { position } = world;
  const state = { rules, fog, board, position, events: [], drafts: trial.orders.map(() => []), offers: [] };
  const beside = means.land.flatMap((id) => at(board, id).neighbours.map((next) => position.owners[next]));
  const bound = [...(stance.trusted ?? []), ...(stance.due ?? []).map(({ ally }) => ally)];
  for (const { side } of world.rivals) {
    const colour = colourOf(side);
    if (!beside.includes(side) || areAllied(rules, seat, colour) || bound.includes(colour)) continue;
    if (random() < cunning)
      trial.orders[side] = planTurn(seatView(state, colour), random, { budget: RIVAL_BUDGET }).orders;
  }
  return trial;
}
