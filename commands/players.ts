import { presenterOf } from "../src/discord/presenters.ts";
import { playerName } from "../src/discord/who.ts";
import type { SeatId } from "../src/games/game.ts";
import { ok, type Result, refuse } from "../src/games/result.ts";
import type { Brief } from "../src/match/views.ts";
import type { Suggestion } from "./pins.ts";

export const otherPlayers = ({ match, seat }: Brief): Suggestion[] =>
  match.players
    .filter((player) => player.seat !== seat && !player.out)
    .map((player) => ({ text: player.seat, note: playerName(player), alias: playerName(player) }));

/** A colour, or a player's whole nickname. A secret must not go to the wrong one, so text that fits two is refused. */
export function parsePlayer({ match }: Brief, typed: string): Result<SeatId> {
  const seat = presenterOf(match).parseSeat(typed);
  const text = typed.trim().toLowerCase();
  if (seat.ok && seat.value === text) return seat;
  const namesakes = match.players.filter(
    (player) =>
      player.kind === "person" &&
      (playerName(player).toLowerCase() === text.replace(/^@/, "") || text === `<@${player.personId}>`),
  );
  const [meant, other] = new Set([...namesakes.map((player) => player.seat), ...(seat.ok ? [seat.value] : [])]);
  if (other) return refuse(`“${typed}” could be ${meant} or ${other}. Type the whole colour.`);
  return meant ? ok(meant) : seat;
}
