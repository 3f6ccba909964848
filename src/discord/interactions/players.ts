import type { SeatId } from "../../games/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import type { Player, SeatSnapshot } from "../../match/views.ts";
import { presenterOf } from "../presenters.ts";
import { playerName } from "../text/who.ts";
import type { Suggestion } from "./pins.ts";

export const otherPlayers = ({ match, seat }: SeatSnapshot): Suggestion[] =>
  match.players
    .filter((player) => player.seat !== seat && !player.out)
    .map((player) => ({ text: player.seat, note: playerName(player), alias: playerName(player) }));

/** By a whole nickname, a mention or an id. */
export function isCalled(player: Player, typed: string): boolean {
  const text = typed.trim().toLowerCase();
  const name = playerName(player).toLowerCase();
  return player.kind === "person" && [name, `@${name}`, player.personId, `<@${player.personId}>`].includes(text);
}

/** A colour, or a player's whole nickname. A secret must not go to the wrong one, so text that fits two is refused. */
export function parsePlayer({ match }: SeatSnapshot, typed: string): Result<SeatId> {
  const seat = presenterOf(match).parseSeat(typed);
  const text = typed.trim().toLowerCase();
  if (seat.ok && seat.value === text) return seat;
  const namesakes = match.players.filter((player) => isCalled(player, typed));
  const [meant, other] = new Set([...namesakes.map((player) => player.seat), ...(seat.ok ? [seat.value] : [])]);
  if (other) return refuse(`“${typed}” could be ${meant} or ${other}. Type the whole colour.`);
  return meant ? ok(meant) : seat;
}
