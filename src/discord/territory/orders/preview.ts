import { DEPLOY_IRON, DEVELOP_GOLD, SPY_GOLD, SUPPORT_WEIGHT, WALL_GOLD } from "../../../games/territory/rules.ts";
import { prospectOf } from "../../../games/territory/views/chance.ts";
import type { Preview, Slip } from "../../../games/territory/views/preview.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import type { Section } from "../../text/pages.ts";
import { counted, eitherOf, listed } from "../../text/phrases.ts";
import { isTeammate } from "../camps.ts";
import { gold, place, side, troopsText } from "../words.ts";
import { threatLines } from "./borders.ts";
import { behindWalls, supportLines, wallLines } from "./defences.ts";
import { casesText, chanceText, helpIn, promiseText } from "./odds.ts";
import { awaitingAnswer, offerTerms } from "./offers.ts";
import { handOverLines, leaderLine, teamPlanLines } from "./team-plans.ts";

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

function attackLines(view: SeatView, { attacks }: Preview): string[] {
  const lines = attacks.flatMap((attack) => {
    const { region, troops, allied, backed, walls, opened, promised } = attack;
    const prospect = prospectOf(view, attack);
    const cases = casesText(prospect);
    const gates = behindWalls(walls) + (opened ? ", whose gates your spy opens" : "");
    const against = troopsText(view.regions[region]?.troops ?? 0) + gates;
    const ground = `**${place(view.board, region)}** (${view.board[region]?.terrain})`;
    const help = allied || backed ? `, with ${helpIn(view, attack)},` : "";
    return [
      `⚔️ ${ground}: your ${troops}${help} against ${against}, **${chanceText(prospect.chance)}** to win${cases && ` · ${cases}`}`,
      ...(promised
        ? [`🛡️ If ${promiseText(promised)}: **${chanceText(prospect.promised ?? 0)}**. A promise binds nobody.`]
        : []),
      ...leaderLine(view, attack),
    ];
  });
  const notes = [
    attacks.some(({ allied, backed }) => allied || backed) && "If your team keeps to its plans.",
    attacks.some(({ backed, promised }) => backed || promised) &&
      `Each troop in support fights as ${SUPPORT_WEIGHT}${view.rules.teams ? ", unless its owner leads the attack" : ""}.`,
  ].filter(Boolean);
  return notes.length > 0 ? [...lines, `-# ${notes.join(" ")}`] : lines;
}

function warning(view: SeatView, slip: Slip): string | [] {
  switch (slip.type) {
    // The line on threats says more.
    case "thin-border":
      return [];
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
    ...preview.slips.flatMap((slip) => warning(view, slip)),
    ...awaitingAnswer(view).map((offer) => `${side(offer.from)} awaits your answer: ${offerTerms(view, offer)}.`),
  ];
  return [
    { lines: attackLines(view, preview) },
    { lines: [...supportLines(view, preview), ...wallLines(view, preview)] },
    { lines: [...handOverLines(view, preview), ...teamPlanLines(view)] },
    { lines: [purseLine(preview), armyLine(view, preview)] },
    { lines: [...threatLines(view, preview), ...warnings.map((text) => `💡 ${text}`)] },
  ];
}
