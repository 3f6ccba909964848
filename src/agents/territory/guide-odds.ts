import { at } from "../../games/territory/position.ts";
import { assaultOn, attackIn, targetsOf } from "../../games/territory/views/assault.ts";
import type { Attack } from "../../games/territory/views/attacks.ts";
import { prospectOf, wholePercent } from "../../games/territory/views/chance.ts";
import { previewOf } from "../../games/territory/views/preview.ts";
import { threatsOf } from "../../games/territory/views/threats.ts";
import type { SeatView } from "../../games/territory/views/view.ts";

const rounded = (chance: number): number => wholePercent(chance) / 100;

function describeAttack(view: SeatView, attack: Attack): object {
  const { chance, asSeen, reinforced, promised } = prospectOf(view, attack);
  return {
    region: at(view.board, attack.region).name,
    troops: attack.troops,
    chance: rounded(chance),
    asSeen: asSeen.map(rounded),
    reinforced: reinforced && { troops: reinforced.troops, odds: reinforced.odds.map(rounded) },
    ifPromisesKept: promised === undefined ? undefined : rounded(promised),
  };
}

/** The figures that a person's sheet and menus show. */
export function describeOdds(view: SeatView): object {
  if (view.ending) return {};
  const preview = previewOf(view);
  return {
    attacks: preview.attacks.map((attack) => describeAttack(view, attack)),
    targets: targetsOf(view).flatMap((to) => {
      const { orders, recruits } = assaultOn(view, to);
      const attack = attackIn(view, orders, to);
      return attack ? { ...describeAttack(view, attack), recruits } : [];
    }),
    borders: threatsOf(view, preview).map(({ region, guard, defence, reaches }) => ({
      region: at(view.board, region).name,
      guard,
      defence,
      couldReach: reaches,
    })),
  };
}
