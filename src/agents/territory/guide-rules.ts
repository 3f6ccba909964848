import { JOINT_ATTACK_TURNS } from "../../games/territory/diplomacy/enclosure.ts";
import { MAX_OFFERS, MAX_ORDERS, MAX_PEACE_TURNS, MAX_PROPOSALS } from "../../games/territory/limits.ts";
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
4. "deploy 3 REGION": ${rules.DEPLOY_IRON} iron a troop, in a region of yours. They can move in the same turn.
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

DIPLOMACY
Letters bind nobody: any player may lie. A private letter may carry one proposal as its enclosure, up to ${MAX_PROPOSALS} a turn to each player:
{"type":"peace","turns":3}, for up to ${MAX_PEACE_TURNS} turns; {"type":"attack","target":"green"}, together for ${JOINT_ATTACK_TURNS} turns; {"type":"demand","gold":2,"iron":0}, which is paid by a trade for nothing.
Answer one by the end of the turn after it was sent, in a letter to its sender that encloses {"type":"accept","id":ID} or {"type":"decline","id":ID}. The view lists open proposals, pacts and betrayals. Built-in players understand enclosures, and not free text.
Moving into a partner's region during a peace is allowed, but it is a betrayal: it ends your pacts with them, they are told, and they may denounce you to everyone. To denounce someone who betrayed you last turn, submit "denounce COLOUR" once among your orders.${match.teams ? `\n\n${teamsText(match)}` : ""}`;
