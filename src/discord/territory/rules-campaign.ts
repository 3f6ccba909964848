import { makeGoods } from "../../games/territory/orders/order-text.ts";
import * as rules from "../../games/territory/rules.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import type { Topic } from "../presenter.ts";
import type { Section } from "../text/pages.ts";
import { eitherOf } from "../text/phrases.ts";
import { ownRegions } from "./words.ts";

export const WALLS = `A region can have ${rules.MOST_WALLS} walls. Each adds ${rules.WALL_TENTHS / 10} to its terrain's defence, and a capture knocks one down.`;

export const GATES = `takes ${rules.WALL_TENTHS / 10} off its defence, down to ×1`;

export const HOMES = `Each home fortress is rich in one thing, and yields ${rules.RESOURCES.map((kind) => makeGoods(rules.HOMES[kind])).join(", or ")}.`;

/** `isPlayed` is false where no match is at hand. */
export const campaignTopics = (isPlayed: boolean): Topic[] => [
  {
    name: "campaign",
    title: "What a campaign changes",
    lines: [
      ...(isPlayed ? [] : ["Only if the host chooses it: `/match new rules:campaign`."]),
      "**Recruits muster.** They defend at once, but can march or support only from the next turn.",
      `**Walls** cost ${rules.WALL_GOLD} gold each. ${WALLS}`,
      `**Support** lends your troops to another player for one battle, where each fights as ${rules.SUPPORT_WEIGHT}.`,
      `**Spies** also learn the holder's gold and iron, and where that region's troops were sent. If you attack it in the same turn, your spy opens the gates, which ${GATES}.`,
      `**Homes differ**, so trade. ${HOMES}`,
      "**Two more pacts:** a promise of support, and open maps.",
    ],
  },
  {
    name: "support",
    title: "Support, in a campaign",
    lines: [
      "`support blue at Birch with 4 from Ashford` sends 4 troops along one road, to fight in Blue's army at Birch, be it attacking or defending.",
      `Each fights as ${rules.SUPPORT_WEIGHT}. They share its losses, take no land and come home. Meanwhile they do not guard Ashford, and if it falls they retreat as its beaten defenders would.`,
      "If Blue has no army in a battle there, or you would be fighting your own side, they stay out of it.",
      "In a team, support for an attack that you lead yourself fights as 1.",
      "All who fought learn who supported whom. Under standard fog, everyone learns who supported the defender or the winner.",
    ],
  },
];

function homeLines(view: SeatView): string[] {
  const home = ownRegions(view)
    .flatMap((id) => view.board[id] ?? [])
    .find(({ terrain }) => terrain === "fortress");
  if (!home || view.turn > 1) return [];
  const richness = (kind: keyof rules.Goods): number => home.output[kind] / rules.HOMES[kind][kind];
  const [rich, ...others] = rules.RESOURCES.toSorted((a, b) => richness(b) - richness(a));
  return [`Your home, **${home.name}**, is rich in **${rich}**, so look to trade it for ${eitherOf(others)}.`];
}

/** For someone who is new to the seat. */
export const campaignBrief = (view: SeatView): Section => ({
  heading: "This is a campaign",
  lines:
    view.rules.set === "campaign"
      ? [
          "New troops defend at once, but cannot march until the next turn.",
          `**Build** raises a wall for ${rules.WALL_GOLD} gold. A spy in a region that you attack ${GATES}.`,
          `**Support** lends troops to another player for one battle, where each fights as ${rules.SUPPORT_WEIGHT}. Write to ask for theirs.`,
          ...homeLines(view),
        ]
      : [],
});
