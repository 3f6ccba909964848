import { JOINT_ATTACK_TURNS } from "../../games/territory/diplomacy/enclosure.ts";
import { MAX_OFFERS, MAX_PEACE_TURNS, MAX_PROPOSALS } from "../../games/territory/limits.ts";
import { makeGoods } from "../../games/territory/orders/order-text.ts";
import * as rules from "../../games/territory/rules.ts";
import { attritionFor, capacityFor } from "../../games/territory/turn/economy.ts";
import type { Topic } from "../presenter.ts";
import { range } from "./words.ts";

export const DOMINATION_REGIONS = rules.regionsToDominate(rules.REGION_COUNT);

const EXAMPLE = { food: 6, army: 20 };
const EXAMPLE_CAPACITY = capacityFor(EXAMPLE.food);

export const TOPICS: readonly Topic[] = [
  {
    name: "basics",
    title: "Territory in a minute",
    lines: [
      `${rules.COLOURS.length} players share ${rules.REGION_COUNT} regions for at most ${rules.LAST_TURN} turns. All give orders in secret, and they happen at once.`,
      "Regions yield **iron** (new troops), **gold** (developing and spying) and **food** (how large an army you can keep).",
      "Move troops along a road into a region that is not yours, and there is a battle. Bring more than they have: the terrain helps the defender.",
      `Hold ${DOMINATION_REGIONS} regions to win at once, or have the most victory points (VP) at the end.`,
    ],
  },
  {
    name: "winning",
    title: "Winning",
    lines: [
      `**Domination:** hold ${DOMINATION_REGIONS} of the ${rules.REGION_COUNT} regions at the end of any turn.`,
      "**Last standing:** be the only player with a region. A player with none is out.",
      `**Points:** have the most VP after turn ${rules.LAST_TURN}. Equal VP share the win.`,
      `VP: 1 a region, 1 more for a fortress, 1 more if it is developed, and ${2 / rules.SCORE_A_VP} for each gold held.`,
    ],
  },
  {
    name: "orders",
    title: "Orders",
    lines: [
      "Give any number. They run in this order, for everyone at once:",
      `1. \`develop Ashford\`: ${rules.DEVELOP_GOLD} gold, once a region. +1 to each thing that it yields, and 1 VP.`,
      "2. `trade blue 3 gold for 2 iron`: free, if both agree.",
      `3. \`spy Crag\`: ${rules.SPY_GOLD} gold. Exact troops there and next door.`,
      `4. \`deploy 3 Ashford\`: ${rules.DEPLOY_IRON} iron a troop, in a region of yours. They can move at once.`,
      "5. `move 4 Ashford to Birch`: free, along one road. 1 troop must stay.",
      "A region's first letter is enough, `all` means all that can go, and `;` separates orders.",
    ],
  },
  {
    name: "battles",
    title: "Battles",
    lines: [
      `Each side's strength is its troops × its luck (${rules.LOWEST_ROLL} to ${rules.HIGHEST_ROLL}%). The defender's is also multiplied by the terrain: ${rules.TERRAINS.map((terrain) => `${terrain} ×${rules.DEFENCE_TENTHS[terrain] / 10}`).join(", ")}.`,
      "The strongest side holds the region, and the defender wins a tie. Your columns from several regions fight as one.",
      `A beaten side loses ${rules.LOSER_LOSS_PERCENT}% of its troops. The rest retreat to a region of theirs next door, or are lost.`,
      `The winner loses up to ${rules.WINNER_LOSS_PERCENT}%: the closer the fight, the more.`,
      "Everyone leaves before anyone arrives, so armies that swap regions pass each other.",
    ],
  },
  {
    name: "economy",
    title: "Income, food and upkeep",
    lines: [
      `Each turn a region yields: ${rules.TERRAINS.map((terrain) => `**${terrain}** ${makeGoods(rules.TUNING.outputs[terrain])}`).join("; ")}.`,
      `Gold and iron are kept. Food is not: your capacity is ${rules.CAPACITY_A_FOOD} troops for each food, and at least ${rules.MIN_CAPACITY}.`,
      `After the battles, ${rules.ATTRITION_PERCENT}% of the troops above capacity are lost to attrition. Each one still above costs half a gold of upkeep, and the unpaid desert.`,
      `With ${EXAMPLE.food} food, capacity is ${EXAMPLE_CAPACITY}, so an army of ${EXAMPLE.army} loses ${attritionFor(EXAMPLE.army, EXAMPLE_CAPACITY)} to attrition.`,
    ],
  },
  {
    name: "fog",
    title: "Fog",
    lines: [
      "You see exact troops in your own regions and where you spied last turn, and an estimate next door:",
      rules.ESTIMATES.map((estimate) => `${estimate} ${range(estimate)}`).join(", "),
      "**Standard fog:** everyone sees who owns each region and where battles were fought.",
      "**Deep fog:** distant owners are hidden too. Only each player's number of regions and the number of battles are public.",
      "Resources, orders, letters and VP are secret. The fog lifts when the match ends.",
    ],
  },
  {
    name: "diplomacy",
    title: "Trades and letters",
    lines: [
      "A trade happens only if both players have it on their sheets when the turn ends. Accepting an offer puts it on yours.",
      `You have one trade a turn with each player, and can make each ${MAX_OFFERS} offers. Traded food counts for that turn alone, and only food above ${rules.MIN_CAPACITY / rules.CAPACITY_A_FOOD} can be given.`,
      "`/send` writes to a player, or to everyone in the next recap. Letters bind nobody.",
    ],
  },
  {
    name: "pacts",
    title: "Pacts and betrayal",
    lines: [
      `A letter can carry a proposal: **peace** for up to ${MAX_PEACE_TURNS} turns, a **joint attack** on a third player for ${JOINT_ATTACK_TURNS} turns, or a **demand** for gold or iron. You can make each player ${MAX_PROPOSALS} a turn.`,
      "It can be accepted or declined until the end of the turn after it was sent. The pact begins when the acceptance arrives, and only its two ends know of it.",
      "Nothing binds anyone, and a demand is paid only by a trade. But moving into a partner's region during a peace is a **betrayal**, which ends your pacts with them. Meeting in someone else's region is not.",
      "The victim is told, and in the next turn may **denounce** the traitor in the recap. Every betrayal is public once the match ends.",
    ],
  },
];
