import type { Goods } from "../../games/territory/rules.ts";

/** The weights of a scripted player. Worth is counted in VP. */
export interface Style {
  /** The strength that it wants for an attack, as a multiple of the defender's. */
  margin: number;
  /** The same on the last turn, when troops have no further use. */
  lastMargin: number;
  /** The share of a neighbour's possible attack that a garrison stays at home to meet. */
  caution: number;
  /** The troops that it expects a rival to add to a garrison before the battle. */
  reinforcements: number;
  /** The worth of a unit of output for the whole match. */
  output: Goods;
  /** The added worth of a region taken from a rival, and from the leader. */
  spite: number;
  envy: number;
  /** How far it deploys past its capacity for anything but an attack. */
  overreach: number;
  /** What it must get in a trade, as a multiple of what it gives. */
  bargain: number;
  /** How far chance sways its choice of target, so that it cannot be read like a book. */
  whim: number;
}

export const STANDARD_STYLE: Style = {
  margin: 1.15,
  lastMargin: 1,
  caution: 0.6,
  reinforcements: 0.5,
  output: { gold: 0.8, iron: 1.5, food: 0.5 },
  spite: 0.3,
  envy: 1,
  overreach: 1,
  bargain: 1.2,
  whim: 0.3,
};
