import { peaceWith } from "../../../../games/territory/diplomacy/diplomacy.ts";
import { addTo, NEUTRAL, type Position, sideOf } from "../../../../games/territory/position.ts";
import type { Colour, RuleSet, Rules } from "../../../../games/territory/rules.ts";
import type { SeatView } from "../../../../games/territory/views/view.ts";
import campaign from "./campaign.json" with { type: "json" };
import classic from "./classic.json" with { type: "json" };
import { type AtPeace, type Description, describe } from "./features.ts";

/**
 * Two small neural networks of one hidden layer, which bench/fit/ makes. Each unit is its bias, a weight for each
 * feature, and what it adds to the forecast: of the realm, or of the front's owner and then of its attacker.
 */
interface Fit {
  realm: Float64Array;
  front: Float64Array;
}

const packed = ({ realm, front }: Record<keyof Fit, number[][]>): Fit => ({
  realm: Float64Array.from(realm.flat()),
  front: Float64Array.from(front.flat()),
});

const FITS: Record<RuleSet, Fit> = { classic: packed(classic), campaign: packed(campaign) };

/** It was fitted among four who are each alone. In a duel or a team it plays worse than the rules of thumb. */
export const isFittedFor = ({ players, teams }: Rules): boolean => players > 2 && !teams;

function activation(weights: Float64Array, unit: number, features: readonly number[]): number {
  let sum = weights[unit] ?? 0;
  for (let place = 0; place < features.length; place++)
    sum += (features[place] ?? 0) * (weights[unit + 1 + place] ?? 0);
  return Math.max(sum, 0);
}

/** By side, the VP that it is expected to end with. */
function forecast({ realm, front }: Fit, { realms, fronts }: Description): number[] {
  const expected = realms.map(({ points, features }) => {
    if (!features) return 0;
    let total = points;
    for (let unit = 0; unit < realm.length; unit += features.length + 2)
      total += activation(realm, unit, features) * (realm[unit + features.length + 1] ?? 0);
    return total;
  });
  for (const { owner, attacker, features } of fronts) {
    let kept = 0;
    let won = 0;
    for (let unit = 0; unit < front.length; unit += features.length + 3) {
      const level = activation(front, unit, features);
      kept += level * (front[unit + features.length + 1] ?? 0);
      won += level * (front[unit + features.length + 2] ?? 0);
    }
    if (owner !== NEUTRAL) addTo(expected, owner, kept);
    if (attacker !== NEUTRAL) addTo(expected, attacker, won);
  }
  return expected;
}

/** Forecasts the positions that may follow a view. Of the peaces that will still stand, a seat knows only its own. */
export function forecasterFor(view: SeatView, trusted: readonly Colour[] = []): (position: Position) => number[] {
  const own = sideOf(view.seat);
  const partners = trusted.filter((colour) => (peaceWith(view, colour)?.last ?? 0) > view.turn).map(sideOf);
  const atPeace: AtPeace = (one, other) =>
    one === own ? partners.includes(other) : other === own && partners.includes(one);
  return (position) => forecast(FITS[view.rules.set], describe(view.board, position, view.rules, atPeace));
}
