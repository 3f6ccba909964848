import type { Seat } from "../../match/match.ts";
import type { Cause, Conduct } from "../conduct.ts";
import type { Table } from "../loop/table.ts";
import type { Answer, ArenaMatch } from "../loop/turns.ts";

/** For whoever runs the arena. Of those with one `kind`, only the first is shown: the result counts the rest. */
export interface Note {
  text: string;
  kind?: string;
}

/** One seat of one match. */
export interface Sitting {
  table: Table;
  seat: Seat;
  conduct: Conduct;
  /** The match's, from 0. */
  number: number;
}

/** A program or a model in its seat. */
export interface Outsider {
  ask(): Promise<Answer>;
  end?(played: ArenaMatch): void;
}

export const placeOf = ({ table, seat, number }: Sitting): string =>
  `as ${seat.id} in turn ${table.match.turn} of match ${number + 1}`;

/** Counts a lost decision, and gives the note on it. */
export function countLapse(sitting: Sitting, name: string, cause: Cause, how: string): Note {
  const { timeouts } = sitting.conduct;
  timeouts[cause] = (timeouts[cause] ?? 0) + 1;
  return { kind: `${name} ${cause}`, text: `${name} lost a decision (${cause}) ${placeOf(sitting)}. ${how}` };
}
