import type { Board, RegionId } from "../map/board.ts";
import {
  addTo,
  at,
  type Chronicle,
  type Column,
  colourOf,
  countAt,
  NEUTRAL,
  ownerOf,
  type Position,
  regionAt,
  type Side,
} from "../position.ts";
import type { Colour, Rules } from "../rules.ts";
import { areSidesAllied } from "../teams.ts";
import { attackStrength, defenceStrength, loserLosses, winnerLosses } from "./battle.ts";
import { sideAtRank, tellJoined, troopsSent } from "./join-forces.ts";
import type { Rolls } from "./rolls.ts";

interface Army {
  side: Side;
  region: RegionId;
  defending: boolean;
  troops: number;
  roll: number;
  strength: number;
  lost: number;
}

/** Lands the columns, which have all left already, then fights every battle and makes the retreats. */
export function arrive(
  rules: Rules,
  board: Board,
  position: Position,
  columns: Column[],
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
    const armies = muster(rules, board, position, columns, region, rolls);
    const winner = fight(armies);
    position.owners[region] = winner.side;
    position.troops[region] = winner.troops - winner.lost;
    for (const army of armies) {
      if (army !== winner && army.side !== NEUTRAL && army.troops > army.lost) beaten.push(army);
    }
    if (log) report(armies, winner, log);
  }
  retreat(rules, board, position, columns, beaten, log);
}

// The order of the reports must not tell whose column came first.
function insertInMapOrder(regions: RegionId[], region: RegionId): void {
  let place = regions.length;
  for (; place > 0 && (regions[place - 1] ?? 0) > region; place--) regions[place] = regions[place - 1] ?? 0;
  regions[place] = region;
}

/** The defender, then the attackers by initiative: the order in which ties are won. */
function muster(
  rules: Rules,
  board: Board,
  position: Position,
  columns: Column[],
  region: RegionId,
  rolls: Rolls,
): Army[] {
  const owner = position.owners[region] ?? NEUTRAL;
  const garrison = position.troops[region] ?? 0;
  const luck = rolls(region, owner);
  const defence = defenceStrength(garrison, luck, regionAt(board, region).terrain);
  const armies = [{ side: owner, region, defending: true, troops: garrison, roll: luck, strength: defence, lost: 0 }];
  for (let rank = 0; rank < rules.players; rank++) {
    const side = sideAtRank(rules, position.turn, rank);
    const troops = side === owner ? 0 : troopsSent(columns, side, region);
    if (troops === 0) continue;
    const roll = rolls(region, side);
    armies.push({ side, region, defending: false, troops, roll, strength: attackStrength(troops, roll), lost: 0 });
  }
  return armies;
}

/** Marks each army's losses and returns the winner. */
function fight(armies: Army[]): Army {
  let winner = at(armies, 0);
  for (const army of armies) if (army.strength > winner.strength) winner = army;
  let rival = 0;
  let beatenLosses = 0;
  for (const army of armies) {
    if (army === winner) continue;
    army.lost = loserLosses(army.troops);
    beatenLosses += army.lost;
    rival = Math.max(rival, army.strength);
  }
  winner.lost = winnerLosses(winner.troops, winner.strength, rival, beatenLosses);
  return winner;
}

function report(armies: Army[], victor: Army, log: Chronicle): void {
  const { region } = victor;
  const winner = ownerOf(victor.side);
  const sides = [];
  const audience: Colour[] = [];
  for (const { side, troops, roll, lost } of armies) {
    sides.push({ owner: ownerOf(side), troops, roll, lost });
    if (side !== NEUTRAL) audience.push(colourOf(side));
  }
  log.events.push({ audience, event: { type: "battle", region, winner, sides } });
  if (log.fog !== "standard") return;
  log.events.push({ audience: "everyone", event: { type: "contested", region, from: at(sides, 0).owner, to: winner } });
}

function retreat(
  rules: Rules,
  board: Board,
  position: Position,
  columns: Column[],
  beaten: Army[],
  log?: Chronicle,
): void {
  // Every refuge is chosen before anyone moves, so that one retreat cannot steer another.
  const refuges = beaten.map((army) => refugeFor(rules, board, position, columns, army));
  beaten.forEach((army, index) => {
    const to = refuges[index] ?? null;
    const troops = army.troops - army.lost;
    if (to !== null) addTo(position.troops, to, troops);
    log?.tell(army.side, { type: "retreat", from: army.region, to, troops });
    const host = to === null ? army.side : countAt(position.owners, to);
    if (log && to !== null && host !== army.side) tellJoined(log, army.side, host, to, troops);
  });
}

function refugeFor(rules: Rules, board: Board, position: Position, columns: Column[], army: Army): RegionId | null {
  let refuge = null;
  let most = 0;
  for (const id of regionAt(board, army.region).neighbours) {
    const garrison = position.troops[id] ?? 0;
    if (garrison <= most || !areSidesAllied(rules, army.side, countAt(position.owners, id))) continue;
    if (
      army.defending ||
      columns.some(({ side, from, to }) => side === army.side && from === id && to === army.region)
    ) {
      refuge = id;
      most = garrison;
    }
  }
  return refuge;
}
