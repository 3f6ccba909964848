import { gameFor } from "../../games/registry.ts";
import { isLive, type Match } from "../../match/match.ts";
import { checkRules } from "../../match/rules-version.ts";
import { nextNonce, type TableMatches } from "../record.ts";
import { dropOut } from "./entrants.ts";
import {
  activeIn,
  end,
  entrantNumbered,
  isRunning,
  LEAGUE_KEPT,
  LEAGUE_PATIENCE,
  type League,
  latestTables,
  type Score,
  type Table,
  tellChannel,
  tellOrganiser,
  tellPerson,
  type Wait,
} from "./league.ts";
import { startLeague } from "./organising.ts";
import { isRoundOver, seatOrder } from "./rounds.ts";
import { championOf, scoresOf } from "./scoring.ts";
import { isCardCurrent } from "./view.ts";

/** The next advance sees what came of it, so one that is lost is given again. */
export type LeagueTask = { type: "seat-round" } | { type: "open"; tables: Table[] };

/** The organiser hears of each cause once. Exhibitions that take turns need nothing of them. */
export function waitFor(league: League, cause: Wait, now: number): void {
  if (league.phase === "over" || league.waitingFor === cause) return;
  league.waitingFor = cause;
  if (cause !== "exhibitions" || !latestTables(league).some(isRunning))
    tellOrganiser(league, { type: "waiting", for: cause }, now);
}

function noteOpened(league: League, table: Table, match: Match, now: number): void {
  if (latestTables(league).every(({ threadId }) => !threadId))
    tellChannel(league, { type: "round", round: league.rounds.length }, now);
  table.threadId = match.channelId;
  league.movedAt = now;
  for (const entrant of table.seats.flatMap((seat) => entrantNumbered(league, seat.entrant) ?? [])) {
    if (!entrant.personId) continue;
    if (match.holders[entrant.personId]) entrant.matchId = match.id;
    else if (!entrant.out) tellPerson(league, entrant.personId, { type: "unseated" }, now);
  }
}

function noteResult(league: League, table: Table, cancelled: boolean, scores: Score[], now: number): void {
  table.result = { cancelled, scores };
  delete table.stalled;
  league.movedAt = now;
  for (const score of scores) {
    const entrant = entrantNumbered(league, score.entrant);
    if (score.forfeit !== "absent" || !entrant || entrant.out || league.phase !== "playing") continue;
    dropOut(league, entrant, "absent");
    tellPerson(league, entrant.personId, { type: "absent" }, now);
  }
}

function noteStall(league: League, table: Table, stalled: Table["stalled"], now: number): void {
  if (stalled && !table.stalled && league.phase === "playing")
    tellOrganiser(league, { type: "stalled", matchId: table.matchId }, now);
  if (stalled) table.stalled = stalled;
  else delete table.stalled;
}

/** For a table whose match is lost: as if all its seats had drawn. */
export function voidTable(league: League, table: Table, now: number): void {
  const points = (seatOrder(league.setup).length + 1) / 2;
  noteResult(
    league,
    table,
    true,
    table.seats.map(({ entrant }) => ({ entrant, points, won: false })),
    now,
  );
}

function noteNoMatch(league: League, table: Table, now: number): void {
  const unseated = table.seats.map(({ entrant }): Score => ({ entrant, points: 0, won: false, forfeit: "unseated" }));
  if (table.threadId) voidTable(league, table, now);
  else if (table.seats.every(({ entrant }) => entrantNumbered(league, entrant)?.out))
    noteResult(league, table, true, unseated, now);
}

function noteMatch(league: League, table: Table, match: Match, now: number): void {
  if (!table.threadId) noteOpened(league, table, match, now);
  const game = gameFor(match);
  if (match.halt?.kind === "held" || !checkRules(match, game).ok) noteStall(league, table, "fault", now);
  else if (isLive(match)) noteStall(league, table, match.halt?.kind === "asleep" ? "asleep" : undefined, now);
  else noteResult(league, table, match.phase === "cancelled", scoresOf(league, table, match, game), now);
}

function noteTable(league: League, table: Table, match: Match | "unreadable" | undefined, now: number): void {
  if (match === "unreadable") noteStall(league, table, "fault", now);
  else if (match) noteMatch(league, table, match, now);
  else noteNoMatch(league, table, now);
}

/** When it is closed, if nothing has happened by then. */
const closesAt = ({ movedAt, startsAt = 0 }: League): number => Math.max(movedAt, startsAt) + LEAGUE_PATIENCE;

function takeSignUps(league: League, now: number): void {
  if (now >= closesAt(league)) end(league, "never-started", now);
  else if (now >= (league.startsAt ?? now + 1) && !startLeague(league, now).ok) waitFor(league, "entrants", now);
}

function play(league: League, now: number): LeagueTask | undefined {
  const tables = latestTables(league);
  const unopened = tables.filter(({ threadId, stalled, result }) => !threadId && !stalled && !result);
  if (unopened.length === 0) delete league.waitingFor;
  else if (league.waitingFor && !tables.some(isRunning) && now >= closesAt(league)) end(league, "stuck", now);
  else return { type: "open", tables: unopened };
  if (!isRoundOver(league)) return undefined;
  if (!league.rounds.at(-1)?.final && activeIn(league).length >= 2) return { type: "seat-round" };
  if (league.rounds.length === 0) {
    Object.assign(league, { phase: "sign-ups", startsAt: now });
    waitFor(league, "entrants", now);
    return undefined;
  }
  const champion = championOf(league);
  if (champion) league.champion = champion.number;
  end(league, "played", now);
  return undefined;
}

const hasSaidAll = (league: League): boolean => league.owed.length === 0 && isCardCurrent(league);

const repeats = ({ repeatMs, ending }: League): boolean => repeatMs !== undefined && ending === "played";

/** A standing league does so between its editions too. */
export const goesOn = (league: League): boolean => league.phase !== "over" || repeats(league);

export const isNextEditionDue = (league: League): boolean => repeats(league) && hasSaidAll(league);

/** The last edition's message keeps its standings, so the next has one of its own. */
function beginNextEdition(league: League, now: number): void {
  const entrants = activeIn(league);
  const startsAt = league.movedAt + (league.repeatMs ?? 0);
  Object.assign(league, {
    phase: "sign-ups",
    entrants,
    rounds: [],
    startsAt,
    movedAt: now,
    card: { nonce: nextNonce(league) },
  });
  league.edition++;
  delete league.ending;
  delete league.champion;
}

/** Brings the league up to date, in place, with its tables' matches and the time. Any number of calls is safe. */
export function advanceLeague(league: League, matches: TableMatches, now: number): LeagueTask | undefined {
  for (const table of latestTables(league))
    if (!table.result) noteTable(league, table, matches.get(table.matchId), now);
  if (isNextEditionDue(league)) beginNextEdition(league, now);
  if (league.phase === "sign-ups") takeSignUps(league, now);
  return league.phase === "playing" ? play(league, now) : undefined;
}

/** One that never had a table leaves nothing to look back on. */
const keptUntil = ({ rounds, movedAt }: League): number => movedAt + (rounds.length > 0 ? LEAGUE_KEPT : 0);

/** Nothing more will happen in it. */
export const isDone = (league: League): boolean =>
  !goesOn(league) && !latestTables(league).some(isRunning) && hasSaidAll(league);

export const isLeagueSpent = (league: League, now: number): boolean => isDone(league) && now >= keptUntil(league);

/** When time alone may next change it. */
export function leagueWakeAt(league: League, now: number): number | undefined {
  const times = league.phase === "over" ? [keptUntil(league)] : [league.startsAt ?? 0, closesAt(league)];
  return times.find((time) => time > now);
}
