import type { RegionId } from "../../../games/territory/map/board.ts";
import { freeIn } from "../../../games/territory/orders/check.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { makeOrder } from "../../../games/territory/orders/order-text.ts";
import { withoutRivals } from "../../../games/territory/orders/sheet.ts";
import { at } from "../../../games/territory/position.ts";
import { DEPLOY_IRON } from "../../../games/territory/rules.ts";
import { attackIn } from "../../../games/territory/views/assault.ts";
import { outcomeOf } from "../../../games/territory/views/outcome.ts";
import { mostFor } from "../../../games/territory/views/preview.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { type Button, button, makeControlId } from "../../controls.ts";
import type { Menu } from "../../messages/menu.ts";
import { counted } from "../../text/phrases.ts";
import { holderText, isTeammate } from "../camps.ts";
import { garrison, ownRegions, place, side, type TerritorySnapshot } from "../words.ts";
import { behindWalls, wallsIn } from "./defences.ts";
import { choiceLabel, choiceLines, choiceOf, isGood } from "./odds.ts";
import { regionChoices } from "./region-choices.ts";

const MOST_AMOUNTS = 12;

/** Every number up to a few, and then an even spread that keeps both ends. */
export function amounts(most: number): number[] {
  const count = Math.min(most, MOST_AMOUNTS);
  return Array.from({ length: count }, (_, step) => 1 + Math.round((step * (most - 1)) / Math.max(1, count - 1)));
}

export const putButton = ({ match, view }: TerritorySnapshot, label: string, order: Order, good = false): Button =>
  button(label, makeControlId("put", match, makeOrder(order, view.board)), good ? "good" : "primary");

const destinations = (view: SeatView, from: RegionId): RegionId[] =>
  at(view.board, from).neighbours.filter((to) => mostFor(view, { type: "move", from, to, troops: 1 }) > 0);

export const MUSTERING = "Recruits defend at once, but cannot march or support until next turn.";

/** Why fewer can leave a region than will stand in it, if this turn's recruits are the cause. */
export function musterLines(view: SeatView, from: RegionId): string[] {
  const { spare } = outcomeOf(view);
  return freeIn(spare, from) < at(spare.garrisons, from) - 1 ? [MUSTERING] : [];
}

function origins(snapshot: TerritorySnapshot): Menu {
  const { view } = snapshot;
  const { spare } = outcomeOf(view);
  const isCampaign = view.rules.set === "campaign";
  const open = ownRegions(view)
    .filter((from) => destinations(view, from).length > 0)
    .map((region) => ({ region, note: `${freeIn(spare, region)} free`, value: region }));
  return open.length > 0
    ? {
        question: "Move from where?",
        lines: ["1 troop stays behind in each region.", ...(isCampaign ? [MUSTERING] : [])],
        ...regionChoices(snapshot, "move", open),
      }
    : {
        question: "No troops can move",
        lines: isCampaign
          ? ["1 troop must stay in each region.", MUSTERING]
          : ["Each region has only the 1 troop that must stay. Deploy first."],
      };
}

function targets({ match, view }: TerritorySnapshot, from: RegionId): Menu {
  const ways = destinations(view, from).map((to) => {
    const { owner = null, troops = 0 } = at(view.regions, to);
    const { name, terrain } = at(view.board, to);
    const mark = owner === view.seat ? "🛡️" : isTeammate(view, owner) ? "👥" : undefined;
    return {
      line: `**${name}** (${terrain}): ${holderText(view, owner)}, ${garrison(troops)}${behindWalls(wallsIn(view, to))}`,
      button: button(`${mark ?? "⚔️"} ${name}`, makeControlId("move", match, from, to), mark ? "plain" : "danger"),
    };
  });
  return {
    question: `From ${place(view.board, from)} to where?`,
    lines: ways.map(({ line }) => line),
    buttons: ways.map(({ button }) => button),
    back: makeControlId("move", match),
  };
}

function marchers(snapshot: TerritorySnapshot, from: RegionId, to: RegionId): Menu {
  const { match, view } = snapshot;
  const { owner } = at(view.regions, to);
  const { name } = at(view.board, to);
  const orders = amounts(mostFor(view, { type: "move", from, to, troops: 1 })).map(
    (troops) => ({ type: "move", from, to, troops }) as const,
  );
  const choices = orders.flatMap((order) => {
    const attack = attackIn(view, [...withoutRivals(view.draft, order), order], to);
    return attack ? choiceOf(view, order.troops, attack) : [];
  });
  const buttons = orders.map((order) => {
    const choice = choices.find(({ troops }) => troops === order.troops);
    return putButton(
      snapshot,
      choice ? choiceLabel(choice) : counted(order.troops, "troop"),
      order,
      choice && isGood(choice),
    );
  });
  const step = (question: string, lines: string[]): Menu => ({
    question,
    lines: [...lines, ...musterLines(view, from)],
    buttons,
    back: makeControlId("move", match, from),
  });
  if (owner === view.seat) return step(`How many go to ${name}?`, []);
  if (isTeammate(view, owner))
    return step(`How many do you hand over in ${name}?`, [
      `There is no battle: they become ${side(owner)}'s troops, for good.`,
    ]);
  const others = (choices[0]?.attack.troops ?? 0) - 1;
  const joined = others > 0 ? [`They join the ${others} that you already send there.`] : [];
  return step(`How many attack ${name}?`, [...choiceLines(view, choices), ...joined]);
}

export function moveMenu(snapshot: TerritorySnapshot, from?: RegionId, to?: RegionId): Menu {
  if (from === undefined || destinations(snapshot.view, from).length === 0) return origins(snapshot);
  return to !== undefined && destinations(snapshot.view, from).includes(to)
    ? marchers(snapshot, from, to)
    : targets(snapshot, from);
}

export function deployMenu(snapshot: TerritorySnapshot, chosen?: RegionId): Menu {
  const { match, view } = snapshot;
  const most = (region: RegionId): number => mostFor(view, { type: "deploy", region, troops: 1 });
  const price = `A troop costs ${DEPLOY_IRON} iron, and you have ${outcomeOf(view).spare.iron} left.`;
  if (chosen !== undefined && most(chosen) > 0) {
    return {
      question: `How many in ${place(view.board, chosen)}?`,
      lines: [price, ...(view.rules.set === "campaign" ? [MUSTERING] : [])],
      buttons: amounts(most(chosen)).map((troops) =>
        putButton(snapshot, counted(troops, "troop"), { type: "deploy", region: chosen, troops }),
      ),
      back: makeControlId("deploy", match),
    };
  }
  const open = ownRegions(view)
    .filter((region) => most(region) > 0)
    .map((region) => ({ region, note: `has ${at(view.regions, region).troops}`, value: region }));
  return open.length > 0
    ? {
        question: "Deploy where?",
        lines: [price, view.rules.set === "campaign" ? MUSTERING : "New troops can move at once."],
        ...regionChoices(snapshot, "deploy", open),
      }
    : { question: "No iron to deploy with", lines: [price, "Hills and mountains yield it, or you can trade for it."] };
}
