import type { Random } from "../../games/random.ts";
import type { RegionId } from "../../games/territory/map/board.ts";
import { ESTIMATE_RANGES, type Goods } from "../../games/territory/rules.ts";
import { areAllied, teamOf } from "../../games/territory/teams.ts";
import { defenceTenths } from "../../games/territory/turn/battle.ts";
import type { SeatView, Sight } from "../../games/territory/views/view.ts";
import { futureAfter, isAlarming, leaderOf } from "./race.ts";
import type { Style } from "./style.ts";

/** A region as a scripted player sizes it up. Planning changes the counts as it gives orders. */
export interface Place {
  id: RegionId;
  neighbours: Place[];
  isOwn: boolean;
  isTeammates: boolean;
  /** The colour or the team of its owner, if that is an opponent. */
  rival: string | undefined;
  /** Held by a teammate, or by a rival whom it needs against the leader. */
  isSpared: boolean;
  /** Own troops that have not marched, or the best guess at anyone else's. */
  troops: number;
  /** Own troops that are marching here. */
  arriving: number;
  deployed: number;
  defence: number;
  /** What holding it is worth, in VP. */
  worth: number;
}

export const outputWorth = ({ gold, iron, food }: Goods, { output }: Style): number =>
  gold * output.gold + iron * output.iron + food * output.food;

export function survey(view: SeatView, style: Style, random: Random): Place[] {
  // Output matters less and less, until on the last turn only points do.
  const { rules, seat } = view;
  const future = futureAfter(view.turn, rules);
  const leader = leaderOf(view);
  const isAlarmed = leader !== undefined && isAlarming(view, leader, style.alarm);
  const places = view.board.map(({ terrain, output }, id): Place => {
    const { owner, troops, developed, walls } = view.regions[id] ?? {};
    const isAllied = areAllied(rules, seat, owner);
    const rival = owner && !isAllied ? (teamOf(rules, owner) ?? owner) : undefined;
    const leads = leader !== undefined && areAllied(rules, leader, owner);
    const isTeammates = isAllied && owner !== seat;
    const points = 1 + Number(terrain === "fortress") + Number(developed === true);
    const harm = rival ? style.spite + (leads ? style.envy : 0) : 0;
    return {
      id,
      neighbours: [],
      isOwn: owner === seat,
      isTeammates,
      rival,
      isSpared: isTeammates || (isAlarmed && rival !== undefined && !leads),
      troops: guess(troops),
      arriving: 0,
      deployed: 0,
      defence: defenceTenths(terrain, walls) / 10,
      worth: (points + harm + future * outputWorth(output, style)) * (1 + style.whim * (random() - 0.5)),
    };
  });
  for (const place of places) {
    for (const id of view.board[place.id]?.neighbours ?? []) {
      const neighbour = places[id];
      if (neighbour) place.neighbours.push(neighbour);
    }
  }
  return places;
}

function guess(troops: Sight["troops"]): number {
  if (typeof troops !== "string") return troops ?? 0;
  const [low, high] = ESTIMATE_RANGES[troops];
  return (low + Math.min(high, 1.5 * low + 0.5)) / 2;
}

/** The largest attack that one rival could make on `place`, leaving out the troops in `ignored`. */
export function threatTo(place: Place, style: Style, ignored?: Place): number {
  let worst = 0;
  for (const { rival, isSpared } of place.neighbours) {
    if (!rival || isSpared) continue;
    let attack = 0;
    for (const base of place.neighbours) {
      if (base.rival === rival && base !== ignored) attack += base.troops - 1 + style.reinforcements;
    }
    worst = Math.max(worst, attack);
  }
  return worst;
}
