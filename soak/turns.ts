import { gameFor } from "../src/games/registry.ts";
import type { Match } from "../src/match/match.ts";
import { livingSeats } from "../src/match/seats/living.ts";
import { Matches } from "../src/store/matches.ts";
import type { Database } from "./database.ts";
import type { SeatTurn } from "./evidence.ts";
import type { Table } from "./table.ts";
import type { Wire } from "./wire.ts";

/** A match as it was first seen in one of its turns, or at its end. */
interface Sighting {
  turn: number;
  beganAt: number;
  /** The people who are still in. */
  living: string[];
  /** By person, so far. */
  absences: Record<string, number>;
}

const sightingOf = (match: Match): Sighting => ({
  turn: match.turn + Number(match.phase === "finished"),
  beganAt: match.endedAt ?? match.turnStartedAt,
  living: livingSeats(match, gameFor(match)).flatMap(({ person }) => person?.id ?? []),
  absences: Object.fromEntries(Object.entries(match.holders).map(([id, { turns, played }]) => [id, turns - played])),
});

/** Notes when turns end, which no record keeps. One that is too short to be seen was not ended by its deadline. */
export class TurnWatch {
  readonly #database: Database;
  readonly #sightings = new Map<Table, Sighting[]>();
  readonly #over = new Set<Table>();

  constructor(database: Database) {
    this.#database = database;
  }

  async look(tables: readonly Table[]): Promise<void> {
    const matches = new Matches(this.#database.client);
    for (const table of tables.filter((one) => !this.#over.has(one))) {
      const id = await matches.lastIn(table.channel.id);
      const match = id && (await matches.load(id))?.match;
      if (!match || match.turn === 0) continue;
      const [seen, now] = [this.#sightings.get(table) ?? [], sightingOf(match)];
      if (seen.at(-1)?.turn !== now.turn) this.#sightings.set(table, [...seen, now]);
      if (match.phase !== "playing") this.#over.add(table);
    }
  }

  /** `played` is the last turn that was resolved, and not cut short by a draw. */
  seatTurns(table: Table, wire: Wire, played: number): SeatTurn[] {
    const seen = this.#sightings.get(table) ?? [];
    return seen.flatMap(({ turn, beganAt, living, absences }, index) => {
      const next = seen[index + 1];
      if (!next || turn > played) return [];
      return table.people
        .filter(({ id }) => living.includes(id))
        .map(({ id, dm }) => {
          const view = wire.taken.get(dm.id)?.find((taken) => taken.viewOf === turn);
          return {
            personId: id,
            turn,
            endedAt: next.beganAt,
            ...(view && !view.refused && { shownAt: view.at }),
            refused: Boolean(view?.refused),
            finished: table.finishings.some((it) => it.personId === id && it.from <= next.beganAt && it.to >= beganAt),
            markedAbsent: next.turn === turn + 1 && next.absences[id] !== absences[id],
          };
        });
    });
  }
}
