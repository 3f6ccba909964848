import type { Game } from "../../games/game.ts";
import type { Holder, Match } from "../../match/match.ts";
import { placesIn } from "../../ratings/placings.ts";
import { type Entrant, entrantNumbered, type League, type Round, type Score, type Table } from "./league.ts";

/** Otherwise a caretaker could win a league for someone who never came. Turns on holiday are not counted. */
const wasAbsent = ({ turns, played }: Holder): boolean => turns - played >= 2 && turns - played > played;

function forfeitOf(match: Match, seat: string, entrant: Entrant | undefined): Score["forfeit"] {
  if (entrant?.kind === "model")
    return match.seats.find(({ id }) => id === seat)?.computer?.model ? undefined : "unseated";
  const holder = entrant?.personId === undefined ? undefined : match.holders[entrant.personId];
  if (!holder || holder.substitute) return "unseated";
  if (holder.left) return "left";
  return wasAbsent(holder) ? "absent" : undefined;
}

/**
 * Last place scores 1 and each above it 1 more, computers' seats included, and those who tie share their places' points.
 * A cancelled match has no winner, so it comes out as a draw does.
 */
export function scoresOf(league: League, table: Table, match: Match, game: Game): Score[] {
  const place = placesIn(game, match.options, match.state);
  const winners = game.winners(match.state) ?? [];
  return table.seats.map(({ seat, entrant }) => {
    const forfeit = forfeitOf(match, seat, entrantNumbered(league, entrant));
    if (forfeit) return { entrant, points: 0, won: false, forfeit };
    const level = match.seats.filter(({ id }) => place(id) === place(seat)).length;
    return { entrant, points: match.seats.length - place(seat) - (level - 1) / 2, won: winners.includes(seat) };
  });
}

export interface Standing {
  entrant: Entrant;
  /** By round, the final aside. Undefined where they had no table, or it is not over. */
  scores: (Score | undefined)[];
  points: number;
  wins: number;
  /** The points of everyone whom they met, once for each meeting. */
  opposition: number;
}

const scoresIn = ({ tables }: Round): Score[] => tables.flatMap(({ result }) => result?.scores ?? []);

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Best first: by points, then wins, then opposition, then who signed up first. */
export function standingsOf({ entrants, rounds }: League): Standing[] {
  const counted = rounds.filter(({ final }) => !final);
  const all = counted.map(scoresIn);
  const scoresFor = (number: number): Standing["scores"] =>
    all.map((round) => round.find(({ entrant }) => entrant === number));
  const points = new Map(
    entrants.map(({ number }) => [number, sum(scoresFor(number).map((score) => score?.points ?? 0))]),
  );
  const tables = counted.flatMap((round) =>
    round.tables.map(({ result }) =>
      (result?.scores ?? []).flatMap(({ entrant, forfeit }) => (forfeit === "unseated" ? [] : entrant)),
    ),
  );
  return entrants
    .map((entrant) => {
      const { number } = entrant;
      const met = tables.flatMap((table) => (table.includes(number) ? table.filter((other) => other !== number) : []));
      const scores = scoresFor(number);
      return {
        entrant,
        scores,
        points: points.get(number) ?? 0,
        wins: scores.filter((score) => score?.won).length,
        opposition: sum(met.map((other) => points.get(other) ?? 0)),
      };
    })
    .sort(
      (a, b) =>
        b.points - a.points || b.wins - a.wins || b.opposition - a.opposition || a.entrant.number - b.entrant.number,
    );
}

/** The best placed entrant in the final, the standings breaking a tie. With none, the first in the standings who is still in. */
export function championOf(league: League): Entrant | undefined {
  const final = league.rounds.filter((round) => round.final).flatMap(scoresIn);
  const best = Math.max(0, ...final.map(({ points }) => points));
  const isBest = ({ number }: Entrant): boolean =>
    final.some(({ entrant, points }) => entrant === number && points === best);
  return standingsOf(league)
    .map(({ entrant }) => entrant)
    .find((entrant) => (best > 0 ? isBest(entrant) : !entrant.out));
}
