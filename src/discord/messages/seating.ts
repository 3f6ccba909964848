import { gameNamed } from "../../games/registry.ts";
import type { MatchHeader, Player } from "../../match/views.ts";
import { presenterOf } from "../presenters.ts";
import { clip, escapeLine } from "../text/escape.ts";
import type { Section } from "../text/pages.ts";
import { counted } from "../text/phrases.ts";
import { playerName } from "../text/who.ts";

function seatLines(match: MatchHeader): string[] {
  return match.players.map((player) => {
    const holder = player.kind === "empty" ? "*open*" : escapeLine(playerName(player));
    const host = player.personId === match.hostId ? " · host" : "";
    const persona = player.persona ? ` · “${escapeLine(player.persona)}”` : "";
    return `${presenterOf(match).seatLabel(player.seat)}: ${holder}${host}${persona}`;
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

/** Who sits where, for the lobby card: a line a seat, or in a game of teams a line a team. */
export function seating(match: MatchHeader): Section[] {
  const { teams, seatLabel } = presenterOf(match);
  if (!teams) return [{ heading: "Seats", lines: seatLines(match) }];
  const { teamOf } = gameNamed(match.game);
  const sides = Object.entries(teams).map(([team, heading]) => ({
    heading,
    lines: [
      teamLine(
        match,
        match.players.filter(({ seat }) => teamOf?.(seat, match.options) === team),
      ),
    ],
  }));
  const personas = match.players.flatMap(({ seat, persona }) =>
    persona ? `${seatLabel(seat)}: “${escapeLine(persona)}”` : [],
  );
  const more = personas.length > MOST_PERSONAS ? [`And ${personas.length - MOST_PERSONAS} more.`] : [];
  return [...sides, { heading: "Personas", lines: [...personas.slice(0, MOST_PERSONAS), ...more] }];
}
