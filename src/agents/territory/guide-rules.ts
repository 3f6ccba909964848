import { JOINT_ATTACK_TURNS } from "../../games/territory/diplomacy/enclosure.ts";
import {
  MAX_OFFERS,
  MAX_ORDERS,
  MAX_PEACE_TURNS,
  MAX_PROPOSALS,
  MAX_SUPPORT_NOTICE,
} from "../../games/territory/limits.ts";
import { rulesFor } from "../../games/territory/options.ts";
import * as rules from "../../games/territory/rules.ts";
import { campsOf, coloursOf } from "../../games/territory/teams.ts";

const DEFENCES = rules.TERRAINS.map((terrain) => `${terrain} x${rules.DEFENCE_TENTHS[terrain] / 10}`).join(", ");

export function rangeOf(estimate: rules.Estimate): string {
  const [low, high] = rules.ESTIMATE_RANGES[estimate];
  return Number.isFinite(high) ? `${low} to ${high}` : `${low} or more`;
}

const FOG: Record<rules.Fog, string> = {
  standard: "Everyone knows who owns each region and where battles were fought.",
  deep: "Of any other region you do not even know the owner. Public are only each player's number of regions and the number of battles.",
};

const teamsText = (match: rules.Rules): string => `TEAMS
The teams are ${campsOf(match)
  .map((camp) => camp.join(" + "))
  .join(" against ")}. A team's regions and VP are added up for winning, and it wins whole, with any who are out.
Teammates never fight, and these rules go before those above. Troops that move or retreat into a teammate's region become the teammate's. Teammates who attack one region are one army, which belongs to whoever sent the most. Either way you get a "joined" event.
You see all the troops that your teammates see, their marches and battles, and the moves now on their drafts (team.plannedMoves). Gold and iron are each player's own, and can be traded. There is no peace with a teammate, and no joint attack on one.`;

const campaignText = (match: rules.Rules): string => `CAMPAIGN
This match is a campaign, and these rules go before those above.
Homes differ: each is rich in gold, iron or food, as its output in the view shows.
Walls: "fortify REGION" runs with develop, before any trade. It costs ${rules.WALL_GOLD} gold, for a region of yours, once a region a turn, up to ${rules.MOST_WALLS} walls. Each stands at once and adds ${rules.WALL_TENTHS / 10} to the terrain's multiplier. A capture knocks one down. You see a region's walls wherever you see its troops, and its defence in the view includes those that you see.
Support: "support COLOUR at NEIGHBOUR with 4 from REGION" leaves like a move, and joins that player's army in the battle at NEIGHBOUR, attacking or defending. Each counts as ${rules.SUPPORT_WEIGHT} for its strength. The troops share its losses, take no land and come home. Meanwhile they do not guard REGION, and if it falls they retreat as its beaten defenders would. If that player has no army in a battle there, or you would be fighting your own side, they do not fight. You get a "supported" event either way. In a "battle" event, a side's troops and lost include those of its backers. Under standard fog everyone learns who supported the defender or the winner.${match.teams ? " Support in an army that you lead yourself counts as 1. Your teammates' supports are in team.plannedSupports." : ""}
Spies: a spy in another player's region also gives an "overheard" event, with that player's gold and iron now and where the region's troops were sent. If ${match.teams ? "your team attacks" : "you attack"} the region in the same turn, the spy opens its gates, which takes ${rules.WALL_TENTHS / 10} off its multiplier in that battle, though never below 1.
Two more proposals. {"type":"support","region":"REGION","turn":7,"troops":4} asks the reader to support you there in that turn with at least so many; the turn may be up to ${MAX_SUPPORT_NOTICE} past the first in which an answer can reach you. {"type":"open-maps"} lets each see what the other's land sees, until a betrayal or the end of the turn in which either sends {"type":"close-maps"}.
Three more betrayals: supporting an attack on a partner during a peace; having fewer troops fight in support than you promised, if the asker does fight there (how: "stayed-home"); and asking for support in an attack, getting it, and not attacking (how: "lure").`;

export const rulesText = (fog: rules.Fog, match: rules.Rules = rulesFor({})): string => `TERRITORY
${coloursOf(match).join(", ")} share a map of ${match.regions} regions for at most ${match.lastTurn} turns. All give orders in secret, and they run at once. Neutral troops never move or grow.

WINNING
Hold ${match.domination} regions at the end of a turn, be the last with any region, or have the most victory points (VP) after turn ${match.lastTurn}; equal VP share the win. A player with no region is out.
VP: 1 a region, 1 more if it is a fortress, 1 more if it is developed, and ${2 / rules.SCORE_A_VP} for each gold held.

ECONOMY
Before each turn you collect your regions' gold and iron, which keep. The view already includes them.
Food does not keep. It sets your capacity: ${rules.CAPACITY_A_FOOD} troops a food, and at least ${rules.MIN_CAPACITY}.
After the battles, ${rules.ATTRITION_PERCENT}% of your troops above capacity (rounded up) are lost. Each one still above costs 0.5 gold after the next income, and the unpaid desert. Both losses come from your weakest garrisons first, and leave 1 in a region.

ORDERS
Write each order as one string, at most ${MAX_ORDERS} a turn, with region names from the view. Whatever order you list them in, they run in these phases:
1. "develop REGION": ${rules.DEVELOP_GOLD} gold, once for a region of yours. Each of its outputs above 0 rises by 1, and stays so if it is captured.
2. "trade COLOUR 3 gold 1 food for 2 iron": you give the first goods and get the second. Either side may be "nothing".
3. "spy REGION": ${rules.SPY_GOLD} gold. Next turn's view has the exact troops there and in its neighbours.
4. "deploy 3 REGION": ${rules.DEPLOY_IRON} iron a troop, in a region of yours. ${match.set === "campaign" ? "They defend at once, but can move or support only from the next turn." : "They can move in the same turn."}
5. "move 4 REGION to NEIGHBOUR": free, one step, from a region of yours. At least 1 troop must stay behind. Troops that arrive cannot move on in that turn.
In a deploy or move, "all" means as many as can. An order that does not fit is refused whole, and the others stand. Each list that you submit replaces your earlier one for that turn.

TRADES
A trade happens only if both players' orders hold it, mirrored, when the turn ends. Submitting one tells the partner of your offer at once. To accept red's "trade blue 3 gold for 2 iron", blue includes "trade red 2 iron for 3 gold": an open offer in the view gives that order as acceptWith. To decline, leave it out.
You have one trade a turn with each player, and can make each ${MAX_OFFERS} offers. You must hold all that you give, after developing. Only food output above ${rules.MIN_CAPACITY / rules.CAPACITY_A_FOOD} can be given, and it counts for that turn alone. If a trade fails, orders that counted on it are cut to what is left.

BATTLES
Everyone leaves, then everyone arrives, so armies that swap regions pass each other. Entering a region that is not yours starts a battle, in which all of one player's troops are one side.
Strength is troops x a roll of ${rules.LOWEST_ROLL} to ${rules.HIGHEST_ROLL}%. The defender's is also multiplied by the terrain: ${DEFENCES}. The strongest side holds the region. The defender wins a tie; between attackers the precedence rotates each turn.
A beaten side loses ${rules.LOSER_LOSS_PERCENT}%, rounded up. The rest retreat, a defender's to a neighbouring region of theirs and an attacker's to one that they came from, or are lost if there is none.
The winner loses ${rules.WINNER_LOSS_PERCENT}% x (the best beaten strength / its own): at least 1, otherwise fewer than the beaten lost, and never its last troop.

FOG
You see exact troops in your own regions and where you spied last turn. Next to your regions you see an estimate: ${rules.ESTIMATES.map((estimate) => `${estimate} ${rangeOf(estimate)}`).join(", ")}. ${FOG[fog]}
Others' gold, iron, VP, orders and letters are secret, and a battle's figures are known only to those who fought in it.
A region's lastSeen is an earlier count of it. The view's attacks are those on your draft, and its targets are what you could attack with all that your draft leaves free, recruits included. In both, chance allows for what others usually do, and asSeen and reinforced are the worst and best odds if the garrison stays or gains its owner's likely recruits. Its borders give each exposed region's guard, and the most that each rival could send there alone and without saved iron.

DIPLOMACY
Letters bind nobody: any player may lie. A private letter may carry one proposal as its enclosure, up to ${MAX_PROPOSALS} a turn to each player:
{"type":"peace","turns":3}, for up to ${MAX_PEACE_TURNS} turns; {"type":"attack","target":"green"}, together for ${JOINT_ATTACK_TURNS} turns; {"type":"demand","gold":2,"iron":0}, which is paid by a trade for nothing; {"type":"keep-out","region":"REGION","turns":3}, that neither of you enters it.
Answer one by the end of the turn after it was sent, in a letter to its sender that encloses {"type":"accept","id":ID} or {"type":"decline","id":ID}. The view lists open proposals, pacts and betrayals. Built-in players understand enclosures, and not free text.
Moving into a partner's region during a peace is allowed, but it is a betrayal: it ends your pacts with them, they are told, and they may denounce you to everyone. So is entering a region that you agreed to keep out of, unless your own side holds it (how: "trespass"). To denounce someone who betrayed you last turn, submit "denounce COLOUR" once among your orders.${match.set === "campaign" ? `\n\n${campaignText(match)}` : ""}${match.teams ? `\n\n${teamsText(match)}` : ""}`;
