import type { RegionId } from "../../../games/territory/map/board.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { makeGoods, makeOrder } from "../../../games/territory/orders/order-text.ts";
import { withoutRivals } from "../../../games/territory/orders/sheet.ts";
import { at } from "../../../games/territory/position.ts";
import { DEFENCE_TENTHS, DEPLOY_IRON, DEVELOP_GOLD, SPY_GOLD } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { outputOf } from "../../../games/territory/turn/economy.ts";
import { outcomeOf } from "../../../games/territory/views/outcome.ts";
import { mayAdd, mostFor, previewOf } from "../../../games/territory/views/preview.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { type Button, button, makeControlId } from "../../controls.ts";
import type { Menu } from "../../messages/menu.ts";
import { counted } from "../../text/phrases.ts";
import { holderText, isTeammate } from "../camps.ts";
import { everyRegion, garrison, gold, ownRegions, place, side, type TerritorySnapshot } from "../words.ts";
import { oddsText } from "./preview.ts";
import { regionChoices } from "./region-choices.ts";
import { alliesAt } from "./team-plans.ts";

const MOST_AMOUNTS = 12;

/** Every number up to a few, and then an even spread that keeps both ends. */
function amounts(most: number): number[] {
  const count = Math.min(most, MOST_AMOUNTS);
  return Array.from({ length: count }, (_, step) => 1 + Math.round((step * (most - 1)) / Math.max(1, count - 1)));
}

const putButton = ({ match, view }: TerritorySnapshot, label: string, order: Order, good = false): Button =>
  button(label, makeControlId("put", match, makeOrder(order, view.board)), good ? "good" : "primary");

const destinations = (view: SeatView, from: RegionId): RegionId[] =>
  at(view.board, from).neighbours.filter((to) => mostFor(view, { type: "move", from, to, troops: 1 }) > 0);

function origins(snapshot: TerritorySnapshot): Menu {
  const { view } = snapshot;
  const { garrisons } = outcomeOf(view).spare;
  const open = ownRegions(view)
    .filter((from) => destinations(view, from).length > 0)
    .map((region) => ({ region, note: `${at(garrisons, region) - 1} free`, value: region }));
  return open.length > 0
    ? {
        question: "Move from where?",
        lines: ["1 troop stays behind in each region."],
        ...regionChoices(snapshot, "move", open),
      }
    : { question: "No troops can move", lines: ["Each region has only the 1 troop that must stay. Deploy first."] };
}

function targets({ match, view }: TerritorySnapshot, from: RegionId): Menu {
  const ways = destinations(view, from).map((to) => {
    const { owner = null, troops = 0 } = at(view.regions, to);
    const { name, terrain } = at(view.board, to);
    const mark = owner === view.seat ? "🛡️" : isTeammate(view, owner) ? "👥" : undefined;
    return {
      line: `**${name}** (${terrain}): ${holderText(view, owner)}, ${garrison(troops)}`,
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
  const { owner, troops: seen = 0 } = at(view.regions, to);
  const { name, terrain } = at(view.board, to);
  const buttons = amounts(mostFor(view, { type: "move", from, to, troops: 1 })).map((troops) => {
    const order = { type: "move", from, to, troops } as const;
    const { attacks } = previewOf(view, [...withoutRivals(view.draft, order), order]);
    const odds = attacks.find(({ region }) => region === to)?.odds;
    return putButton(
      snapshot,
      odds ? `${troops} · ${oddsText(odds)}` : counted(troops, "troop"),
      order,
      odds?.[0] === 1,
    );
  });
  const defence = terrain === "plains" ? "" : `, ×${DEFENCE_TENTHS[terrain] / 10} for the ${terrain}`;
  const step = { buttons, back: makeControlId("move", match, from) };
  if (owner === view.seat) return { question: `How many go to ${name}?`, ...step };
  if (isTeammate(view, owner)) {
    const lines = [`There is no battle: they become ${side(owner)}'s troops, for good.`];
    return { question: `How many do you hand over in ${name}?`, lines, ...step };
  }
  const allies = alliesAt(view, to);
  const lines = [
    `It has ${garrison(seen)}${defence}.`,
    "Each button shows your chance to win if they stay as they are, with any others that you send there.",
    ...(allies
      ? [`👥 That counts on ${allies} too. Whoever sends the most leads, and keeps the troops and the region.`]
      : []),
  ];
  return { question: `How many attack ${name}?`, lines, ...step };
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
      lines: [price],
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
        lines: [price, "New troops can move at once."],
        ...regionChoices(snapshot, "deploy", open),
      }
    : { question: "No iron to deploy with", lines: [price, "Hills and mountains yield it, or you can trade for it."] };
}

const priceLine = (view: SeatView, price: number): string =>
  `It costs ${price} gold, and you have ${gold(outcomeOf(view).spare.halfGold)} left.`;

export function developMenu(snapshot: TerritorySnapshot): Menu {
  const { view } = snapshot;
  const open = ownRegions(view).filter((region) => mayAdd(view, { type: "develop", region }));
  const gains = open.map((id) => {
    const region = at(view.board, id);
    return `**${region.name}**: ${makeGoods(region.output)} → ${makeGoods(outputOf(region, true))}`;
  });
  return {
    question: open.length > 0 ? "Develop where?" : "You can't develop now",
    lines: [`${priceLine(view, DEVELOP_GOLD)} A region is developed once, for more output and 1 VP.`, ...gains],
    ...regionChoices(
      snapshot,
      "put",
      open.map((region) => ({ region, value: makeOrder({ type: "develop", region }, view.board) })),
    ),
  };
}

export function spyMenu(snapshot: TerritorySnapshot): Menu {
  const { view } = snapshot;
  const reveals = (region: RegionId): number =>
    [region, ...at(view.board, region).neighbours].filter(
      (id) => !areAllied(view.rules, view.seat, view.regions[id]?.owner),
    ).length;
  const open = everyRegion(view)
    .filter((region) => reveals(region) > 0 && mayAdd(view, { type: "spy", region }))
    .sort((a, b) => reveals(b) - reveals(a));
  return {
    question: open.length > 0 ? "Spy where?" : "You can't spy now",
    lines: [
      `${priceLine(view, SPY_GOLD)} Next turn ${view.rules.teams ? "your team sees" : "you see"} the exact troops there and in its neighbours.`,
    ],
    ...regionChoices(
      snapshot,
      "put",
      open.map((region) => ({
        region,
        note: `shows ${reveals(region)}`,
        value: makeOrder({ type: "spy", region }, view.board),
      })),
    ),
  };
}
