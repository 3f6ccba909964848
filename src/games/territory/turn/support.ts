import { addTo, type Chronicle, colourOf, countAt, type Position } from "../position.ts";
import type { Rules } from "../rules.ts";
import { areSidesAllied } from "../teams.ts";
import { type Army, type Backing, survivorsOf } from "./army.ts";

/** Adds each support to its ally's army in one battle. Nobody fights their own side, so such a support stays out. */
export function lendSupport(rules: Rules, armies: Army[], supports: readonly Backing[]): void {
  for (const support of supports) {
    const { side, ally, to } = support;
    const army = armies.find((one) => one.region === to && areSidesAllied(rules, ally, one.side));
    if (!army) continue;
    const isOwn = (other: { side: number }): boolean => areSidesAllied(rules, side, other.side);
    if (armies.some((other) => other !== army && (isOwn(other) || other.backers?.some(isOwn)))) continue;
    army.backers = [...(army.backers ?? []), support];
    army.troops += support.troops;
    support.fought = true;
  }
}

/** Backers lose their share, rounded down. They also bear what the side itself cannot, since a winner keeps 1 to hold the land. */
export function shareLosses(army: Army, hasWon: boolean): void {
  const { backers = [], troops, lost } = army;
  for (const backer of backers) backer.lost = Math.floor((lost * backer.troops) / troops);
  for (const backer of backers) {
    backer.lost = Math.min(backer.troops, backer.lost + Math.max(0, Number(hasWon) - survivorsOf(army)));
  }
}

/** The survivors go home. Those whose home has fallen are returned, as its beaten defenders. */
export function comeHome(position: Position, supports: readonly Backing[], log?: Chronicle): Army[] {
  const homeless: Army[] = [];
  for (const { side, ally, from, to, troops, fought, lost } of supports) {
    log?.tell(side, {
      type: "supported",
      colour: colourOf(side),
      ally: colourOf(ally),
      from,
      to,
      troops,
      fought,
      lost,
    });
    if (countAt(position.owners, from) === side) addTo(position.troops, from, troops - lost);
    else if (troops > lost)
      homeless.push({ side, region: from, defending: true, troops, backers: undefined, roll: 0, strength: 0, lost });
  }
  return homeless;
}
