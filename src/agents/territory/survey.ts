import type { Random } from "../../games/random.ts";
import type { RegionId } from "../../games/territory/map/board.ts";
import { type Colour, DEFENCE_TENTHS, ESTIMATE_RANGES, type Goods, LAST_TURN } from "../../games/territory/rules.ts";
import type { SeatView, Sight } from "../../games/territory/views/view.ts";
import type { Style } from "./style.ts";

/** A region as a scripted player sizes it up. Planning changes the counts as it gives orders. */
export interface Place {
  id: RegionId;
  neighbours: Place[];
  isOwn: boolean;
  /** Its owner, if that is another player. */
  rival: Colour | undefined;
  /** Held by a rival whom it needs against the leader. */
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

/** The rival with the most land, if that is more than the seat's own. */
export function leaderOf({ standings, seat }: SeatView): Colour | undefined {
  const own = standings.find(({ colour }) => colour === seat);
  let first = own;
  for (const standing of standings) if (standing.regions > (first?.regions ?? 0)) first = standing;
  return first === own ? undefined : first?.colour;
}

export function survey(view: SeatView, style: Style, random: Random): Place[] {
  // Output matters less and less, until on the last turn only points do.
  const future = (LAST_TURN - view.turn) / LAST_TURN;
  const leader = leaderOf(view);
  const isAlarmed = view.standings.some(({ colour, regions }) => colour === leader && regions >= style.alarm);
  const places = view.board.map(({ terrain, output }, id): Place => {
    const { owner, troops, developed } = view.regions[id] ?? {};
    const rival = owner && owner !== view.seat ? owner : undefined;
    const points = 1 + Number(terrain === "fortress") + Number(developed === true);
    const harm = rival ? style.spite + (rival === leader ? style.envy : 0) : 0;
    return {
      id,
      neighbours: [],
      isOwn: owner === view.seat,
      rival,
      isSpared: isAlarmed && rival !== undefined && rival !== leader,
      troops: guess(troops),
      arriving: 0,
      deployed: 0,
      defence: DEFENCE_TENTHS[terrain] / 10,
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
