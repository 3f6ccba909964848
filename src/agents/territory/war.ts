import type { Order } from "../../games/territory/orders/order.ts";
import { WINNER_LOSS_PERCENT } from "../../games/territory/rules.ts";
import type { Style } from "./style.ts";
import { type Place, threatTo } from "./survey.ts";

export interface Forces {
  iron: number;
  /** How many more troops the land can feed. */
  room: number;
  isLastTurn: boolean;
  /** Recruits cannot march in the turn that they are raised. */
  musters: boolean;
}

interface War extends Forces {
  style: Style;
  own: Place[];
  moves: (Order & { type: "move"; troops: number })[];
}

/** Deploys and moves: attack where the odds are good, shore up what is in danger, and gather the rest for next turn. */
export function wageWar(places: Place[], forces: Forces, style: Style): Order[] {
  const plan: War = { ...forces, style, own: places.filter(({ isOwn }) => isOwn), moves: [] };
  const targets = places.filter(
    ({ isOwn, isSpared, neighbours }) => !isOwn && !isSpared && neighbours.some((base) => base.isOwn),
  );
  const appeal = (target: Place): number => target.worth / (needed(plan, target) + 1);
  targets.sort((a, b) => appeal(b) - appeal(a));

  for (const target of targets) attack(plan, target);
  for (const place of plan.own.toSorted((a, b) => b.worth - a.worth)) defend(plan, place);
  for (const target of targets) if (target.arriving > 0) pressOn(plan, target);
  const next = targets.find(({ arriving }) => arriving === 0) ?? targets[0];
  if (next) muster(plan, next);
  else lend(plan);

  const deploys = plan.own.filter(({ deployed }) => deployed > 0);
  return [
    ...deploys.map(({ id, deployed }): Order => ({ type: "deploy", region: id, troops: deployed })),
    ...plan.moves,
  ];
}

function needed({ style, isLastTurn }: War, target: Place): number {
  const { rival, troops, defence } = target;
  const garrison = troops + (rival ? style.reinforcements : 0);
  if (isLastTurn) return Math.floor(garrison * defence * style.lastMargin) + 1;
  const toTake = garrison * defence * style.margin;
  const toHold =
    (style.foresight * threatTo(target, style)) / defence + (garrison * defence * WINNER_LOSS_PERCENT) / 100;
  return Math.floor(Math.max(toTake, toHold)) + 1;
}

const guardFor = ({ style }: War, place: Place, attacked?: Place): number =>
  Math.max(1, Math.ceil((style.caution * threatTo(place, style, attacked)) / place.defence));

const spareIn = (plan: War, place: Place, attacked?: Place): number =>
  place.isOwn
    ? Math.max(
        0,
        place.troops - Math.max(1, plan.musters ? place.deployed : 0, guardFor(plan, place, attacked) - place.arriving),
      )
    : 0;

function deploy(plan: War, place: Place, troops: number): void {
  if (troops <= 0) return;
  plan.iron -= troops;
  plan.room -= troops;
  place.deployed += troops;
  place.troops += troops;
}

function march({ moves }: War, from: Place, to: Place, troops: number): void {
  if (troops <= 0) return;
  from.troops -= troops;
  to.arriving += troops;
  const same = moves.find((move) => move.from === from.id && move.to === to.id);
  if (same) same.troops += troops;
  else moves.push({ type: "move", from: from.id, to: to.id, troops });
}

function attack(plan: War, target: Place): void {
  const need = needed(plan, target);
  const spare = target.neighbours.reduce((sum, base) => sum + spareIn(plan, base, target), 0);
  const base = strongestBase(target);
  if (!base || spare + (plan.musters ? 0 : plan.iron) < need) return;
  for (const from of target.neighbours) {
    march(plan, from, target, Math.min(need - target.arriving, spareIn(plan, from, target)));
  }
  const recruits = need - target.arriving;
  deploy(plan, base, recruits);
  march(plan, base, target, recruits);
}

/** A garrison that cannot be brought up to strength gets nothing: half a guard is only more to lose. */
function defend(plan: War, place: Place): void {
  const guard = guardFor(plan, place);
  const short = (): number => guard - place.troops - place.arriving;
  if (short() <= 0) return;
  const spare = place.neighbours.reduce((sum, from) => sum + spareIn(plan, from), 0);
  if (spare + plan.iron < short()) return;
  for (const from of place.neighbours) march(plan, from, place, Math.min(short(), spareIn(plan, from)));
  deploy(plan, place, short());
}

/** Troops with nothing else to do join an attack, which then costs less and is easier to hold. */
function pressOn(plan: War, target: Place): void {
  for (const from of target.neighbours) march(plan, from, target, spareIn(plan, from, target));
}

/** Spare troops step toward the next target, and new ones are raised beside it. */
function muster(plan: War, target: Place): void {
  const base = strongestBase(target);
  if (!base) return;
  // Iron keeps, and costs no upkeep; but after the last turn it is worth nothing.
  deploy(plan, base, plan.isLastTurn ? plan.iron : Math.min(plan.iron, plan.room + plan.style.overreach));
  const reached = new Set([target]);
  for (const ahead of reached) {
    for (const from of ahead.neighbours) {
      if (!from.isOwn || reached.has(from)) continue;
      reached.add(from);
      if (ahead !== target) march(plan, from, ahead, spareIn(plan, from));
    }
  }
}

/** With no front of its own, it hands its troops to the teammate next door who is the hardest pressed. */
function lend(plan: War): void {
  const posts = plan.own.flatMap(({ neighbours }) => neighbours.filter(({ isTeammates }) => isTeammates));
  const [post] = posts.sort((a, b) => threatTo(b, plan.style) - threatTo(a, plan.style));
  if (!post) return;
  muster(plan, post);
  pressOn(plan, post);
}

function strongestBase({ neighbours }: Place): Place | undefined {
  let best: Place | undefined;
  for (const base of neighbours) if (base.isOwn && base.troops > (best?.troops ?? 0)) best = base;
  return best;
}
