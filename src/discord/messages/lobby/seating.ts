import { rosterOf } from "../../../agents/registry.ts";
import type { SeatId } from "../../../games/game.ts";
import { gameNamed } from "../../../games/registry.ts";
import type { MatchHeader, Player } from "../../../match/views.ts";
import { presenterOf } from "../../presenters.ts";
import { clip, escapeLine } from "../../text/escape.ts";
import type { Section } from "../../text/pages.ts";
import { counted } from "../../text/phrases.ts";
import { playerName } from "../../text/who.ts";

/** Empty if they have none. */
export const seatIn = ({ players }: MatchHeader, personId: string): SeatId =>
  players.find((player) => player.personId === personId)?.seat ?? "";

export const teamIn = ({ game, options }: MatchHeader, seat: SeatId): string | undefined =>
  gameNamed(game).teamOf?.(seat, options);

/** "🔺 Red", or "🔺 Red of the 🦁 Lions". */
export function placeOf(match: MatchHeader, seat: SeatId): string {
  const { seatLabel, teams, crowded } = presenterOf(match);
  const team = !crowded && teams(match)?.[teamIn(match, seat) ?? ""];
  return team ? `${seatLabel(seat)} of the ${team}` : seatLabel(seat);
}

/** What is said of a built-in player besides its name, or of the one that is to take an open seat. */
function computerNotes({ game, terms, filler, phase }: MatchHeader, player: Player): string[] {
  const { seat, kind, name, character, model, caretaker } = player;
  if (kind === "empty" && phase === "lobby" && terms.levels)
    return [`if left open, \`${terms.levels[seat] ?? filler}\``];
  if (!character) return kind === "computer" && terms.levels && !model && !caretaker ? [`\`${name}\``] : [];
  const about = rosterOf(game).cast?.find(({ id }) => id === character.id)?.about;
  return [`\`${name}\` computer${about ? `, ${about}` : ""}`];
}

function seatLines(match: MatchHeader, players: readonly Player[]): string[] {
  return players.map((player) => {
    const holder = player.kind === "empty" ? "*open*" : escapeLine(playerName(player));
    const host = player.personId === match.hostId ? " · host" : "";
    const persona = player.persona ? ` · “${escapeLine(player.persona)}”` : "";
    return `${presenterOf(match).seatLabel(player.seat)}: ${[holder, ...computerNotes(match, player)].join(" · ")}${host}${persona}`;
  });
}

// Forty names and this many personas, all escaped, must fit one message.
const NAME_LENGTH = 40;
const MOST_PERSONAS = 3;

function teamLine(match: MatchHeader, members: readonly Player[]): string {
  const tally = (kind: Player["kind"]): number =>
    members.filter((member) => member.kind === kind && !member.model).length;
  const names = members
    .filter(({ personId, model }) => personId || model)
    .map(
      (member) =>
        escapeLine(clip(playerName(member), NAME_LENGTH)) + (member.personId === match.hostId ? " (host)" : ""),
    );
  return [
    ...names,
    ...(tally("computer") > 0 ? [`*${counted(tally("computer"), "computer")}*`] : []),
    ...(tally("empty") > 0 ? [`*${tally("empty")} open*`] : []),
  ].join(" · ");
}

/** Who sits where, for the lobby card: a line a seat, or in a crowded game a line a team. */
export function seating(match: MatchHeader): Section[] {
  const { teams, seatLabel, crowded } = presenterOf(match);
  const labels = teams(match);
  if (!labels) return [{ heading: "Seats", lines: seatLines(match, match.players) }];
  const sides = Object.entries(labels).map(([team, heading]) => {
    const members = match.players.filter(({ seat }) => teamIn(match, seat) === team);
    return { heading, lines: crowded ? [teamLine(match, members)] : seatLines(match, members) };
  });
  if (!crowded) return sides;
  const personas = match.players.flatMap(({ seat, persona }) =>
    persona ? `${seatLabel(seat)}: “${escapeLine(persona)}”` : [],
  );
  const more = personas.length > MOST_PERSONAS ? [`And ${personas.length - MOST_PERSONAS} more.`] : [];
  return [...sides, { heading: "Personas", lines: [...personas.slice(0, MOST_PERSONAS), ...more] }];
}
