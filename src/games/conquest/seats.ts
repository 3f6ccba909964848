import type { SeatId } from "../game.ts";
import { TEAMS, type Team } from "./rules.ts";
import { sideOf } from "./world.ts";

/** "sun1", "moon1", "sun2" and so on. */
export const seatAt = (player: number): SeatId => `${TEAMS[sideOf(player)]}${Math.floor(player / 2) + 1}`;

export const teamAt = (seat: SeatId): Team => (seat.startsWith(TEAMS[0]) ? TEAMS[0] : TEAMS[1]);

export const numberAt = (seat: SeatId): number => Number(seat.slice(teamAt(seat).length));

export const playerAt = (seat: SeatId): number => 2 * (numberAt(seat) - 1) + TEAMS.indexOf(teamAt(seat));
