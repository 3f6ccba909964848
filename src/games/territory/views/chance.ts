import { peaceWith } from "../diplomacy/diplomacy.ts";
import type { RegionId } from "../map/board.ts";
import { at } from "../position.ts";
import { type Colour, MOST_WALLS, START_TROOPS_A_REGION, WALL_GOLD } from "../rules.ts";
import { areAllied } from "../teams.ts";
import { defenceTenths, wallsThatCount } from "../turn/battle.ts";
import type { Attack } from "./attacks.ts";
import { HABITS, PROMISE_KEPT, THIRD_PARTY_SHARES } from "./habits.ts";
import { type Odds, winChance } from "./odds.ts";
import { countOf, likelyGarrison, likelyOwner, purseOf, recruitsOf, spanOf, spareBeside } from "./rivals.ts";
import type { SeatView } from "./view.ts";

/** What an attack can expect, from its player's view alone. */
export interface Prospect {
  /** Allowing for all that the others might do. It is 1 only if nobody can do anything about it. */
  chance: number;
  /** If the garrison stays as it is seen, and nobody else joins in. */
  asSeen: Odds;
  /** The same, if its owner deploys there all the recruits that they likely have. Absent if there are none. */
  reinforced?: { by: Colour; troops: number; odds: Odds };
  /** `chance`, if all the support that was promised comes. */
  promised?: number;
  /** Of neutrals behind an estimate, whose number is remembered: that, and the exact odds against it. */
  counted?: { troops: number; odds: number };
  /** Neutrals hold it, and another player may attack it too. */
  contested?: true;
}

const SUREST = 0.99;

/** Only a certainty is 0 or 100. */
export const wholePercent = (chance: number): number =>
  Number.isInteger(chance) ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));

type Weighted = readonly [value: number, weight: number];

function meanOf(cases: readonly Weighted[], worth: (value: number) => number): number {
  let [sum, total] = [0, 0];
  for (const [value, weight] of cases) {
    if (weight > 0) sum += weight * worth(value);
    total += weight;
  }
  return sum / total;
}

/** Within an estimate, smaller garrisons are the commoner. */
function garrisonsIn(view: SeatView, region: RegionId): Weighted[] {
  const [low, high] = spanOf(countOf(view, region) ?? at(view.regions, region).troops ?? 1);
  return Array.from({ length: high - low + 1 }, (_, step) => [low + step, 1 / (low + step)]);
}

/** For a garrison of any size, the numbers that might be defending once its owner has moved. */
function responsesOf(view: SeatView, region: RegionId, owner: Colour): (garrison: number) => Weighted[] {
  const { responses: does, wariness, restlessness, ease, atPeace } = HABITS[view.rules.set];
  const defence = defenceTenths(at(view.board, region).terrain, at(view.regions, region).walls) / 10;
  const [recruits, neighbours] = [recruitsOf(view, owner), Math.round(spareBeside(view, region, owner))];
  // The owner answers what stands next door, since they cannot know how many will be sent.
  const menace = spareBeside(view, region, view.seat);
  const match = Math.ceil((1.1 * (menace + (view.rules.set === "campaign" ? 0 : view.iron))) / defence);
  const hasFought = view.events.some((event) => event.type === "battle" && event.region === region);
  const likely = likelyGarrison(view, region);
  const realm = view.standings.find(({ colour }) => colour === owner)?.regions ?? 1;
  const leaving = (hasFought ? restlessness : 1) / ((1 + menace) / (likely * defence)) ** wariness;
  const guarding = (peaceWith(view, owner) ? atPeace : 1) / (likely ** ease.garrison * realm ** ease.realm);
  return (garrison) => [
    [1, leaving * does.left],
    [Math.ceil(garrison / 2), leaving * does.halfLeft],
    [garrison, does.stayed],
    [garrison + Math.ceil(recruits / 2), guarding * does.someRecruits],
    [garrison + recruits, guarding * does.allRecruits],
    [Math.max(garrison, Math.min(garrison + recruits + neighbours, match)), guarding * does.matched],
    [garrison + 2 * recruits + neighbours, guarding * does.everything],
  ];
}

/** The likely force of each other player who could attack the region too. Deep fog next to it may hide one more. */
function thirdPartiesAt(view: SeatView, region: RegionId): number[] {
  const { rules, seat, regions, standings } = view;
  const { neighbours } = at(view.board, region);
  const rivals = standings.flatMap(({ colour }) => (areAllied(rules, seat, colour) ? [] : colour));
  const forces = rivals.flatMap((rival) => {
    const bases = neighbours.filter((id) => likelyOwner(view, id) === rival);
    if (bases.length === 0 || areAllied(rules, rival, at(regions, region).owner)) return [];
    // A campaign's recruits cannot march at once, but last turn's may be standing in the fog.
    const hasRecruits = rules.set !== "campaign" || bases.some((id) => at(regions, id).troops === undefined);
    return spareBeside(view, region, rival) + (hasRecruits ? recruitsOf(view, rival) : 0);
  });
  if (neighbours.some((id) => likelyOwner(view, id) === undefined))
    forces.push(START_TROOPS_A_REGION - 1 + Math.max(0, ...rivals.map((rival) => recruitsOf(view, rival))));
  return forces;
}

/** Whether no other player holds the region or, for all that the map shows, any next to it. */
const isUncontested = ({ rules, seat, board, regions }: SeatView, region: RegionId): boolean =>
  [region, ...at(board, region).neighbours].every((id) => {
    const { owner } = at(regions, id);
    return owner === null || areAllied(rules, seat, owner);
  });

/** The attackers must beat whatever the owner leaves there, and then anyone else who comes. */
function chanceOf(view: SeatView, attack: Attack, attackers: number): number {
  const { region } = attack;
  const habits = HABITS[view.rules.set];
  const [{ terrain }, { owner }, walls] = [at(view.board, region), at(view.regions, region), wallsThatCount(attack)];

  const mayWall =
    owner && (attack.walls ?? 0) < MOST_WALLS && (purseOf(view, owner)?.halfGold ?? Infinity) >= 2 * WALL_GOLD;
  const built = mayWall ? habits.wall : 0;
  const ramparts: Weighted[] = [
    [walls, 1 - built],
    [walls + 1, built],
  ];
  const beats = (defenders: number): number => meanOf(ramparts, (up) => winChance(attackers, defenders, terrain, up));
  const responses = owner && responsesOf(view, region, owner);
  const overOwner = meanOf(garrisonsIn(view, region), (seen) =>
    responses ? meanOf(responses(seen), beats) : beats(seen),
  );

  const garrison = Math.round(likelyGarrison(view, region));
  let danger = 0;
  for (const force of thirdPartiesAt(view, region)) {
    for (const share of THIRD_PARTY_SHARES) {
      const troops = Math.round(share * force);
      const tempted = winChance(troops, garrison, terrain, walls);
      danger += (tempted * (1 - winChance(attackers, troops, "plains"))) / THIRD_PARTY_SHARES.length;
    }
  }
  const chance = overOwner * Math.exp(-danger * habits.thirdParty[owner ? "rival" : "neutral"]);
  return isUncontested(view, region) ? chance : Math.min(SUREST, chance);
}

export function prospectOf(view: SeatView, attack: Attack): Prospect {
  const { region, fightsAs = attack.troops, odds, promised } = attack;
  const { owner, troops: seen = 1 } = at(view.regions, region);
  const alone = chanceOf(view, attack, fightsAs);
  const helped = promised && chanceOf(view, attack, promised.fightsAs);
  const troops = owner ? recruitsOf(view, owner) : 0;
  const [fewest, most] = spanOf(seen);
  const against = (garrison: number): number =>
    winChance(fightsAs, garrison + troops, at(view.board, region).terrain, wallsThatCount(attack));
  const counted = owner === null && typeof seen !== "number" ? countOf(view, region) : undefined;
  return {
    chance: helped === undefined ? alone : alone + PROMISE_KEPT * (helped - alone),
    asSeen: odds,
    ...(owner &&
      troops > 0 && { reinforced: { by: owner, troops, odds: [Math.min(odds[0], against(most)), against(fewest)] } }),
    ...(helped !== undefined && { promised: helped }),
    ...(counted !== undefined && { counted: { troops: counted, odds: against(counted) } }),
    ...(owner === null && !isUncontested(view, region) && { contested: true }),
  };
}
