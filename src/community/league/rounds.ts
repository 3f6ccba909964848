import type { SeatId } from "../../games/game.ts";
import { shuffled, streamFor } from "../../games/random.ts";
import { gameNamed } from "../../games/registry.ts";
import type { Setup } from "../../match/lobby/setup.ts";
import { nextMatchId } from "../record.ts";
import { dropOut } from "./entrants.ts";
import { activeIn, type League, latestTables } from "./league.ts";
import { pairRound } from "./pairing.ts";
import { standingsOf } from "./scoring.ts";

/** A seat of each team in turn, so that a short table's entrants are not all on one side. */
export function seatOrder({ game: id, options }: Setup): SeatId[] {
  const game = gameNamed(id);
  const seats = game.seats(options);
  const teamOf = (seat: SeatId): string | undefined => game.teamOf?.(seat, options);
  const rank = (seat: SeatId): number => seats.filter((other) => teamOf(other) === teamOf(seat)).indexOf(seat);
  return seats.toSorted((a, b) => rank(a) - rank(b));
}

export const isRoundOver = (league: League): boolean => latestTables(league).every(({ result }) => result);

/** Plans the next round, or the final, without the people who are `gone` from the server. It opens nothing. */
export function seatRound(league: League, gone: readonly string[]): void {
  const { rounds, roundCount } = league;
  if (league.phase !== "playing" || !isRoundOver(league) || rounds.at(-1)?.final) return;
  for (const entrant of activeIn(league))
    if (gone.includes(entrant.personId ?? "")) dropOut(league, entrant, "left-server");
  const players = standingsOf(league).flatMap(({ entrant }) => (entrant.out ? [] : entrant.number));
  if (players.length < 2) return;
  const seats = seatOrder(league.setup);
  const random = streamFor(league.id, `${league.edition}/${rounds.length}`);
  const final = rounds.length >= roundCount;
  const earlier = rounds.map(({ tables }) => tables.map((table) => table.seats.map(({ entrant }) => entrant)));
  const pairing = final
    ? [players.slice(0, seats.length)]
    : pairRound(players, seats.length, earlier, roundCount - rounds.length, random);
  const tables = pairing.map((table) => ({
    matchId: nextMatchId(league),
    seats: shuffled(random, table).map((entrant, at) => ({ seat: seats[at] ?? "", entrant })),
  }));
  rounds.push({ tables, ...(final && { final }) });
}
