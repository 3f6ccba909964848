import { DEPLOY_IRON, DEVELOP_GOLD, SPY_GOLD, SUPPORT_WEIGHT, WALL_GOLD } from "../../../games/territory/rules.ts";
import type { Attack } from "../../../games/territory/views/attacks.ts";
import type { Odds } from "../../../games/territory/views/odds.ts";
import type { Preview, Slip } from "../../../games/territory/views/preview.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import type { Section } from "../../text/pages.ts";
import { counted, eitherOf, listed } from "../../text/phrases.ts";
import { isTeammate } from "../camps.ts";
import { garrison, gold, place, side } from "../words.ts";
import { behindWalls, supportLines, wallLines } from "./defences.ts";
import { awaitingAnswer, offerTerms } from "./offers.ts";
import { alliesAt, handOverLines, leaderLine, teamPlanLines } from "./team-plans.ts";

/** Only a certainty reads as 0 or 100. */
const percent = (chance: number): number =>
  Number.isInteger(chance) ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));

export function oddsText([worst, best]: Odds): string {
  return percent(worst) === percent(best) ? `${percent(best)}%` : `${percent(worst)}–${percent(best)}%`;
}

function purseLine({ lines, halfGold, iron }: Preview): string {
  const spent = { gold: 0, iron: 0 };
  for (const { order, expected, troops = 0 } of lines) {
    if (expected === 0) continue;
    if (order.type === "develop") spent.gold += DEVELOP_GOLD;
    if (order.type === "fortify") spent.gold += WALL_GOLD;
    if (order.type === "spy") spent.gold += SPY_GOLD;
    if (order.type === "deploy") spent.iron += troops * DEPLOY_IRON;
    if (order.type === "trade") {
      spent.gold += order.give.gold;
      spent.iron += order.give.iron;
    }
  }
  return `💰 Spent ${spent.gold} gold and ${spent.iron} iron. Left: **${gold(halfGold)}** and **${iron} iron**.`;
}

function armyLine(view: SeatView, { forecast, columns, attacks }: Preview): string {
  const { army, capacity, attrition, upkeepHalfGold, deserters } = forecast;
  const isShared =
    attacks.some(({ allied }) => allied) ||
    columns.some(({ to }) => isTeammate(view, view.regions[to]?.owner)) ||
    view.teamMoves?.some(({ to }) => view.regions[to]?.owner === view.seat);
  const costs = [
    attrition > 0 && `attrition takes ${attrition}`,
    upkeepHalfGold > 0 && `upkeep costs ${gold(upkeepHalfGold)}`,
    deserters > 0 && `${deserters} unpaid will desert`,
  ].filter((cost) => cost !== false);
  const outlook = costs.length > 0 ? `Battles aside, ${listed(costs)}.` : "No attrition or upkeep.";
  return `🪖 Army **${army}**${isShared ? " once troops have changed hands" : ""}, capacity **${capacity}**. ${outlook}`;
}

/** All who fight beside the seat's own troops, as far as its team's sheets show. Empty if there are none. */
export const helpIn = (
  view: SeatView,
  { region, allied, backed }: Pick<Attack, "region" | "allied" | "backed">,
): string => [allied && alliesAt(view, region), backed && `${backed} in support`].filter(Boolean).join(", and ");

export const promiseText = ({ by, troops }: NonNullable<Attack["promised"]>): string =>
  `${listed(by.map(side))} ${by.length > 1 ? "send" : "sends"} the ${troops} promised`;

function attackLines(view: SeatView, { attacks }: Preview): string[] {
  const lines = attacks.flatMap((attack) => {
    const { region, troops, allied, backed, walls, opened, odds, promised } = attack;
    const gates = behindWalls(walls) + (opened ? ", whose gates your spy opens" : "");
    const against = garrison(view.regions[region]?.troops ?? 0) + gates;
    const ground = `**${place(view.board, region)}** (${view.board[region]?.terrain})`;
    const help = allied || backed ? `, with ${helpIn(view, attack)},` : "";
    return [
      `⚔️ ${ground}: your ${troops}${help} against ${against}, **${oddsText(odds)}** to win`,
      ...(promised ? [`🛡️ If ${promiseText(promised)}: **${oddsText(promised.odds)}**. A promise binds nobody.`] : []),
      ...leaderLine(view, attack),
    ];
  });
  const team = attacks.some(({ allied, backed }) => allied || backed) ? " your team keeps to its plans," : "";
  const doubled = attacks.some(({ backed, promised }) => backed || promised)
    ? ` Each troop in support fights as ${SUPPORT_WEIGHT}${view.rules.teams ? ", unless its owner leads the attack" : ""}.`
    : "";
  const [defence, others] =
    view.rules.set === "campaign"
      ? ["garrison and its walls stay as you see them", "joins in"]
      : ["garrison stays as you see it", "attacks"];
  return lines.length > 0 ? [...lines, `-# If the ${defence},${team} and nobody else ${others}.${doubled}`] : [];
}

function warning(view: SeatView, slip: Slip): string {
  switch (slip.type) {
    case "thin-border":
      return `Only 1 troop is left facing a rival in ${listed(slip.regions.map((id) => place(view.board, id)))}.`;
    case "idle-iron":
      return `Your unspent iron would deploy ${counted(slip.troops, "more troop")}.`;
    case "idle-gold":
      return "You have the gold to develop a region.";
    case "unwalled":
      return `You have the gold for a wall in ${eitherOf(slip.regions.map((id) => place(view.board, id)))}, facing a rival.`;
  }
}

export function previewSections(view: SeatView, preview: Preview): Section[] {
  const warnings = [
    ...preview.slips.map((slip) => warning(view, slip)),
    ...awaitingAnswer(view).map((offer) => `${side(offer.from)} awaits your answer: ${offerTerms(view, offer)}.`),
  ];
  return [
    { lines: attackLines(view, preview) },
    { lines: [...supportLines(view, preview), ...wallLines(view, preview)] },
    { lines: [...handOverLines(view, preview), ...teamPlanLines(view)] },
    { lines: [purseLine(preview), armyLine(view, preview)] },
    { lines: warnings.map((text) => `💡 ${text}`) },
  ];
}
