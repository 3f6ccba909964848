import type { GameTypes, SeatId } from "../../games/game.ts";
import type { Letter } from "../../match/letters/letter.ts";
import type { Seat } from "../../match/match.ts";
import { livingSeats } from "../../match/seats/living.ts";
import { newsFor } from "../../match/seats/programs.ts";
import { nextTurn, resolveTurn, tellTurn, thinkers } from "../../match/turn.ts";
import { SECOND } from "../../time/units.ts";
import { type Talk, USUAL_ROUNDS } from "./conditions.ts";
import { fileLetters, type Table } from "./table.ts";

export interface ArenaMatch<T extends GameTypes = GameTypes> {
  state: T["state"];
  turns: number;
  winners: readonly SeatId[];
}

/** Plays a seat's answer into the match. It waits until all of a round have answered, so that none sees another's. */
export type Answer = () => void;

/**
 * The arena's one loop, for drivers that wait and those that do not. Each round it yields the seats that have a
 * question, and takes their answers in that order.
 */
export function* turnsAt(table: Table): Generator<Seat[], ArenaMatch, readonly Answer[]> {
  const { match, game, conditions } = table;
  const { rounds = USUAL_ROUNDS, handicap, onTurn } = conditions;
  const heard = new Map<SeatId, number>();
  for (;;) {
    const played = livingSeats(match, game);
    const letters: Letter[] = [];
    for (let round = 0; round < rounds; round++) {
      const thinking = thinkers(match, game);
      const due = played.filter((seat) =>
        seat.person ? heard.get(seat.id) !== newsFor(match, seat.id) : thinking.includes(seat),
      );
      if (due.length === 0) break;
      for (const { id } of due) heard.set(id, newsFor(match, id));
      for (const answer of yield due) answer();
      letters.push(...fileLetters(table));
      table.now += SECOND;
    }
    if (handicap) match.state = handicap.enforce(match.state, handicap.seat);
    const before = match.state;
    resolveTurn(table, played);
    onTurn?.(before, match.state, talkOf(played, letters));
    const winners = game.winners(match.state);
    if (winners) return { state: match.state, turns: match.turn, winners };
    nextTurn(table);
    tellTurn(table, played);
  }
}

function talkOf(seats: readonly Seat[], letters: readonly Letter[]): Talk {
  const talk: Talk = {
    reasons: {},
    letters: letters.map(({ from, to, alsoTo, text, enclosure }) => ({
      from,
      text,
      enclosure,
      to,
      ...(alsoTo && { alsoTo: alsoTo.map(({ seat }) => seat) }),
    })),
  };
  for (const { id, remark } of seats) {
    if (remark?.reason) talk.reasons[id] = remark.reason;
    if (remark?.fallback) talk.fallbacks = { ...talk.fallbacks, [id]: remark.fallback };
  }
  return talk;
}
