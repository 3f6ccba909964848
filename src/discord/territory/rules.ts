import { JOINT_ATTACK_TURNS } from "../../games/territory/diplomacy/enclosure.ts";
import { MAX_OFFERS, MAX_PEACE_TURNS, MAX_PROPOSALS } from "../../games/territory/limits.ts";
import { LINE_UPS, rulesFor } from "../../games/territory/options.ts";
import { makeGoods } from "../../games/territory/orders/order-text.ts";
import * as rules from "../../games/territory/rules.ts";
import { campsOf } from "../../games/territory/teams.ts";
import { attritionFor, capacityFor } from "../../games/territory/turn/economy.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import type { PublicMatch } from "../../match/views.ts";
import { mayGrow } from "../messages/lobby/entry.ts";
import type { Topic } from "../presenter.ts";
import { capitalised, eitherOf, listed, spelt } from "../text/phrases.ts";
import { campName } from "./camps.ts";
import { campaignTopics, GATES, HOMES, WALLS } from "./rules-campaign.ts";
import { range, rulesOf, side } from "./words.ts";

const EXAMPLE = { food: 6, army: 20 };
const EXAMPLE_CAPACITY = capacityFor(EXAMPLE.food);

const inCampaign = (set: rules.RuleSet, ...lines: string[]): string[] => (set === "campaign" ? lines : []);

export function pitch({ set, players, teams, regions, lastTurn, domination }: rules.Rules): string {
  const who = teams ? `${spelt(teams)} teams of ${spelt(players / teams)}` : `${spelt(players)} players`;
  return `${set === "campaign" ? `A campaign: ${who}` : capitalised(who)} give secret orders at once, under fog. Take ${domination} of the ${regions} regions${teams ? " as a team" : ""}, or lead on points after ${lastTurn} turns.`;
}

/** What may yet differ from the rules as they are told. */
function variations(match?: PublicMatch<TerritoryTypes>): string[] {
  if (match) return mayGrow(match) ? ["-# If more people join than there are seats, the seats and the map grow."] : [];
  return [
    `-# That is with no options. A host can choose ${rules.FEWEST_PLAYERS} to ${rules.MOST_PLAYERS} players, teams, and ${rules.FEWEST_TURNS} to ${rules.MOST_TURNS} turns. In a match's channel, \`/rules\` has that match's.`,
  ];
}

const goals = ({ set, players, teams, regions, lastTurn, domination }: rules.Rules, notes: string[]): Topic[] => [
  {
    name: "basics",
    title: "Territory in a minute",
    lines: [
      `${players} players${teams ? ` in ${teams} teams` : ""} share ${regions} regions for at most ${lastTurn} turns. All give orders in secret, and they happen at once.`,
      `Regions yield **iron** (new troops), **gold** (developing${set === "campaign" ? ", walls" : ""} and spying) and **food** (how large an army you can keep).`,
      `Move troops along a road into a region that is not ${teams ? "your team's" : "yours"}, and there is a battle. Bring more than they have: the terrain helps the defender.`,
      ...inCampaign(
        set,
        "This is a **campaign**: new troops wait a turn before they march, and players can support each other in battle. `/rules campaign` has what differs.",
      ),
      `Hold ${domination} regions${teams ? " as a team" : ""} to win at once, or have the most victory points (VP) at the end.`,
      ...notes,
    ],
  },
  {
    name: "winning",
    title: "Winning",
    lines: [
      ...(teams ? ["A team's regions and VP are added up, and it wins whole, with those of it who are out."] : []),
      `**Domination:** hold ${domination} of the ${regions} regions at the end of any turn.`,
      `**Last standing:** be the only ${teams ? "team" : "player"} with a region. A player with none is out.`,
      `**Points:** have the most VP after turn ${lastTurn}. Equal VP share the win.`,
      `VP: 1 a region, 1 more for a fortress, 1 more if it is developed, and ${2 / rules.SCORE_A_VP} for each gold held.`,
      ...notes,
    ],
  },
];

function teamwork(played: rules.Rules): Topic {
  const lineUp = campsOf(played).flatMap((camp) =>
    camp[0] ? `${capitalised(campName(played, camp[0]))}: ${listed(camp.map(side))}.` : [],
  );
  return {
    name: "teammates",
    title: "Playing in teams",
    lines: [
      ...(played.teams ? lineUp : [`Only if the host chooses them: ${eitherOf(LINE_UPS)}.`]),
      "Teammates share their sight, their spies' too, and see each other's planned marches. Gold, iron and food stay each one's own, but can be traded.",
      "They never fight each other. Troops that enter a teammate's region become that teammate's, and so do survivors who retreat there.",
      "Teammates who attack one region fight as one army. Whoever sends the most leads it, and keeps the troops and the region.",
      "A team wins whole, with those of it who are out.",
    ],
  };
}

function orders(set: rules.RuleSet): Topic {
  const steps = [
    `\`develop Ashford\`: ${rules.DEVELOP_GOLD} gold, once a region. +1 to each thing that it yields, and 1 VP.`,
    ...inCampaign(
      set,
      `\`fortify Ashford\`: ${rules.WALL_GOLD} gold for a wall, which stands at once. One a region a turn.`,
    ),
    "`trade blue 3 gold for 2 iron`: free, if both agree.",
    `\`spy Crag\`: ${rules.SPY_GOLD} gold. Exact troops there and next door${set === "campaign" ? ", the holder's gold and iron, and where its troops there were sent" : ""}.`,
    `\`deploy 3 Ashford\`: ${rules.DEPLOY_IRON} iron a troop, in a region of yours. They ${set === "campaign" ? "defend at once, and can march or support from the next turn" : "can move at once"}.`,
    "`move 4 Ashford to Birch`: free, along one road. 1 troop must stay.",
    ...inCampaign(
      set,
      "`support blue at Birch with 4 from Ashford`: as a move, but they fight for Blue and come home.",
    ),
  ];
  return {
    name: "orders",
    title: "Orders",
    lines: [
      "Give any number. They run in this order, for everyone at once:",
      ...steps.map((step, index) => `${index + 1}. ${step}`),
      "A region's first letters are enough, `all` means all that can go, and `;` separates orders.",
    ],
  };
}

const mechanics = ({ set, teams }: rules.Rules): Topic[] => [
  orders(set),
  {
    name: "battles",
    title: "Battles",
    lines: [
      `Each side's strength is its troops × its luck (${rules.LOWEST_ROLL} to ${rules.HIGHEST_ROLL}%). The defender's is also multiplied by the terrain: ${rules.TERRAINS.map((terrain) => `${terrain} ×${rules.DEFENCE_TENTHS[terrain] / 10}`).join(", ")}.`,
      ...inCampaign(
        set,
        `${WALLS} An attacker's spy there that turn ${GATES}.`,
        `Each troop sent in support counts as ${rules.SUPPORT_WEIGHT} for the side that it supports, and they share its losses.`,
      ),
      "The strongest side holds the region, and the defender wins a tie. Your columns from several regions fight as one.",
      `A beaten side loses ${rules.LOSER_LOSS_PERCENT}% of its troops. The rest retreat to a region of ${teams ? "their team's" : "theirs"} next door, or are lost.`,
      `The winner loses up to ${rules.WINNER_LOSS_PERCENT}%: the closer the fight, the more.`,
      "Everyone leaves before anyone arrives, so armies that swap regions pass each other.",
    ],
  },
  {
    name: "economy",
    title: "Income, food and upkeep",
    lines: [
      `Each turn a region yields: ${rules.TERRAINS.map((terrain) => `**${terrain}**${set === "campaign" && terrain === "fortress" ? " (but for a home)" : ""} ${makeGoods(rules.TUNING.outputs[terrain])}`).join("; ")}.`,
      ...inCampaign(set, HOMES),
      `Gold and iron are kept. Food is not: your capacity is ${rules.CAPACITY_A_FOOD} troops for each food, and at least ${rules.MIN_CAPACITY}.`,
      `After the battles, ${rules.ATTRITION_PERCENT}% of the troops above capacity are lost to attrition. Each one still above costs half a gold of upkeep, and the unpaid desert.`,
      `With ${EXAMPLE.food} food, capacity is ${EXAMPLE_CAPACITY}, so an army of ${EXAMPLE.army} loses ${attritionFor(EXAMPLE.army, EXAMPLE_CAPACITY)} to attrition.`,
    ],
  },
  {
    name: "fog",
    title: "Fog",
    lines: [
      `You see exact troops in ${teams ? "your team's regions and where it" : "your own regions and where you"} spied last turn, and an estimate next door:`,
      rules.ESTIMATES.map((estimate) => `${estimate} ${range(estimate)}`).join(", "),
      ...inCampaign(
        set,
        "Walls are seen wherever troops are. With open maps, you also see all that your partner's land does.",
      ),
      "**Standard fog:** everyone sees who owns each region and where battles were fought.",
      "**Deep fog:** distant owners are hidden too. Only each player's number of regions and the number of battles are public.",
      `Resources, orders, letters and VP are secret${teams ? ", but teammates see each other's marches" : ""}.${set === "campaign" ? " Spies uncover a little of that." : ""} The fog lifts when the match ends.`,
    ],
  },
  {
    name: "diplomacy",
    title: "Trades and letters",
    lines: [
      "A trade happens only if both players have it on their sheets when the turn ends. Accepting an offer puts it on yours.",
      `You have one trade a turn with each player, and can make each ${MAX_OFFERS} offers. Traded food counts for that turn alone, and only food above ${rules.MIN_CAPACITY / rules.CAPACITY_A_FOOD} can be given.`,
      `\`/send\` writes to one player or several${teams ? ", to your team" : ""}, or to everyone in the next recap. Letters bind nobody.`,
    ],
  },
];

function pacts(played: rules.Rules): Topic {
  const kinds = [
    `**peace** for up to ${Math.min(MAX_PEACE_TURNS, played.lastTurn)} turns`,
    ...(campsOf(played).length > 2
      ? [`a **joint attack** on a third ${played.teams ? "team's player" : "player"} for ${JOINT_ATTACK_TURNS} turns`]
      : []),
    "a **demand** for gold or iron",
    ...inCampaign(played.set, "**support** at one place and turn", "**open maps**"),
    "a region that you both **keep out** of",
  ];
  return {
    name: "pacts",
    title: "Pacts and betrayal",
    lines: [
      `A letter${played.teams ? " to a rival" : ""} can carry a proposal: ${eitherOf(kinds)}. You can make each player ${MAX_PROPOSALS} a turn.`,
      "It can be accepted or declined until the end of the turn after it was sent. The pact begins when the acceptance arrives, and ends with the match at the latest. Only its two ends know of it.",
      ...(played.teams ? ["It is between two players, and says nothing of their teammates."] : []),
      "Nothing binds anyone, and a demand is paid only by a trade. But moving into a partner's region during a peace is a **betrayal**, which ends your pacts with them. Meeting in someone else's region is not.",
      "Sending troops into a region that you agreed to keep out of is a betrayal too, unless your own side holds it.",
      ...inCampaign(
        played.set,
        "So is supporting an attack on a partner in peace; fighting beside the asker with less support than you promised, or none, if they do fight there; and asking for support in an attack, getting it, and not attacking.",
      ),
      "The victim is told, and in the next turn may **denounce** the traitor in the recap. Every betrayal is public once the match ends.",
      ...inCampaign(
        played.set,
        "Open maps show each of you what the other's land sees. They last until one betrays the other, or to the end of the turn in which either closes them.",
      ),
    ],
  };
}

export function topics(match?: PublicMatch<TerritoryTypes>): Topic[] {
  const played = match ? rulesOf(match) : rulesFor({});
  return [
    ...goals(played, variations(match)),
    ...(match && played.set !== "campaign" ? [] : campaignTopics(match !== undefined)),
    ...(match && !played.teams ? [] : [teamwork(played)]),
    ...mechanics(played),
    pacts(played),
  ];
}
