import type { RuleSet } from "../../../games/territory/rules.ts";

export const TEMPER_NAMES = ["knight", "fox", "warlord", "merchant"] as const;
export type TemperName = (typeof TEMPER_NAMES)[number];

/** A personality. All but `price`, `goodwill` and the turns are chances. */
export interface Temper {
  /** The VP that breaking a peace must gain. */
  price: number;
  /** Of opening talks in a turn. */
  talk: number;
  /** Of taking a peace that it does not need. */
  mildness: number;
  /** Of making a demand of a weaker neighbour, and of paying a stronger one's. */
  bullying: number;
  meekness: number;
  /** Of offering a trade in a turn that has one worth making. */
  trading: number;
  /** The VP that it will give up to support someone who asks. */
  goodwill: number;
  peaceTurns: number;
  /** Turns between two approaches to the same player. */
  patience: number;
}

export const TEMPERS: Record<TemperName, Omit<Temper, "patience">> = {
  knight: {
    price: Infinity,
    talk: 0.3,
    mildness: 0.7,
    bullying: 0,
    meekness: 0,
    trading: 0.8,
    goodwill: 2.1,
    peaceTurns: 6,
  },
  fox: {
    price: 0.6,
    talk: 0.4,
    mildness: 0.9,
    bullying: 0.2,
    meekness: 0.5,
    trading: 1,
    goodwill: 1.8,
    peaceTurns: 5,
  },
  warlord: {
    price: 1.2,
    talk: 0.3,
    mildness: 0.3,
    bullying: 0.8,
    meekness: 0,
    trading: 0.7,
    goodwill: 1.8,
    peaceTurns: 3,
  },
  merchant: {
    price: 2,
    talk: 0.3,
    mildness: 0.8,
    bullying: 0.1,
    meekness: 0.8,
    trading: 1,
    goodwill: 1.9,
    peaceTurns: 4,
  },
};

/** In a campaign land is kept, so a quiet border and a good name are worth more to everyone. */
export function temperUnder(set: RuleSet, name: TemperName): Temper {
  const temper = TEMPERS[name];
  if (set === "classic") return { ...temper, patience: 5 };
  const { price, talk, mildness } = temper;
  return { ...temper, price: 3 * price, talk: 3 * talk, mildness: mildness + 0.3, peaceTurns: 6, patience: 3 };
}
