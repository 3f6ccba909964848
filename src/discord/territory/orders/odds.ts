import { at } from "../../../games/territory/position.ts";
import { SPY_GOLD } from "../../../games/territory/rules.ts";
import { hasGates, wallsThatCount } from "../../../games/territory/turn/battle.ts";
import type { Attack } from "../../../games/territory/views/attacks.ts";
import { type Prospect, prospectOf, wholePercent } from "../../../games/territory/views/chance.ts";
import type { Odds } from "../../../games/territory/views/odds.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { counted, listed } from "../../text/phrases.ts";
import { sightingText } from "../sightings.ts";
import { side, troopsText } from "../words.ts";
import { defenceText } from "./defences.ts";
import { alliesAt } from "./team-plans.ts";

export const chanceText = (chance: number): string => `${wholePercent(chance)}%`;

export function oddsText([worst, best]: Odds): string {
  return wholePercent(worst) === wholePercent(best)
    ? chanceText(best)
    : `${wholePercent(worst)}–${wholePercent(best)}%`;
}

/** Whether all of its chance is that the garrison will have gone. */
export const isGamble = ({ chance, asSeen, promised }: Prospect): boolean =>
  chance > 0 && asSeen[1] === 0 && promised === undefined;

/** What follows the chance, with the reason why it differs. Empty if it would only repeat it. */
export function casesText(prospect: Prospect): string {
  const { chance, asSeen, reinforced, promised, counted: count, contested } = prospect;
  if (isGamble(prospect)) return "0% as seen, so it needs them to march out";
  const seen = count ? `${chanceText(count.odds)} against the ${count.troops} counted` : `${oddsText(asSeen)} as seen`;
  const cases = reinforced
    ? `${seen}, ${oddsText(reinforced.odds)} if ${side(reinforced.by)} adds ${reinforced.troops}`
    : seen;
  if (promised !== undefined) return `that hopes for the promised support. Without it, ${cases}`;
  const best = count?.odds ?? asSeen[1];
  if (contested && wholePercent(chance) < wholePercent(best)) return `${cases}, but a rival may attack it too`;
  return !reinforced && oddsText(asSeen) === chanceText(chance) ? "" : cases;
}

/** All who fight beside the seat's own troops, as far as its team's sheets show. Empty if there are none. */
export const helpIn = (
  view: SeatView,
  { region, allied, backed }: Pick<Attack, "region" | "allied" | "backed">,
): string => [allied && alliesAt(view, region), backed && `${backed} in support`].filter(Boolean).join(", and ");

export const promiseText = ({ by, troops }: NonNullable<Attack["promised"]>): string =>
  `${listed(by.map(side))} ${by.length > 1 ? "send" : "sends"} the ${troops} promised`;

/** One of the numbers that a menu offers to attack with. */
export interface Choice {
  troops: number;
  attack: Attack;
  prospect: Prospect;
}

export const choiceOf = (view: SeatView, troops: number, attack: Attack): Choice => ({
  troops,
  attack,
  prospect: prospectOf(view, attack),
});

export const choiceLabel = ({ troops, prospect: { chance, promised } }: Choice): string =>
  `${troops} · ${chanceText(chance)}${promised === undefined ? "" : ` (${chanceText(promised)})`}`;

/** From this chance up, a button is green. */
const GOOD = 0.8;
export const isGood = ({ prospect }: Choice): boolean => prospect.chance >= GOOD;

/** The cases behind the chance, for the largest attack and for a few others in which they differ. */
function caseLines(choices: readonly Choice[]): string[] {
  const cases = choices.map(({ prospect }) => casesText(prospect));
  const turning = choices.filter(
    ({ prospect }, place) =>
      prospect.chance > 0 && !isGamble(prospect) && cases[place] && cases[place] !== cases[place + 1],
  );
  const shown =
    turning.length > 3
      ? [0, Math.floor(turning.length / 2), turning.length - 1].map((place) => at(turning, place))
      : turning;
  return shown.map(
    ({ troops, prospect }) => `**${troops}**: **${chanceText(prospect.chance)}** · ${casesText(prospect)}`,
  );
}

/** Why a run of buttons shows much the same chance. */
function gambleLines(choices: readonly Choice[]): string[] {
  const largest = choices.findLast(({ prospect }) => isGamble(prospect));
  if (!largest) return [];
  const few = largest.troops > 1 ? `${largest.troops} or fewer` : "1";
  return [
    `🎲 With ${few} you can't beat that garrison, and win only if enough of it marches out. So a few more troops may add nothing.`,
  ];
}

/** What stands above the buttons that choose an attack's size. */
export function choiceLines(view: SeatView, choices: readonly Choice[]): string[] {
  const attack = choices[0]?.attack;
  if (!attack) return [];
  const { region, allied, walls = 0, opened, promised } = attack;
  const { terrain } = at(view.board, region);
  const causes = [...(terrain === "plains" ? [] : [`the ${terrain}`]), ...(walls > 0 ? [counted(walls, "wall")] : [])];
  const defence = causes.length > 0 ? `, ${defenceText(view, region, walls)} for ${listed(causes)}` : "";
  const breached = defenceText(view, region, wallsThatCount({ walls, opened: true }));
  const gates = opened
    ? `Your spy opens its gates, which lowers that to ${breached}.`
    : `A spy there this turn, for ${SPY_GOLD} gold, would open its gates, and lower that to ${breached}.`;
  const [help, seen] = [helpIn(view, attack), sightingText(view, region)];
  const lead = allied ? " Whoever sends the most leads, and keeps the troops and the region." : "";
  return [
    `It has ${troopsText(view.regions[region]?.troops ?? 0)}${defence}.${seen && ` You counted ${seen}.`}`,
    ...(hasGates(view.rules, terrain, walls) ? [gates] : []),
    "Each button has your chance to win, allowing for what others may do this turn.",
    ...(help ? [`👥 That counts on ${help} too.${lead}`] : []),
    ...(promised ? [`🛡️ In brackets is your chance if ${promiseText(promised)}.`] : []),
    ...gambleLines(choices),
    ...caseLines(choices),
  ];
}
