import { CELL_COLOURS, type Rule, type Team } from "../../games/conquest/rules.ts";
import { numberAt, seatAt, teamAt } from "../../games/conquest/seats.ts";
import type { ConquestTypes } from "../../games/conquest/types.ts";
import type { SeatId } from "../../games/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import { clip, escapeLine } from "../text/escape.ts";
import { playerName } from "../text/who.ts";

export type ConquestSnapshot = SeatSnapshot<ConquestTypes>;
export type ConquestHeader = MatchHeader<ConquestTypes>;

export const TEAM_LABELS: Record<Team, string> = { sun: "☀️ Sun", moon: "🌙 Moon" };
export const TEAM_TINTS: Record<Team, number> = { sun: 0xf0a830, moon: 0x7f9cf5 };

/** Each has a shape of its own, for those who cannot tell the colours apart. */
const CELLS: Record<(typeof CELL_COLOURS)[number], string> = {
  red: "🔺 Red",
  blue: "💧 Blue",
  green: "🍀 Green",
  yellow: "⭐ Yellow",
  purple: "🍇 Purple",
  orange: "🔶 Orange",
  brown: "🟫 Brown",
  white: "⚪ White",
  black: "🎩 Black",
};

export function cellLabel(cell: number): string {
  const colour = CELL_COLOURS[cell];
  if (!colour) throw new Error(`Cell ${cell} has no colour`);
  return CELLS[colour];
}

/** Whom each favours. */
export const RULE_WORDS: Record<Rule, string> = {
  EVENODD: "an even number against an odd one",
  ODDEVEN: "an odd number against an even one",
  MINMAX: "the smaller side",
  MAXMIN: "the larger side",
};

export const seatLabel = (seat: SeatId): string => `${TEAM_LABELS[teamAt(seat)]} ${numberAt(seat)}`;

/** "sun3", or as it is shown. */
export function parseSeat(typed: string, { players }: ConquestHeader): Result<SeatId> {
  const id = typed.toLowerCase().replace(/[^\p{L}\d]+/gu, "");
  if (players.some(({ seat }) => seat === id)) return ok(id);
  return refuse(`No player is called “${clip(typed, 100)}”: give a nickname, or a seat such as ${seatAt(0)}.`);
}

export const stageLabel = ({ options }: ConquestHeader, stage: number): string =>
  `Stage ${stage} of ${options.lastStage}`;

export const signed = (points: number): string => (points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0");

export function holderLabel(match: ConquestHeader, seat: SeatId): string {
  const player = match.players.find((candidate) => candidate.seat === seat);
  if (!player) return seatLabel(seat);
  const name = player.kind === "computer" && !player.caretaker ? (player.model ?? player.name) : playerName(player);
  return `${escapeLine(name)} (${seatLabel(seat)})`;
}

export function verdict({ winners: [winner] }: ConquestHeader): string {
  return winner ? `🏆 Team ${TEAM_LABELS[teamAt(winner)]} wins!` : "It is a draw.";
}
