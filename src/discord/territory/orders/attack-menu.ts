import { peaceWith } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { RegionId } from "../../../games/territory/map/board.ts";
import { at } from "../../../games/territory/position.ts";
import { DEPLOY_IRON } from "../../../games/territory/rules.ts";
import { assaultOn, attackIn, targetsOf } from "../../../games/territory/views/assault.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { button, makeControlId } from "../../controls.ts";
import type { Menu } from "../../messages/menu.ts";
import { listed } from "../../text/phrases.ts";
import { holderText } from "../camps.ts";
import { garrison, place, type TerritorySnapshot } from "../words.ts";
import { behindWalls, wallsIn } from "./defences.ts";
import { amounts, MUSTERING } from "./menus.ts";
import { type Choice, chanceText, choiceLabel, choiceLines, choiceOf, isGamble, isGood } from "./odds.ts";
import { regionChoices } from "./region-choices.ts";

/** More targets than this are named only on their buttons. */
const MOST_DESCRIBED = 10;

/** None if no troop can go. Without a number, all that can. */
function sending(view: SeatView, to: RegionId, wanted?: number): (Choice & { recruits: number })[] {
  const { orders, troops, recruits } = assaultOn(view, to, wanted);
  const attack = attackIn(view, orders, to);
  return attack ? [{ ...choiceOf(view, troops, attack), recruits }] : [];
}

function targetLine(view: SeatView, region: RegionId): string {
  const { owner = null, troops = 0 } = at(view.regions, region);
  const { name, terrain } = at(view.board, region);
  const peace = owner && peaceWith(view, owner) ? " · 🕊️ at peace" : "";
  return `**${name}** (${terrain}): ${holderText(view, owner)}, ${garrison(troops)}${behindWalls(wallsIn(view, region))}${peace}`;
}

function targets(snapshot: TerritorySnapshot): Menu {
  const { view } = snapshot;
  const bordering = targetsOf(view);
  const open = bordering.flatMap((to) => sending(view, to)).sort((a, b) => b.prospect.chance - a.prospect.chance);
  if (open.length === 0) {
    const cause = view.rules.set === "campaign" ? MUSTERING : "You have no iron left for recruits.";
    return {
      question: "No troops can attack",
      lines:
        bordering.length > 0
          ? ["None are free on your borders, and 1 must stay in each region.", cause]
          : ["Only your own team's land lies next to yours."],
    };
  }
  return {
    question: "Attack where?",
    lines: [
      ...(open.length > MOST_DESCRIBED ? [] : open.map(({ attack }) => targetLine(view, attack.region))),
      "Each choice has your chance to win, with all that you could send.",
      ...(open.some(({ prospect }) => isGamble(prospect))
        ? ["🎲 marks a garrison that you can't beat: you win there only if enough of it marches out."]
        : []),
    ],
    ...regionChoices(
      snapshot,
      "attack",
      open.map(({ troops, attack: { region }, prospect }) => ({
        region,
        note: `${chanceText(prospect.chance)} with ${troops}${isGamble(prospect) ? " 🎲" : ""}`,
        value: region,
      })),
    ),
  };
}

/** Where the troops would come from. */
function sourceLines(view: SeatView, to: RegionId): string[] {
  const { orders, troops, recruits } = assaultOn(view, to);
  const origins = orders.flatMap((order) =>
    order.type === "move" && order.to === to ? place(view.board, order.from) : [],
  );
  const isCampaign = view.rules.set === "campaign";
  const which = troops > recruits ? `Each one past ${troops - recruits}` : "Each one";
  const raising = isCampaign
    ? `${which} costs ${DEPLOY_IRON} iron, for a recruit to stay behind in its place.`
    : `${which} is a recruit, deployed for ${DEPLOY_IRON} iron.`;
  const from = `They march from ${listed(origins)}${origins.length > 1 ? ", in that order" : ""}.`;
  return [recruits > 0 ? `${from} ${raising}` : from, ...(isCampaign ? [MUSTERING] : [])];
}

/** A target, then a number. The deploys and the moves follow from those. */
export function attackMenu(snapshot: TerritorySnapshot, to?: RegionId): Menu {
  const { match, view } = snapshot;
  const most = to !== undefined && targetsOf(view).includes(to) ? assaultOn(view, to).troops : 0;
  if (to === undefined || most === 0) return targets(snapshot);
  const choices = amounts(most).flatMap((troops) => sending(view, to, troops));
  return {
    question: `How many attack ${place(view.board, to)}?`,
    lines: [...choiceLines(view, choices), ...sourceLines(view, to)],
    buttons: choices.map((choice) =>
      button(
        choiceLabel(choice),
        makeControlId("assault", match, to, choice.troops),
        isGood(choice) ? "good" : "primary",
      ),
    ),
    back: makeControlId("attack", match),
  };
}
