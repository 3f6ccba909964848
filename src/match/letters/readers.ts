import type { Game, SeatId } from "../../games/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import type { Change } from "../change.ts";
import type { Seat } from "../match.ts";
import { livingSeats } from "../seats/living.ts";
import type { Address } from "../seats/occupants.ts";
import type { Terms } from "../terms.ts";
import { headerOf, type MatchHeader, type Player } from "../views.ts";

/** In place of a seat: a proclamation. */
export const EVERYONE = "everyone";
/** In place of a seat: the writer's teammates. */
export const TEAM = "team";

export const NOT_IN_A_LIST = `“${EVERYONE}” makes a public proclamation, so it can't stand in a list of readers. Name it alone, or leave it out.`;

/** Players may write to their own team and to nobody else, not even by a proclamation. */
export const isTeamOnly = (game: Game, options: unknown): boolean => game.hasTeamLetters?.(options) ?? false;

/** A silent game settles its own press. Its team letters are live, since a card has no inbox for them to wait in. */
export const termsUnder = (game: Game, options: unknown, terms: Terms): Terms =>
  game.silent ? { ...terms, press: isTeamOnly(game, options) ? "live" : "none" } : terms;

/** Not out, and not left to a caretaker alone. */
export const getsLetters = ({ out, caretaker, personId }: Player): boolean => !out && !(caretaker && !personId);

/** Those of a team, by default the writer's own, whom a letter can reach now. */
export function readersOnTeam(
  { name, options, players }: MatchHeader,
  game: Game,
  writer: SeatId,
  team = game.teamOf?.(writer, options),
): Result<[Player, ...Player[]]> {
  if (team === undefined) return refuse(`${name} has no teams. Name the players that this is for.`);
  const [first, ...rest] = players.filter(
    (player) => player.seat !== writer && game.teamOf?.(player.seat, options) === team && getsLetters(player),
  );
  if (first) return ok([first, ...rest]);
  const who = team === game.teamOf?.(writer, options) ? "else on your team" : `on team ${team}`;
  return refuse(`Nobody ${who} is left to read a letter in ${name}.`);
}

function readerAt({ match, game }: Change, from: Seat, { seat: id, occupant }: Address): Result<Seat> {
  if (id === from.id) return refuse(`You are ${from.id} yourself. Choose another player.`);
  if (!match.seats.some((seat) => seat.id === id)) return refuse(`${match.name} has no player called ${id}.`);
  if (isTeamOnly(game, match.options) && game.teamOf?.(id, match.options) !== game.teamOf?.(from.id, match.options))
    return refuse(`In ${match.name} you can write only to your own team, and ${id} is not on it.`);
  const to = livingSeats(match, game).find((seat) => seat.id === id);
  if (!to) return refuse(`${id} is out of ${match.name}, and gets no more letters.`);
  if (to.computer?.caretaker && !to.person) {
    return refuse(`Nobody holds ${id} now, and its caretaker reads no letters. Write once a substitute has taken it.`);
  }
  if (occupant !== undefined && occupant !== (to.occupant ?? 0)) {
    return refuse(`${id} has changed hands, and this was for its earlier player, so it was not sent.`);
  }
  return ok(to);
}

/** Each once and in seat order, or none at all. Someone who lists a circle may well count themselves in. */
export function readersFor(change: Change, from: Seat, addresses: readonly Address[]): Result<Seat[]> {
  const { match, game } = change;
  const named: Address[] = [];
  for (const address of addresses) {
    const meant = address.seat === TEAM ? readersOnTeam(headerOf(match, game), game, from.id) : ok([address]);
    if (!meant.ok) return meant;
    named.push(...meant.value);
  }
  const others = named.filter(({ seat }) => seat !== from.id);
  for (const address of others.length > 0 ? others : named) {
    const reader = readerAt(change, from, address);
    if (!reader.ok) return others.length > 1 ? refuse(`${reader.reason} Nobody was sent this letter.`) : reader;
  }
  return ok(match.seats.filter(({ id }) => others.some(({ seat }) => seat === id)));
}
