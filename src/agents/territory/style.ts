import type { Goods } from "../../games/territory/rules.ts";
import { ALARMING } from "./race.ts";

/** The weights of a scripted player. Worth is counted in VP. */
export interface Style {
  /** The strength that it wants for an attack, as a multiple of the defender's. */
  margin: number;
  /** The same on the last turn, when troops have no further use. */
  lastMargin: number;
  /** The strength that it keeps at home, as a multiple of the attack that a neighbour could make. */
  caution: number;
  /** The troops that it expects a rival to add to a garrison before the battle. */
  reinforcements: number;
  /** The worth of a unit of output for the whole match. */
  output: Goods;
  /** The added worth of a region taken from a rival, and from the leader. */
  spite: number;
  envy: number;
  /** Once the leader holds this many regions, it leaves the other rivals alone. */
  alarm: number;
  /** The strength that it wants left in a region that it takes, as a multiple of the possible counter-attack. */
  foresight: number;
  /** How far it deploys past its capacity for anything but an attack. */
  overreach: number;
  /** What it must get in a trade, as a multiple of what it gives. */
  bargain: number;
  /** How far chance sways its choice of target, so that it cannot be read like a book. */
  whim: number;
}

export const STANDARD_STYLE: Style = {
  margin: 1.5,
  lastMargin: 1,
  caution: 1.4,
  reinforcements: 0.75,
  output: { gold: 0.8, iron: 1.5, food: 0.5 },
  spite: 0.3,
  envy: 1,
  alarm: ALARMING,
  foresight: 1.3,
  overreach: 2,
  bargain: 1.2,
  whim: 0.3,
};
