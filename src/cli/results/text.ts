import { counted } from "../../arena/rating/cautions.ts";
import type { Tally, Wins } from "../../arena/tally.ts";
import { makeEstimates, percent, type Row } from "../estimate-text.ts";
import { inert } from "../replay-file.ts";
import { conductColumns, duration, makerFor, rangeOf, timesEntered, whole } from "./columns.ts";
import type { RunResult } from "./result.ts";

const WIDTH = 80;

const wrapped = (text: string): string =>
  inert(text).replace(new RegExp(`(?=.{${WIDTH + 1}})(.{1,${WIDTH}}) `, "g"), "$1\n");

/** The first column is of names. One that is too long for its row gets a line of its own. */
function makeGrid(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map(([name = "", ...cells]) => ({
    name: inert(name),
    rest: cells.map((cell, column) => cell.padStart(widthOf(column + 1) + 2)).join(""),
  }));
  const room = WIDTH - Math.max(...lines.map(({ rest }) => rest.length));
  const width = Math.max(0, ...lines.map(({ name }) => name.length).filter((length) => length <= room));
  return lines
    .map(
      ({ name, rest }) => (name.length > width ? `${name}\n${" ".repeat(width)}` : name.padEnd(width)) + rest.trimEnd(),
    )
    .join("\n");
}

const LONGEST_LABEL = 38;

/** Only for the list of wins: the grids below it give each name whole. */
const shortened = (name: string): string =>
  name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name;

function makeWins({ results, seats, figures }: Tally): string {
  const winsRow = (label: string, { wins, share }: Wins): Row => ({
    label: shortened(inert(label)),
    estimate: share,
    make: percent,
    note: `${Number(wins.toFixed(2))} won`,
  });
  const wins = makeEstimates([
    results.map((result) => winsRow(result.agent, result)),
    seats.map((result) => winsRow(result.seat, result)),
  ]);
  const rows = figures.map(({ label, kind, ...estimate }) => ({ label, estimate, make: makerFor(kind) }));
  return `${wins}\n\n${makeEstimates([rows])}`;
}

function makeConduct({ entrants }: Tally): string {
  const columns = conductColumns(entrants);
  const words = columns.map(({ heading }) => heading.split(" "));
  return makeGrid([
    ["", ...words.map((all) => all.slice(0, -1).join(" "))],
    ["", ...words.map((all) => all.at(-1) ?? "")],
    ...entrants.map((standing) => [standing.agent, ...columns.map(({ cell }) => cell(standing))]),
  ]);
}

const makeRatings = (tally: Tally): string =>
  makeGrid([
    ["", "rating", "95% interval", "matches", "won"],
    ...tally.entrants.map(({ agent, rating, matches, share, timeouts, standIns }) => [
      `${agent}${timesEntered(tally, agent)}${timeouts + standIns > 0 ? " (!)" : ""}`,
      rating ? whole(rating.value) : "none",
      agent === tally.anchor.agent ? "the anchor" : rating ? rangeOf(rating, whole) : "",
      String(matches),
      percent(share.value),
    ]),
  ]);

export const makeWarnings = ({ warnings }: Tally): string =>
  warnings.map((warning) => wrapped(`WARNING (!): ${warning}`)).join("\n");

/** What matters most comes last, where a terminal leaves it in sight. */
export function describe(result: RunResult): string {
  const { games, timing, notes } = result;
  const times = timing?.map(({ agent, millisecondsPerDecision }) => [agent, duration(millisecondsPerDecision)]);
  return [
    `${games} ${games === 1 ? "match" : "matches"}, with 95% confidence intervals`,
    makeWins(result),
    times && `Time a decision, which differs from run to run:\n${makeGrid(times)}`,
    makeConduct(result),
    makeRatings(result),
    notes.map(wrapped).join("\n"),
    makeWarnings(result),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export const makeResumed = (played: number, games: number, folder: string): string =>
  played === games
    ? `Nothing is left to play: ${inert(folder)} already holds ${games === 1 ? "the match" : `all ${counted(games, "match", "matches")}`}.`
    : `Resuming: ${inert(folder)} holds ${played} of ${counted(games, "match", "matches")}.`;
