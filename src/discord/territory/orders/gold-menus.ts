import type { RegionId } from "../../../games/territory/map/board.ts";
import { makeGoods, makeOrder } from "../../../games/territory/orders/order-text.ts";
import { at } from "../../../games/territory/position.ts";
import { DEVELOP_GOLD, MOST_WALLS, SPY_GOLD, WALL_GOLD } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { hasGates } from "../../../games/territory/turn/battle.ts";
import { outputOf } from "../../../games/territory/turn/economy.ts";
import { outcomeOf } from "../../../games/territory/views/outcome.ts";
import { mayAdd, previewOf } from "../../../games/territory/views/preview.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { button, makeControlId } from "../../controls.ts";
import type { Menu } from "../../messages/menu.ts";
import { GATES } from "../rules-campaign.ts";
import { everyRegion, gold, ownRegions, place, type TerritorySnapshot } from "../words.ts";
import { defenceText, wallsIn } from "./defences.ts";
import { regionChoices } from "./region-choices.ts";

const priceLine = (view: SeatView, price: number): string =>
  `It costs ${price} gold, and you have ${gold(outcomeOf(view).spare.halfGold)} left.`;

export const buildMenu = ({ match, view }: TerritorySnapshot): Menu => ({
  question: "Build what?",
  lines: [
    `**Develop**, ${DEVELOP_GOLD} gold: a region yields more, and is worth 1 VP more.`,
    `**Fortify**, ${WALL_GOLD} gold: a wall makes a region harder to take.`,
    `You have ${gold(outcomeOf(view).spare.halfGold)} left.`,
  ],
  buttons: ["Develop", "Fortify"].map((verb) => button(verb, makeControlId(verb.toLowerCase(), match), "primary")),
});

export function fortifyMenu(snapshot: TerritorySnapshot): Menu {
  const { match, view } = snapshot;
  const open = ownRegions(view).filter((region) => mayAdd(view, { type: "fortify", region }));
  const gains = open.map((id) => {
    const walls = wallsIn(view, id);
    return `**${place(view.board, id)}**: defence ${defenceText(view, id, walls)} → ${defenceText(view, id, walls + 1)}`;
  });
  return {
    question: open.length > 0 ? "Build a wall where?" : "You can't build a wall now",
    lines: [
      `${priceLine(view, WALL_GOLD)} A wall is paid for before any trade, and stands at once. A region gains one a turn, up to ${MOST_WALLS}.`,
      ...gains,
    ],
    ...regionChoices(
      snapshot,
      "put",
      open.map((region) => ({ region, value: makeOrder({ type: "fortify", region }, view.board) })),
    ),
    back: makeControlId("build", match),
  };
}

export function developMenu(snapshot: TerritorySnapshot): Menu {
  const { match, view } = snapshot;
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
    ...(view.rules.set === "campaign" && { back: makeControlId("build", match) }),
  };
}

export function spyMenu(snapshot: TerritorySnapshot): Menu {
  const { view } = snapshot;
  const reveals = (region: RegionId): number =>
    [region, ...at(view.board, region).neighbours].filter(
      (id) => !areAllied(view.rules, view.seat, view.regions[id]?.owner),
    ).length;
  const { attacks } = previewOf(view);
  const opensGates = (id: RegionId): boolean =>
    attacks.some(({ region, walls }) => region === id && hasGates(view.rules, at(view.board, id).terrain, walls));
  const open = everyRegion(view)
    .filter((region) => reveals(region) > 0 && mayAdd(view, { type: "spy", region }))
    .sort((a, b) => Number(opensGates(b)) - Number(opensGates(a)) || reveals(b) - reveals(a));
  return {
    question: open.length > 0 ? "Spy where?" : "You can't spy now",
    lines: [
      `${priceLine(view, SPY_GOLD)} Next turn ${view.rules.teams ? "your team sees" : "you see"} the exact troops there and in its neighbours.`,
      ...(view.rules.set === "campaign"
        ? [
            "In another player's region you also learn their gold and iron, and where its troops were sent.",
            `If you attack it this turn, your spy opens its gates, which ${GATES}.`,
          ]
        : []),
    ],
    ...regionChoices(
      snapshot,
      "put",
      open.map((region) => ({
        region,
        note: opensGates(region) ? "opens its gates" : `shows ${reveals(region)}`,
        value: makeOrder({ type: "spy", region }, view.board),
      })),
    ),
  };
}
