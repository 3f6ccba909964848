import type { Board, RegionId } from "../map/board.ts";
import {
  addTo,
  at,
  type Chronicle,
  type Column,
  colourOf,
  NEUTRAL,
  ownerOf,
  type Position,
  regionAt,
  type Spy,
  wallsAt,
} from "../position.ts";
import type { Colour, Rules, Terrain } from "../rules.ts";
import { areSidesAllied } from "../teams.ts";
import { type Abroad, type Army, lentTo, survivorsOf } from "./army.ts";
import {
  attackStrength,
  defenceStrength,
  hasGates,
  loserLosses,
  wallsThatCount,
  weightOf,
  winnerLosses,
} from "./battle.ts";
import { flagsOf } from "./flags.ts";
import { sideAtRank, troopsSent } from "./join-forces.ts";
import { retreat } from "./retreat.ts";
import type { Rolls } from "./rolls.ts";
import { comeHome, lendSupport, shareLosses } from "./support.ts";

/** Lands the columns, which have all left already, then fights every battle and makes the retreats. */
export function arrive(
  rules: Rules,
  board: Board,
  position: Position,
  { columns, supports, spies }: Abroad,
  rolls: Rolls,
  log?: Chronicle,
): void {
  const contested: RegionId[] = [];
  for (const { side, to, troops } of columns) {
    if (position.owners[to] === side) addTo(position.troops, to, troops);
    else if (!contested.includes(to)) insertInMapOrder(contested, to);
  }
  const beaten: Army[] = [];
  for (const region of contested) {
    const armies = muster(rules, position, columns, region, rolls);
    if (supports.length > 0) lendSupport(rules, armies, supports);
    const walls = wallsAt(position, region);
    const { terrain } = regionAt(board, region);
    const opened = hasGates(rules, terrain, walls) && opensGates(rules, armies, spies);
    const winner = fight(armies, terrain, wallsThatCount({ walls, opened }));
    position.owners[region] = winner.side;
    position.troops[region] = survivorsOf(winner);
    if (position.walls && walls > 0 && !winner.defending) position.walls[region] = walls - 1;
    for (const army of armies) if (army !== winner && army.side !== NEUTRAL && survivorsOf(army) > 0) beaten.push(army);
    if (log) report(armies, winner, walls, opened, log);
  }
  if (supports.length > 0) beaten.push(...comeHome(position, supports, log));
  retreat(rules, board, position, columns, beaten, log);
}

// The order of the reports must not tell whose column came first.
function insertInMapOrder(regions: RegionId[], region: RegionId): void {
  let place = regions.length;
  for (; place > 0 && (regions[place - 1] ?? 0) > region; place--) regions[place] = regions[place - 1] ?? 0;
  regions[place] = region;
}

/** The defender, then the attackers by initiative: the order in which ties are won. */
function muster(rules: Rules, position: Position, columns: Column[], region: RegionId, rolls: Rolls): Army[] {
  const owner = position.owners[region] ?? NEUTRAL;
  const armies: Army[] = [];
  for (let rank = -1; rank < rules.players; rank++) {
    const defending = rank < 0;
    const side = defending ? owner : sideAtRank(rules, position.turn, rank);
    const troops = defending ? (position.troops[region] ?? 0) : side === owner ? 0 : troopsSent(columns, side, region);
    if (troops === 0 && !defending) continue;
    armies.push({
      side,
      region,
      defending,
      troops,
      backers: undefined,
      roll: rolls(region, side),
      strength: 0,
      lost: 0,
    });
  }
  return armies;
}

/** Whether an attacker, or a teammate of one, has a spy in the region. */
const opensGates = (rules: Rules, armies: readonly Army[], spies: readonly Spy[]): boolean =>
  spies.some(({ side, region }) =>
    armies.some((army) => army.region === region && !army.defending && areSidesAllied(rules, side, army.side)),
  );

/** Marks each army's losses and returns the winner. */
function fight(armies: Army[], terrain: Terrain, walls: number): Army {
  let winner = at(armies, 0);
  for (const army of armies) {
    const troops = weightOf(army.troops, lentTo(army));
    const { roll } = army;
    army.strength = army.defending ? defenceStrength(troops, roll, terrain, walls) : attackStrength(troops, roll);
    if (army.strength > winner.strength) winner = army;
  }
  let rival = 0;
  let beatenLosses = 0;
  for (const army of armies) {
    if (army === winner) continue;
    army.lost = loserLosses(army.troops);
    beatenLosses += army.lost;
    rival = Math.max(rival, army.strength);
  }
  winner.lost = winnerLosses(winner.troops, winner.strength, rival, beatenLosses);
  for (const army of armies) if (army.backers) shareLosses(army, army === winner);
  return winner;
}

function report(armies: Army[], victor: Army, walls: number, opened: boolean, log: Chronicle): void {
  const { region } = victor;
  const winner = ownerOf(victor.side);
  const sides = [];
  const audience: Colour[] = [];
  for (const army of armies) {
    const { side, troops, roll, lost } = army;
    const backers = army.backers && backersOf(army);
    sides.push({ owner: ownerOf(side), troops, roll, lost, ...(backers && { backers }) });
    if (side !== NEUTRAL) audience.push(colourOf(side));
    for (const { colour } of backers ?? []) audience.push(colour);
  }
  const event = {
    type: "battle" as const,
    region,
    winner,
    sides,
    ...(walls > 0 && { walls }),
    ...(opened && { opened }),
  };
  log.events.push({ audience: [...new Set(audience)], event });
  if (log.fog === "standard") log.events.push({ audience: "everyone", event: flagsOf(event) });
}

/** One entry a player, since where their troops came from is their own affair. */
function backersOf({ backers = [] }: Army): { colour: Colour; troops: number; lost: number }[] {
  return [...new Set(backers.map(({ side }) => side))].map((side) => {
    const total = (key: "troops" | "lost"): number =>
      backers.reduce((sum, one) => sum + (one.side === side ? one[key] : 0), 0);
    return { colour: colourOf(side), troops: total("troops"), lost: total("lost") };
  });
}
