import { type Colour, REGION_COUNT, type Rules, regionsToDominate } from "../../games/territory/rules.ts";
import { areAllied } from "../../games/territory/teams.ts";
import type { PublicView, SeatView } from "../../games/territory/views/view.ts";

/** Output that is further off than so many turns is worth no more to a computer. */
const HORIZON = 25;

/** How much is still to play after a turn, from 1 down to 0. */
export const futureAfter = (turn: number, { lastTurn }: Rules): number =>
  Math.min(1, Math.max(0, lastTurn - turn) / HORIZON);

/** So many regions make a leader everyone's concern, in the given game. */
export const ALARMING = 5;

const GIVEN_DOMINATION = regionsToDominate(REGION_COUNT);

/** Whether a player, with any teammates, holds `alarm` regions, or their like where it takes more to win. */
export const isAlarming = (view: PublicView, colour: Colour, alarm: number = ALARMING): boolean =>
  regionsWith(view, colour) >= alarm * Math.max(1, view.rules.domination / GIVEN_DOMINATION);

/** With those of any teammates. */
export function regionsWith({ rules, standings }: PublicView, colour: Colour): number {
  let total = 0;
  for (const standing of standings) if (areAllied(rules, colour, standing.colour)) total += standing.regions;
  return total;
}

/** A rival who, with any teammates, has the most land, if that is more than the seat's own side has. */
export function leaderOf(view: SeatView): Colour | undefined {
  let leader: Colour | undefined;
  let most = regionsWith(view, view.seat);
  for (const { colour } of view.standings) {
    const regions = regionsWith(view, colour);
    if (regions > most) [leader, most] = [colour, regions];
  }
  return leader;
}

/** Whether all who are left to beat are on their side, so that whatever they gain, the seat loses. */
export const isLastRival = ({ rules, seat, standings }: SeatView, rival: Colour): boolean =>
  standings.every(
    ({ colour, regions }) => regions === 0 || areAllied(rules, seat, colour) || areAllied(rules, rival, colour),
  );
