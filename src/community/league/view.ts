import { seedHash } from "../../games/random.ts";
import { takesEntrants } from "./entrants.ts";
import { type Entrant, type League, latestTables, type Score, type Table } from "./league.ts";
import { type Standing, standingsOf } from "./scoring.ts";

export interface Row
  extends Omit<Standing, "entrant">,
    Pick<Entrant, "number" | "kind" | "name" | "personId" | "persona" | "out"> {}

export interface TableView extends Pick<Table, "matchId" | "threadId" | "stalled"> {
  entrants: number[];
  result?: { cancelled: boolean; scores: Score[] };
}

/** All that the channel may know of a league. */
export interface LeagueView
  extends Omit<
    League,
    "kind" | "createdAt" | "counted" | "owed" | "entrants" | "barred" | "rounds" | "card" | "movedAt"
  > {
  /** From 1, and the final is one more than `roundCount`. 0 before the first. */
  round: number;
  tables: TableView[];
  rows: Row[];
  takesEntrants: boolean;
}

export function viewOf(league: League): LeagueView {
  const { id, guildId, channelId, name, organiserId, setup, roundCount, admits, startsAt, repeatMs } = league;
  const { edition, phase, ending, champion, waitingFor } = league;
  return {
    ...{ id, guildId, channelId, name, organiserId, setup, roundCount, admits, startsAt, repeatMs },
    ...{ edition, phase, ending, champion, waitingFor },
    round: league.rounds.length,
    tables: latestTables(league).map(({ matchId, threadId, stalled, seats, result }) => ({
      ...{ matchId, threadId, stalled, result },
      entrants: seats.map(({ entrant }) => entrant),
    })),
    rows: standingsOf(league).map(({ entrant: { number, kind, name, personId, persona, out }, ...figures }) => ({
      ...{ number, kind, name, personId, persona, out },
      ...figures,
    })),
    takesEntrants: takesEntrants(league),
  };
}

export const digestOf = (league: League): string => seedHash(JSON.stringify(viewOf(league))).slice(0, 16);

export const isCardCurrent = (league: League): boolean => league.card.shown === digestOf(league);
