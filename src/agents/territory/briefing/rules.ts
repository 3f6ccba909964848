import { JOINT_ATTACK_TURNS } from "../../../games/territory/diplomacy/enclosure.ts";
import {
  MAX_OFFERS,
  MAX_ORDERS,
  MAX_PEACE_TURNS,
  MAX_PROPOSALS,
  MAX_SUPPORT_NOTICE,
} from "../../../games/territory/limits.ts";
import * as rules from "../../../games/territory/rules.ts";
import { campsOf } from "../../../games/territory/teams.ts";

// The rules of ../guide-rules.ts in far fewer words. A change to one is a change to both.

const DEFENCES = rules.TERRAINS.filter((terrain) => rules.DEFENCE_TENTHS[terrain] > 10)
  .map((terrain) => `${terrain} ${rules.DEFENCE_TENTHS[terrain] / 10}`)
  .join(", ");

const FOG: Record<rules.Fog, string> = {
  standard: "Owners and battle sites are public",
  deep: "Of the rest not even owners. Only counts of regions and battles are public",
};

const basics = (fog: rules.Fog, match: rules.Rules): string => `TERRITORY
All give orders in secret, and they run at once. Neutrals never move or grow. With no region you are out.
Win by holding ${match.domination} regions at a turn's end, being the last left, or having most VP after turn ${match.lastTurn} (ties share). VP: 1 a region, 1 more if a fortress, 1 more if developed, ${2 / rules.SCORE_A_VP} a gold.
Each turn regions yield gold and iron, which keep (already counted), and food, which does not: capacity is ${rules.CAPACITY_A_FOOD} troops a food, at least ${rules.MIN_CAPACITY}. After battles ${rules.ATTRITION_PERCENT}% of troops over capacity die, and each still over costs 0.5 gold or deserts, weakest garrisons first, leaving 1.
ORDERS, one a string and up to ${MAX_ORDERS}, run in this sequence. One that does not fit is refused alone.
develop REGION: ${rules.DEVELOP_GOLD} gold, once, in your region. Its nonzero yields rise by 1 for any owner.
trade COLOUR 3 gold for 2 iron: offers your gold for their iron. Done only if they order its mirror this turn and both can pay. One trade and ${MAX_OFFERS} offers a partner. A side may be "nothing", or food above ${rules.MIN_CAPACITY / rules.CAPACITY_A_FOOD}, for one turn. Orders that needed a failed trade shrink.
spy REGION: ${rules.SPY_GOLD} gold. Shows troops there and next door, next turn.
deploy 3 REGION: ${rules.DEPLOY_IRON} iron a troop, in your region. ${match.set === "campaign" ? "They defend at once, but move or support only from next turn." : "They can move at once."}
move 4 REGION to NEIGHBOUR: one step a turn. Leave at least 1.
BATTLES: All leave, then all arrive, so swapping armies pass. Entering another's region attacks it, each player's troops as one side. Strength is troops times ${rules.LOWEST_ROLL}-${rules.HIGHEST_ROLL}%, the defender's also times terrain: ${DEFENCES}. The strongest holds it, the defender on a tie (tied attackers rotate). Losers lose ${rules.LOSER_LOSS_PERCENT}%, rounded up, and retreat to their own land next door (attackers whence they came) or die. The winner loses ${rules.WINNER_LOSS_PERCENT}% times best loser's strength over its own: at least 1, else fewer than the losers, never all.
FOG: You see your troops, and estimates next door. ${FOG[fog]}; goods, VP, orders and others' battle figures are secret. Your view's "threats" are the most that each rival could send, saved iron aside.`;

const DIPLOMACY = `DIPLOMACY: Anyone may lie. A private letter may have one "enclosure", which built-in players read in place of its text. Up to ${MAX_PROPOSALS} proposals a turn to each:
{"type":"peace","turns":3} (up to ${MAX_PEACE_TURNS})
{"type":"attack","target":COLOUR} (jointly for ${JOINT_ATTACK_TURNS} turns)
{"type":"demand","gold":2,"iron":0} (paid by trade)
{"type":"keep-out","region":REGION,"turns":3} (both of you)
{"type":"accept","id":ID} or "decline" (by the turn after it was sent)
Entering a peace partner's land, or a keep-out region that your side does not hold, is allowed but is betrayal: your pacts with them end, and next turn they may tell all by the order: denounce COLOUR`;

const campaign = (match: rules.Rules): string => `CAMPAIGN (overrides the above):
fortify REGION: runs with develop. ${rules.WALL_GOLD} gold for a wall in your region, one a turn, up to ${rules.MOST_WALLS}. Each at once adds ${rules.WALL_TENTHS / 10} to the terrain's multiplier. A capture removes one.
support COLOUR at NEIGHBOUR with 4 from REGION: leaves like a move and joins that player's attack or defence there, if any and not against your side, each troop counting ${rules.SUPPORT_WEIGHT}${match.teams ? " (1 in an army that you lead)" : ""}. They share losses, take no land and come home, or retreat if it fell. Standard fog shows who backed the defender or winner.
A spy in a rival's region also learns their goods and where its troops went. If your side attacks it that turn, its multiplier drops by ${rules.WALL_TENTHS / 10}, not below 1.`;

const CAMPAIGN_DIPLOMACY = `More enclosures:
{"type":"support","region":REGION,"turn":7,"troops":4} (asks for it, up to ${MAX_SUPPORT_NOTICE} turns after an answer can reach you)
{"type":"open-maps"} (shares sight until a betrayal or {"type":"close-maps"})
Also betrayal: supporting an attack on a peace partner, sending less support than promised to one who fights ("stayed-home"), or getting support for an attack and not making it ("lure").`;

const teams = (match: rules.Rules): string => `TEAMS (overrides the above): ${campsOf(match)
  .map((camp) => camp.join(" + "))
  .join(" against ")}. A team adds up its regions and VP, and wins whole.
Teammates never fight: troops that enter a teammate's region become theirs, and attacks on one region form one army, owned by whoever sent most. You share sight and planned moves, not goods. No peace with, or joint attack on, a teammate.`;

export function briefRules(fog: rules.Fog, match: rules.Rules, hasLetters: boolean): string {
  const isCampaign = match.set === "campaign";
  return [
    basics(fog, match),
    hasLetters && DIPLOMACY,
    isCampaign && campaign(match),
    isCampaign && hasLetters && CAMPAIGN_DIPLOMACY,
    match.teams && teams(match),
  ]
    .filter(Boolean)
    .join("\n");
}
