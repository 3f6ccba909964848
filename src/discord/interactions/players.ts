import type { SeatId } from "../../games/game.ts";
import { gameNamed } from "../../games/registry.ts";
import { ok, type Result } from "../../games/result.ts";
import { isTeamOnly } from "../../match/letters/readers.ts";
import type { Player, SeatSnapshot } from "../../match/views.ts";
import { presenterOf } from "../presenters.ts";
import { oneLine } from "../text/escape.ts";
import { playerName } from "../text/who.ts";
import type { Suggestion } from "./pins.ts";

export const otherPlayers = ({ match, seat }: SeatSnapshot): Suggestion[] =>
  match.players
    .filter((player) => player.seat !== seat && !player.out)
    .map((player) => ({
      text: player.seat,
      note: playerName(player),
      alias: playerName(player),
      occupant: player.occupant,
    }));

/** Those of them with whom the seat may exchange letters. */
export function correspondents(snapshot: SeatSnapshot): Suggestion[] {
  const { match, seat } = snapshot;
  const game = gameNamed(match.game);
  if (!game.silent) return otherPlayers(snapshot);
  const isTeammate = ({ text }: Suggestion): boolean =>
    game.teamOf?.(text, match.options) === game.teamOf?.(seat, match.options);
  return isTeamOnly(game, match.options) ? otherPlayers(snapshot).filter(isTeammate) : [];
}

export type Occupant = Pick<Player, "name" | "personId" | "character">;

/** By a whole nickname, a mention or an id. A character answers to its name, with or without its title or mark. */
export function isCalled({ name: nickname, personId, character }: Occupant, typed: string): boolean {
  const text = typed.trim().toLowerCase();
  if (character) {
    const full = character.name.toLowerCase();
    return [full, full.split(" ").at(-1)].includes(oneLine(text.replace(/^(?:@|🤖)|[.!?:]$/gu, "")));
  }
  const name = oneLine(nickname).toLowerCase();
  return personId !== undefined && [name, `@${name}`, personId, `<@${personId}>`].includes(text);
}

/** A colour, or else a whole nickname. An option's `readings` have settled any doubt before its command runs. */
export function parsePlayer({ match }: SeatSnapshot, typed: string): Result<SeatId> {
  const seat = presenterOf(match).parseSeat(typed, match);
  const called = match.players.find((player) => isCalled(player, typed));
  return !seat.ok && called ? ok(called.seat) : seat;
}
