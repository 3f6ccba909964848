import { isDeepStrictEqual } from "node:util";
import { advanceLeague, leagueWakeAt, waitFor } from "../../community/league/advance.ts";
import { activeIn, entrantNumbered, type League, latestTables, type Table } from "../../community/league/league.ts";
import { seatRound } from "../../community/league/rounds.ts";
import { earliest, type Hindrance } from "../../community/record.ts";
import type { Sitter } from "../../match/lobby/hostless.ts";
import { newComputer } from "../../match/match.ts";
import type { Terms } from "../../match/terms.ts";
import { allowsExhibitions } from "../../service/admission.ts";
import { HOUR, MINUTE } from "../../time/units.ts";
import { type Pass, RETRY_CHANNEL, RETRY_TABLES, type Tending } from "./guilds.ts";
import { matchesAt } from "./tables.ts";

/** Longer than a language model is usually given to decide. */
const WATCHED_TURN = 2 * MINUTE;

/** With no person at it, a match would be played out at once and unseen. */
const watched = ({ turnMs, press }: Terms): Terms => ({
  turnMs: Math.min(turnMs, WATCHED_TURN),
  press,
  fixed: true,
  exhibition: true,
});

/** Without those who have dropped out since the round was planned, or have no room for another match. */
async function sittersAt({ service }: Tending, league: League, { seats }: Table): Promise<Sitter[]> {
  const found = seats.map(async ({ seat, entrant }): Promise<Sitter[]> => {
    const { kind, name = "", personId, persona, enteredBy, out } = entrantNumbered(league, entrant) ?? {};
    if (out || !kind) return [];
    if (!personId) {
      const computer = newComputer({ agent: "llm", model: name, ...(persona && { persona }) });
      return [{ seat, computer: { ...computer, ...(enteredBy && { personaBy: enteredBy }) } }];
    }
    // An agent is let in by the league's token, so its seat has none of its own.
    const person = await service.admission.withRoom({
      id: personId,
      name,
      ...(kind === "agent" && { program: { tokenHash: null } }),
    });
    return person.ok ? [{ seat, person: person.value }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** All of a league that goes into a table's match. */
const partsOf = (league: League, { seats }: Table): unknown[] => [
  league.organiserId,
  league.channelId,
  ...seats.map(({ entrant }) => entrantNumbered(league, entrant)),
];

/** Each table counts as a match that the organiser opened. */
async function open(deps: Tending, league: League, table: Table): Promise<Hindrance | undefined> {
  const { service, store, guilds } = deps;
  const { id, guildId, channelId, organiserId, name, setup, rounds } = league;
  if (await service.admission.overOpenings(organiserId || id)) return "openings";
  const sitters = await sittersAt(deps, league, table);
  const isWatched = allowsExhibitions(service.quotas) && !sitters.some((sitter) => "person" in sitter);
  const stage = rounds.at(-1)?.final ? "the final" : `round ${rounds.length}`;
  const elsewhere = latestTables(league).flatMap(({ matchId, seats }) => (matchId === table.matchId ? [] : seats));
  const outcome = await service.hostless.open({
    id: table.matchId,
    guildId,
    parentId: channelId,
    hostId: organiserId,
    openedBy: { id, label: `${stage} of ${name}`, scored: true },
    setup: isWatched ? { ...setup, terms: watched(setup.terms) } : setup,
    people: { sitters, barred: elsewhere.flatMap(({ entrant }) => entrantNumbered(league, entrant)?.personId ?? []) },
    openRoom: (matchName) => guilds.threadFor(guildId, channelId, `${matchName} (${stage})`),
    async isStillWanted() {
      const now = await store.community.load(id);
      return now?.phase === "playing" && isDeepStrictEqual(partsOf(now, table), partsOf(league, table));
    },
  });
  if (outcome === "opened") await service.admission.countOpening(organiserId || id);
  return outcome === "opened" || outcome === "overtaken" ? undefined : outcome;
}

export async function tendLeague(deps: Tending, before: League, lost: AbortSignal): Promise<Pass> {
  const { service, store, guilds } = deps;
  const matches = await matchesAt(
    store,
    latestTables(before).filter(({ result }) => !result),
  );
  const now = service.now();
  const advanced = await store.community.advance(before.id, (league) => ({
    league,
    task: advanceLeague(league, matches, now),
  }));
  if (!advanced) return { progress: false };
  const { league, task } = advanced;
  // A match that can no longer be read, or can be again, stirs nobody.
  const wakeAt = earliest([matches.size > 0 ? now + HOUR : undefined, leagueWakeAt(league, now)]);
  if (!task || lost.aborted) return { progress: false, wakeAt };
  if (task.type === "seat-round") {
    const gone = await guilds.goneFrom(
      league.guildId,
      activeIn(league).flatMap(({ personId }) => personId ?? []),
    );
    await store.community.advance(before.id, (it) => seatRound(it, gone));
    return { progress: true };
  }
  // One table a pass, so that each is opened on the league as it then stands.
  for (const table of task.tables) {
    const hindrance = await open(deps, league, table);
    if (!hindrance) return { progress: true };
    // Tables with people need not wait behind an exhibition.
    if (hindrance === "exhibitions" && table !== task.tables.at(-1)) continue;
    await store.community.advance(before.id, (it) => waitFor(it, hindrance, now));
    return {
      progress: false,
      wakeAt: earliest([wakeAt, now + (hindrance === "channel" ? RETRY_CHANNEL : RETRY_TABLES)]),
    };
  }
  return { progress: false, wakeAt };
}
