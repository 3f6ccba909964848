import type { Score } from "../../community/league/league.ts";
import type { LeagueView, Row, TableView } from "../../community/league/view.ts";
import { makeControlId } from "../controls.ts";
import { clip, escapeLine } from "../text/escape.ts";
import { playerName } from "../text/who.ts";

export const leagueControl = (control: string, { id }: Pick<LeagueView, "id">, ...args: (string | number)[]): string =>
  makeControlId(control, { id, turn: 0 }, ...args);

/** Plain text. */
export const titleOf = ({ name, edition }: LeagueView): string => (edition > 1 ? `${name}, edition ${edition}` : name);

export const boldTitle = (league: LeagueView): string => `**${escapeLine(titleOf(league))}**`;

export const isFinal = ({ round, roundCount }: Pick<LeagueView, "round" | "roundCount">): boolean => round > roundCount;

export const stageOf = (league: Pick<LeagueView, "round" | "roundCount">): string =>
  isFinal(league) ? "The final" : `Round ${league.round} of ${league.roundCount}`;

const NAME_LENGTH = 32;

/** Plain text. A model that is entered more than once is told apart by its persona. */
export function plainName({ kind, name, persona }: Row): string {
  if (kind === "model") return `🧠 ${clip(name, NAME_LENGTH)}${persona ? ` (“${clip(persona, 24)}”)` : ""}`;
  return name
    ? playerName({ kind: kind === "agent" ? "program" : "person", name: clip(name, NAME_LENGTH) })
    : "A former player";
}

export const nameOf = (row: Row): string => escapeLine(plainName(row));

export const rowNumbered = ({ rows }: LeagueView, number: number | undefined): Row | undefined =>
  rows.find((row) => row.number === number);

export const namesAt = (league: LeagueView, numbers: readonly number[]): string[] =>
  numbers.flatMap((number) => rowNumbered(league, number) ?? []).map(nameOf);

const OUT: Record<NonNullable<Row["out"]>, string> = {
  withdrew: "dropped out",
  "left-server": "left the server",
  absent: "dropped for absence",
  removed: "taken out",
};

const scoreWords = (score: Score | undefined): string => (score ? `${score.points}${score.won ? "★" : ""}` : "–");

export function standingLines({ rows }: LeagueView, readerId?: string): string[] {
  const scored = Math.max(...rows.map(({ scores }) => scores.findLastIndex(Boolean) + 1), 0);
  return rows.map((row, at) => {
    const rounds = scored > 0 ? ` (${row.scores.slice(0, scored).map(scoreWords).join(" + ")})` : "";
    const you = readerId && row.personId === readerId ? " ◀ you" : "";
    return `${at + 1}\\. **${row.points}** ${nameOf(row)}${rounds}${row.out ? ` · *${OUT[row.out]}*` : ""}${you}`;
  });
}

export function tableState({ threadId, stalled, result }: TableView): string {
  if (result) return result.cancelled ? "cancelled" : "over";
  if (stalled) return stalled === "asleep" ? "💤 asleep" : "🛠️ stopped by a fault";
  return threadId ? "playing" : "not open yet";
}

export const CALLED_OFF =
  "Whoever missed most of their turns there scores nothing and is dropped, and for the others it counts as a draw. With fewer than two left, the league ends.";
