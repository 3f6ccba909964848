import type { SeatId } from "../games/game.ts";
import { type GameId, gameIdOf, type TypesByGame } from "../games/registry.ts";
import { type Address, FORMER_PLAYER, leaverAt } from "../match/seats/occupants.ts";
import type { MatchHeader, Player } from "../match/views.ts";
import { conquestPresenter } from "./conquest/presenter.ts";
import type { Presenter } from "./presenter.ts";
import { territoryPresenter } from "./territory/presenter.ts";
import { escapeLine } from "./text/escape.ts";
import { playerName } from "./text/who.ts";

const PRESENTERS: { [G in GameId]: Presenter<TypesByGame[G]> } = {
  territory: territoryPresenter,
  conquest: conquestPresenter,
};

export const presenterOf = ({ game }: Pick<MatchHeader, "game">): Presenter => PRESENTERS[gameIdOf(game)];

/** Whether a turn's message or a recap is a live card. The result never is, since only a new post notifies. */
export const keepsCard = (match: MatchHeader): boolean =>
  presenterOf(match).turns.as === "cards" && match.phase === "playing";

/** "🔺 Red (Ann)", for places that show no markdown. */
export const plainLabel = (match: MatchHeader, player: Player): string =>
  `${presenterOf(match).seatLabel(player.seat)} (${playerName(player)})`;

export function playerLabel(match: MatchHeader, seat: SeatId): string {
  const player = match.players.find((candidate) => candidate.seat === seat);
  return player ? escapeLine(plainLabel(match, player)) : presenterOf(match).seatLabel(seat);
}

/** For the writer or the reader of some words, who may have given up the seat since. */
export function occupantLabel(match: MatchHeader, address: Address): string {
  const leaver = leaverAt(match, address);
  if (!leaver) return playerLabel(match, address.seat);
  const who = leaver.personId ? `${playerName(leaver)}, who has left` : FORMER_PLAYER.toLowerCase();
  return escapeLine(`${presenterOf(match).seatLabel(address.seat)} (${who})`);
}
